"""How each level turns strengths and chances into a move.

Moves go by their place in `moves_with`, `strengths` holds the hand that each one leaves, and `dice` holds a random
number from 0 to 1 for each. The trainer compiles these functions with numba, so the coach learns against the very
players it will meet; they keep to plain code for that reason.
"""

from collections.abc import Sequence

from engine.cards import ACE, Card
from engine.hands import HIGH_CARD, PAIR, QUADS, TRIPS, TWO_PAIR

PASS_AT, TAKE_AT, EARLY_KNOCK_AT, FACE_DOWN_MOVES = 0, 1, 2, 3
SWAP_ALL_AT, KNOCK_AT, FACE_UP_MOVES = 25, 26, 27

# Haste is a temperament: 1 knocks early, 0 is the middle one and -1 holds out.
HASTE_WORTH = 0.07  # the winning chance that it adds to a knock, or takes from it
RESTLESS_AFTER = 24  # moves; from here on a knock looks better each round, so that hands end
RESTLESSNESS = 0.01  # a move
NORMAL_CANDIDATES = 2
NORMAL_MISJUDGES = 0.45  # by up to this part of a chance
EASY_NOTICES = 0.4  # the chance of seeing a use for a widow card
_PAIR_OF_ACES = PAIR << 20 | ACE << 16


def easy_choice(
    cards: Sequence[Card],
    widow: Sequence[Card],
    strengths: Sequence[int],
    dice: Sequence[float],
    last_turn: bool,
    haste: int,
) -> int:
    """A beginner: sees a third or fourth of a kind, may overlook the rest, and is pleased with two pair."""
    mine = strengths[len(strengths) - 1]
    kind = mine >> 20
    if len(strengths) == FACE_DOWN_MOVES:
        if kind >= TWO_PAIR:
            return EARLY_KNOCK_AT if last_turn or dice[0] < 0.7 + 0.3 * haste else PASS_AT
        return TAKE_AT if kind == HIGH_CARD and (last_turn or dice[0] < 0.7) else PASS_AT
    best = -1
    for get in range(5):
        matches = 0
        for card in cards:
            matches += card >> 2 == widow[get] >> 2
        if matches >= 2 or dice[get] < EASY_NOTICES or (get == 4 and best < 0):
            for move in range(get, SWAP_ALL_AT, 5):
                if best < 0 or strengths[move] > strengths[best]:
                    best = move
    if dice[SWAP_ALL_AT] < EASY_NOTICES and strengths[SWAP_ALL_AT] >> 20 > strengths[best] >> 20:
        best = SWAP_ALL_AT
    if last_turn:
        return best if strengths[best] > mine else KNOCK_AT
    content = kind > TRIPS or (kind >= TWO_PAIR and dice[KNOCK_AT] < (0.9 if kind == TRIPS else 0.65) + 0.3 * haste)
    return KNOCK_AT if content and strengths[best] >> 20 <= kind else best


def candidates(strengths: Sequence[int], made: int, last_turn: bool, limit: int) -> int:
    """The moves worth weighing, one bit each: a knock, and the `limit` others that make the best hands."""
    mine = strengths[len(strengths) - 1]
    if len(strengths) == FACE_DOWN_MOVES:
        # An opening knock leaves the others no game, so it takes a real hand.
        may_take, may_knock = mine >> 20 < TWO_PAIR, made > 0 or mine >= _PAIR_OF_ACES
        return 1 << PASS_AT | int(may_take) << TAKE_AT | int(may_knock) << EARLY_KNOCK_AT
    top = max(strengths) >> 20
    least = top << 20 if last_turn and top >= QUADS else 0
    chosen = int(mine >= least) << KNOCK_AT
    for move in range(KNOCK_AT):
        ahead = 0
        if limit < KNOCK_AT:
            for other in range(KNOCK_AT):
                ahead += strengths[other] > strengths[move] or (strengths[other] == strengths[move] and other < move)
        if ahead < limit and strengths[move] >= least:
            chosen |= 1 << move
    return chosen


def appeal(chance: float, value: int, die: float, misjudges: float) -> float:
    """How good a move looks. The hand's strength settles near-ties, so that a lost cause is not played oddly."""
    return chance * (1 + misjudges * (2 * die - 1)) + value / (1 << 20) / 2000


def knock_appeal(chance: float, made: int, haste: int) -> float:
    """What temperament and a long hand add to the appeal of the first knock. Haste never backs a hopeless hand."""
    return haste * min(HASTE_WORTH, chance / 2) + RESTLESSNESS * max(made - RESTLESS_AFTER, 0)
