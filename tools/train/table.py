"""The rules on flat memory. A table is five records: the four seats, then the widow, which also holds the clock."""

from itertools import combinations, combinations_with_replacement

import numpy as np

from engine.bots.cardsets import card_set
from engine.bots.reading import KEPT, PASSED, TOOK_BLIND, Reading, note_move, note_swap, note_swap_all
from engine.bots.styles import FACE_DOWN_MOVES, FACE_UP_MOVES, PASS_AT, SWAP_ALL_AT, TAKE_AT
from engine.hands import strength as engine_strength
from engine.rules import MOVE_CAP, SEATS
from tools.train.compiled import Data, compiled, records

WIDOW, NOBODY = SEATS, -1
_CLOCK = ("dealer", "made", "knocker", "face_up")
_PILE = [("cards", np.int64, 5), *((name, np.int64) for name in (*Reading.__annotations__, *_CLOCK))]


def new_tables(count: int) -> Data:
    return records(_PILE, (count, SEATS + 1))


def _ranking() -> tuple[Data, Data, Data]:
    """The engine's ranking as tables: a state for each bag of ranks, the state after one more, and their strengths."""
    bags = [bag for size in range(6) for bag in combinations_with_replacement(range(13), size)]
    state = {bag: at for at, bag in enumerate(bags)}
    steps = [[state[tuple(sorted((*bag, rank)))] for rank in range(13)] for bag in bags if len(bag) < 5]
    plain, flush = np.zeros(len(bags), np.int32), np.zeros(len(bags), np.int32)
    for bag in bags[len(steps) :]:
        if bag[0] != bag[4]:
            plain[state[bag]] = engine_strength([4 * rank + at % 4 for at, rank in enumerate(bag)])
    for bag in combinations(range(13), 5):
        flush[state[bag]] = engine_strength([4 * rank for rank in bag])
    return np.array(steps, np.uint16), plain, flush


_STEP, _PLAIN, _FLUSH = _ranking()


@compiled
def _strength(a: int, b: int, c: int, d: int, e: int) -> int:
    bag = _STEP[_STEP[_STEP[_STEP[_STEP[0, a >> 2], b >> 2], c >> 2], d >> 2], e >> 2]
    return int(_PLAIN[bag] if (a ^ b | a ^ c | a ^ d | a ^ e) & 3 else _FLUSH[bag])


@compiled
def strength(cards: Data) -> int:
    return _strength(cards[0], cards[1], cards[2], cards[3], cards[4])


@compiled
def best_with(cards: Data, card: int) -> int:
    """The strongest five of a hand and one more card."""
    a, b, c, d, e = cards[0], cards[1], cards[2], cards[3], cards[4]
    return max(
        _strength(a, b, c, d, e),
        _strength(a, b, c, d, card),
        _strength(a, b, c, e, card),
        _strength(a, b, d, e, card),
        _strength(a, c, d, e, card),
        _strength(b, c, d, e, card),
    )


@compiled
def deal(table: Data, blank: Data, deck: Data) -> None:
    copy_table(table, blank)
    for at in range(25):
        other = at + int(np.random.random() * (52 - at))
        deck[at], deck[other] = deck[other], deck[at]
        table[at // 5].cards[at % 5] = deck[at]
    table[WIDOW].dealer = int(np.random.random() * SEATS)
    table[WIDOW].knocker = NOBODY


@compiled
def copy_table(target: Data, source: Data) -> None:
    for pile in range(SEATS + 1):
        target[pile] = source[pile]


@compiled
def turn(table: Data) -> int:
    clock = table[WIDOW]
    seat = (clock.dealer + 1 + clock.made) % SEATS
    over = clock.made >= MOVE_CAP if clock.knocker == NOBODY else seat == clock.knocker
    return NOBODY if over else int(seat)


@compiled
def move_count(table: Data) -> int:
    """Moves go by their place in the engine's `moves_with`, so the knock is the last."""
    return FACE_UP_MOVES if table[WIDOW].face_up else FACE_DOWN_MOVES


@compiled
def exchange(cards: Data, widow: Data, move: int, face_up: int) -> None:
    """Move the cards in place. A second call undoes it."""
    if face_up and move < SWAP_ALL_AT:
        cards[move // 5], widow[move % 5] = widow[move % 5], cards[move // 5]
    elif move == (SWAP_ALL_AT if face_up else TAKE_AT):
        for at in range(5):
            cards[at], widow[at] = widow[at], cards[at]


@compiled
def list_strengths(table: Data, strengths: Data) -> None:
    """The strength of the hand that each move leaves. While the widow is face down, that of the present hand."""
    cards, widow, face_up = table[turn(table)].cards, table[WIDOW].cards, table[WIDOW].face_up
    for move in range(move_count(table)):
        if face_up:
            exchange(cards, widow, move, face_up)
        strengths[move] = strength(cards)
        if face_up:
            exchange(cards, widow, move, face_up)


@compiled
def play(table: Data, move: int) -> None:
    seat, widow = table[turn(table)], table[WIDOW]
    face_up = widow.face_up
    visible = card_set(widow.cards) if face_up else 0
    if move == move_count(table) - 1:
        note_move(seat, KEPT, visible)
        if widow.knocker == NOBODY:
            widow.knocker = turn(table)
    elif not face_up:
        note_move(seat, PASSED if move == PASS_AT else TOOK_BLIND, visible)
    elif move == SWAP_ALL_AT:
        note_swap_all(seat, visible, strength(widow.cards) < strength(seat.cards))
    else:
        note_swap(seat, seat.cards[move // 5], widow.cards[move % 5], visible)
    exchange(seat.cards, widow.cards, move, face_up)
    widow.made += 1
    widow.face_up = face_up or move == TAKE_AT or widow.made >= SEATS


@compiled
def share(table: Data, seat: int) -> float:
    mine, ties = strength(table[seat].cards), 0
    for other in range(SEATS):
        theirs = strength(table[other].cards)
        if theirs > mine:
            return 0.0
        ties += theirs == mine
    return 1 / ties
