"""What a seat's public moves say about its hand.

The trainer compiles these functions with numba and gives them a record with `Reading`'s fields, so they keep to plain
integer code. Cards come as sets: see `cardsets`.
"""

from engine.bots.cardsets import CLUBS, count_of, partial_strength, rank_counts, suit_count
from engine.cards import Card

# A seat's last move. A swap is eager when it cannot be a mere change of kicker; it churns when it returns a known card.
NO_MOVE, PASSED, TOOK_BLIND, KEPT, SWAPPED_ALL, IDLE_SWAP, EAGER_SWAP, IDLE_CHURN, EAGER_CHURN = range(9)
# A seat's interest in one rank.
UNTESTED, PASSED_OVER, DROPPED, HOLDS_ONE, WANTED_ONE, HOLDS_TWO, HOLDS_THREE = range(7)
# Roles 0 to 2 belong to the seats with a turn to come, in the order they move.
FINISHED, KNOCKER = 3, 4


class Reading:
    """`note_*` keep the first block up to date. `size_up` derives the second for one onlooker at one moment."""

    known: int = 0  # seen to take, and still held
    shown: int = 0  # how many those are
    wanted: int = 0  # taken eagerly
    passed: int = 0  # left lying in the widow
    dropped: int = 0
    first: int = NO_MOVE
    last: int = NO_MOVE
    turns: int = 0
    eager_swaps: int = 0
    idle_swaps: int = 0
    slips: int = 0  # moves that visibly hurt its own hand

    role: int = 0
    likely_counts: int = 0  # the known ranks, and a hidden partner for each wanted card
    likely: int = 0  # their strength
    main_rank: int = 0
    main_interest: int = 0
    second_interest: int = 0
    suit: int = 0
    suited: int = 0  # how many known cards there are, if all are of `suit`


def note_move(seat: Reading, move: int, widow: int) -> None:
    if seat.turns == 0:
        seat.first = move
    seat.last = move
    seat.turns += 1
    seat.passed |= widow


def note_swap_all(seat: Reading, widow: int, for_worse: bool) -> None:
    seat.known, seat.shown, seat.wanted = widow, 5, 0
    seat.slips += for_worse
    note_move(seat, SWAPPED_ALL, 0)


def note_swap(seat: Reading, give: Card, get: Card, widow: int) -> None:
    counts = rank_counts(seat.known)
    paired = ((counts >> 1 | counts >> 2) & CLUBS) * 15
    matches = count_of(counts, get >> 2) > 0
    eager = matches or give >> 2 > get >> 2 or widow >> (get | 3) + 1 > 0
    churns = seat.known >> give & 1
    seat.slips += paired >> give & 1 > 0 or (widow & paired > 0 and not matches)
    seat.known = seat.known & ~(1 << give) | 1 << get
    seat.shown += 1 - churns
    seat.wanted = seat.wanted & seat.known | int(eager) << get
    seat.dropped |= 1 << give
    seat.eager_swaps += eager
    seat.idle_swaps += not eager
    note_move(seat, IDLE_SWAP + eager + 2 * churns, widow)


def interest(seat: Reading, rank: int) -> int:
    cards = 15 << 4 * rank
    if seat.known & cards:
        count = count_of(rank_counts(seat.known), rank)
        if count > 1:
            return HOLDS_TWO if count == 2 else HOLDS_THREE
        return WANTED_ONE if seat.wanted & cards and seat.shown < 5 else HOLDS_ONE
    if seat.shown == 5 or seat.dropped & cards:
        return DROPPED
    return PASSED_OVER if seat.passed & cards else UNTESTED


def size_up(seat: Reading, role: int, unseen_counts: int) -> None:
    counts, room = rank_counts(seat.known), 5 - seat.shown
    first = second = 0
    for rank in range(12, -1, -1):
        if seat.known >> 4 * rank & 15:
            group = interest(seat, rank) << 4 | rank
            first, second = max(first, group), max(second, min(first, group))
            if room and seat.wanted >> 4 * rank & 15 and count_of(unseen_counts, rank):
                counts += 1 << 4 * rank
                room -= 1
    seat.role, seat.likely_counts, seat.likely = role, counts, partial_strength(counts)
    seat.main_rank = first & 15
    seat.main_interest = max((first >> 4) - DROPPED, 0)
    seat.second_interest = max((second >> 4) - DROPPED, 0)
    seat.suit = seat.suited = 0
    for suit in range(4):
        if suit_count(seat.known, suit) == seat.shown:
            seat.suit, seat.suited = suit, seat.shown


def likely_with(seat: Reading, card: Card) -> int:
    """The strength a partly known hand would likely have with `card`."""
    if count_of(seat.likely_counts, card >> 2):
        return partial_strength(seat.likely_counts + (1 << 4 * (card >> 2)))
    return seat.likely


def role_of(seat: int, turn: int, knocker: int, order: int) -> int:
    """The role of the opponent who comes `order`-th from the seat to act. `knocker` is -1 when there is none."""
    if seat == knocker:
        return KNOCKER
    return order if knocker < 0 or (seat - turn) % 4 < (knocker - turn) % 4 else FINISHED
