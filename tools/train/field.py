"""The opponents met in training: the three levels, and a varied field that stands in for people."""

import numpy as np

from engine.bots.cardsets import card_set, count_of, rank_counts, suit_count
from engine.bots.levels import OPPONENTS
from engine.bots.styles import (
    EARLY_KNOCK_AT,
    KNOCK_AT,
    NORMAL_CANDIDATES,
    NORMAL_MISJUDGES,
    PASS_AT,
    TAKE_AT,
    appeal,
    candidates,
    easy_choice,
    knock_appeal,
)
from engine.hands import FLUSH, FULL_HOUSE, PAIR, QUADS, STRAIGHT, TRIPS, TWO_PAIR
from engine.rules import MOVE_CAP, SEATS
from tools.train.compiled import Data, compiled, records
from tools.train.judge import judge
from tools.train.table import NOBODY, WIDOW, exchange, list_strengths, move_count, turn

EASY, NORMAL, HARD, UNKNOWN = (OPPONENTS.index(name) for name in ("easy", "normal", "hard", "unknown"))
# A style is a level, or one of these. All five make the best hand they can, unless their quirk says otherwise.
GREEDY, FLUSH_CHASER, DEFENDER, COLLECTOR, ERRATIC = range(3, 8)
_STYLE_ODDS = np.cumsum([0.04, 0.05, 0.06, 0.56, 0.07, 0.09, 0.06, 0.07])
_KNOCKS_WITH = np.array([TWO_PAIR, *[TRIPS] * 3, *[STRAIGHT] * 9, FLUSH, *[FULL_HOUSE] * 5, QUADS])
_PLAYER = [(name, np.int64) for name in ("style", "haste", "knocks_with", "opens_with", "takes_below")]
_PLAYER += [("whim", np.float64)]  # type: ignore[list-item]


def new_players() -> Data:
    return records(_PLAYER, SEATS)


@compiled
def roll(sides: int) -> int:
    return int(np.random.random() * sides)


@compiled
def _invent(player: Data) -> None:
    die, player.style = np.random.random(), 0
    while player.style < ERRATIC and die > _STYLE_ODDS[player.style]:
        player.style += 1
    player.haste = roll(3) - 1
    player.knocks_with = _KNOCKS_WITH[roll(len(_KNOCKS_WITH))]
    player.opens_with = TWO_PAIR if roll(4) else max(player.knocks_with, TRIPS)
    player.takes_below = PAIR << 20 if roll(4) else roll(2) * (PAIR << 20 | 6 << 16)
    player.whim = 0.05 + 0.5 * np.random.random() ** 2 if player.style == ERRATIC else 0.0


@compiled
def seat_players(players: Data, seat: int, field: int) -> None:
    """Choose the opponents of `seat`. Half the tables of a level are Rosie, Dev and Mags; the rest are three alike."""
    alike = roll(2) == 0
    for step in range(1, SEATS):
        other = (seat + step) % SEATS
        if field != UNKNOWN:
            players[other].style, players[other].haste = field, 0 if alike else 2 - step
        elif alike and step > 1:
            players[other] = players[(seat + 1) % SEATS]
        else:
            _invent(players[other])


@compiled
def moves_last(table: Data) -> bool:
    """Whether the showdown follows this turn, so that only the strength of the hand counts."""
    return bool(table[WIDOW].face_up and table[WIDOW].knocker == (turn(table) + 1) % SEATS)


@compiled
def strongest(strengths: Data) -> int:
    best = len(strengths) - 1
    for move in range(len(strengths)):
        if strengths[move] > strengths[best]:
            best = move
    return best


@compiled
def choose(scene: Data, table: Data, weights: Data, player: Data) -> int:
    """A player's move. The levels follow the engine's `choose_move`, step by step."""
    middle, strengths = table[WIDOW], scene.strengths[: move_count(table)]
    list_strengths(table, strengths)
    last_turn = middle.knocker != NOBODY or middle.made >= MOVE_CAP - SEATS
    if player.style > HARD:
        return _scripted_choice(table, strengths, player, last_turn)
    if player.style != HARD:
        for move in range(len(strengths)):
            scene.dice[move] = np.random.random()
    if player.style == EASY:
        return easy_choice(table[turn(table)].cards, middle.cards, strengths, scene.dice, last_turn, player.haste)
    if moves_last(table):
        return strongest(strengths)
    limit, misjudges = (KNOCK_AT, 0.0) if player.style == HARD else (NORMAL_CANDIDATES, NORMAL_MISJUDGES)
    moves = candidates(strengths, middle.made, last_turn, limit)
    judge(scene, table, weights, UNKNOWN, moves, scene.chances)
    best, top = 0, -1.0
    for move in range(len(strengths)):
        if moves >> move & 1:
            score = appeal(scene.chances[move], strengths[move], scene.dice[move], misjudges)
            if move == len(strengths) - 1 and middle.knocker == NOBODY:
                score += knock_appeal(scene.chances[move], middle.made, player.haste)
            if score > top:
                best, top = move, score
    return best


@compiled
def _scripted_choice(table: Data, strengths: Data, player: Data, last_turn: bool) -> int:
    mine = strengths[len(strengths) - 1]
    if np.random.random() < player.whim:
        return roll(len(strengths) - 1)
    if not table[WIDOW].face_up:
        if mine >> 20 >= player.opens_with:
            return EARLY_KNOCK_AT
        return TAKE_AT if mine < player.takes_below else PASS_AT
    if last_turn and player.style != DEFENDER:
        return strongest(strengths)
    best, top = 0, -1e9
    for move in range(KNOCK_AT):
        score = strengths[move] / (1 << 20)
        if GREEDY < player.style < ERRATIC:
            score += _quirk(table, move, player.style)
        if score > top:
            best, top = move, score
    if last_turn:
        return best if strengths[best] >> 20 >= mine >> 20 else KNOCK_AT
    return KNOCK_AT if mine >> 20 >= max(player.knocks_with, strengths[best] >> 20) else best


@compiled
def _quirk(table: Data, move: int, style: int) -> float:
    """What a style likes about a move, in categories of hand."""
    seat, face_up = turn(table), table[WIDOW].face_up
    cards, widow = table[seat].cards, table[WIDOW].cards
    exchange(cards, widow, move, face_up)
    held, lying, liking = card_set(cards), rank_counts(card_set(widow)), 0.0
    if style == FLUSH_CHASER:
        suited = max(suit_count(held, 0), suit_count(held, 1), suit_count(held, 2), suit_count(held, 3))
        liking = 1.3 * max(min(suited, 4) - 2, 0)
    elif style == COLLECTOR:
        for card in cards:
            liking += 0.3 * count_of(lying, card >> 2)
    else:
        for step in range(1, SEATS):
            known = rank_counts(table[(seat + step) % SEATS].known)
            for card in widow:
                liking -= 0.6 / step * count_of(known, card >> 2)
    exchange(cards, widow, move, face_up)
    return liking
