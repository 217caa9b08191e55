"""The network's inputs. Each function turns some facts into rows of the first layer, which are then added up.

The trainer compiles these same functions with numba, so they keep to plain integer code. Any change here needs new
weights: `python -m tools.train`.
"""

from math import prod

from engine.bots.cardsets import count_of, straight_draw
from engine.bots.reading import DROPPED, FINISHED, KEPT, Reading, interest

# What the judged seat will do: play on, knock at its next turn, or nothing more after its own or another's knock.
PLAYING, HOLDING, KNOCKED, DONE = range(4)
STAGES = 4
FACE_DOWN = 9 << 20  # stands for the strength of five cards that the seat cannot see

_sizes: list[int] = []


def _block(*shape: int) -> int:
    """Reserve a row for each combination of values, and return the first."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


_STAGE_FIELD, _FIELD_CLOCK, _STAGE_ROUND = _block(4, 4), _block(4, 20), _block(4, 11)
_STAGE_TURN, _FIELD_SLIPS = _block(4, 4, 4), _block(4, 4)


def table_features(stage: int, field: int, made: int, wait: int, movers: int, slips: int) -> tuple[int, ...]:
    """`field` is the kind of opponents, `made` the moves so far, `wait` the turns until the seat's own comes round."""
    return (
        _STAGE_FIELD + stage * 4 + field,
        _FIELD_CLOCK + field * 20 + min(made, 19),
        _STAGE_ROUND + stage * 11 + made // 4,
        _STAGE_TURN + (stage * 4 + wait) * 4 + movers,
        _FIELD_SLIPS + field * 4 + min(slips, 3),
    )


_OPENING, _LAST_MOVE, _SHOWN, _TURNS = _block(5, 4, 4), _block(5, 9), _block(5, 6, 3), _block(4, 5, 5)
_LIKELY, _MAIN_RANK, _GROUPS, _MAIN_UNSEEN = _block(5, 9, 2), _block(3, 5, 13), _block(5, 5, 5), _block(5, 5, 4)
_SLIPS, _SUITED, _RUN = _block(5, 3), _block(5, 6), _block(5, 4)


def opponent_features(seat: Reading, field: int, unseen_counts: int) -> tuple[int, ...]:
    role, main = seat.role, seat.main_interest
    return (
        _OPENING + (role * 4 + min(seat.first, KEPT)) * 4 + min(seat.eager_swaps, 3),
        _LAST_MOVE + role * 9 + seat.last,
        _SHOWN + (role * 6 + seat.shown) * 3 + min(seat.idle_swaps, 2),
        _TURNS + (field * 5 + role) * 5 + min(seat.turns, 4),
        _LIKELY + (role * 9 + (seat.likely >> 20)) * 2 + (seat.shown == 5),
        _MAIN_RANK + (max(role - 2, 0) * 5 + main) * 13 + seat.main_rank,
        _GROUPS + (role * 5 + main) * 5 + seat.second_interest,
        _MAIN_UNSEEN + (role * 5 + main) * 4 + (count_of(unseen_counts, seat.main_rank) if main else 0),
        _SLIPS + role * 3 + min(seat.slips, 2),
        _SUITED + role * 6 + seat.suited,
        _RUN + role * 4 + straight_draw(seat.known),
    )


_RANK_SPLIT, _RANK_INTEREST, _RANK_UNSEEN = _block(13, 14), _block(4, 7, 14), _block(4, 5, 14)


def rank_features(
    rank: int, mine: int, middle: int, unseen: int, a: Reading, b: Reading, c: Reading
) -> tuple[int, ...]:
    """Where the cards of a rank lie, and who is after them. At least one is in the hand or the widow."""
    split = (mine + middle) * (mine + middle + 1) // 2 + mine - 1
    first, second, third = interest(a, rank), interest(b, rank), interest(c, rank)
    return (
        _RANK_SPLIT + rank * 14 + split,
        _RANK_INTEREST + (min(a.role, FINISHED) * 7 + first) * 14 + split,
        _RANK_INTEREST + (min(b.role, FINISHED) * 7 + second) * 14 + split,
        _RANK_INTEREST + (min(c.role, FINISHED) * 7 + third) * 14 + split,
        _RANK_UNSEEN + (unseen * 5 + max(first, second, third, DROPPED) - DROPPED) * 14 + split,
    )


_SUIT_SPLIT, _SUIT_CHASED = _block(6, 6), _block(5, 4)


def suit_features(suit: int, mine: int, middle: int, a: Reading, b: Reading, c: Reading) -> tuple[int, ...]:
    chased = max(_chases(a, suit), _chases(b, suit), _chases(c, suit))
    return (_SUIT_SPLIT + mine * 6 + middle, _SUIT_CHASED + chased * 4 + min(middle, 3))


def _chases(seat: Reading, suit: int) -> int:
    return min(seat.suited, 4) if seat.suit == suit and seat.role < FINISHED else 0


_HAND, _KICKER, _HAND_ROUND, _HAND_FIELD = _block(2, 10, 13), _block(10, 13), _block(10, 4, 5), _block(10, 4, 2)
_DRAW, _WIDOW, _WIDOW_THREAT = _block(4, 4), _block(10, 13), _block(10, 2, 4)


def hand_features(stage: int, field: int, made: int, movers: int, mine: int, widow: int, cards: int) -> tuple[int, ...]:
    """`mine` and `widow` are strengths, and `cards` is the hand as a set."""
    kind, final = mine >> 20, stage != PLAYING
    return (
        _HAND + (final * 10 + kind) * 13 + (mine >> 16 & 15),
        _KICKER + kind * 13 + (mine >> 12 & 15),
        _HAND_ROUND + (kind * 4 + stage) * 5 + min(made // 4, 4),
        _HAND_FIELD + (kind * 4 + field) * 2 + final,
        _DRAW + min(kind, 3) * 4 + straight_draw(cards),
        _WIDOW + (widow >> 20) * 13 + (widow >> 16 & 15),
        _WIDOW_THREAT + ((widow >> 20) * 2 + (widow > mine)) * 4 + movers,
    )


_NEXT, _NEXT_STEP, _NEXT_SPARE, _NEXT_SAFE = _block(9, 13), _block(9, 9), _block(9, 9), _block(9, 9)


def prospect_features(mine: int, best: int, second: int, safe: int) -> tuple[int, ...]:
    """Strengths within one more swap: by the best widow card, the second best, and the best that nobody collects."""
    return (
        _NEXT + (best >> 20) * 13 + (best >> 16 & 15),
        _NEXT_STEP + (mine >> 20) * 9 + (best >> 20),
        _NEXT_SPARE + (best >> 20) * 9 + (second >> 20),
        _NEXT_SAFE + (mine >> 20) * 9 + (safe >> 20),
    )


_MATCH_UP, _OUTRANKS, _OFFER = _block(3, 10, 9), _block(5, 10, 3), _block(4, 9, 3, 2)


def rival_features(seat: Reading, mine: int, offer: int) -> tuple[int, ...]:
    """The hand against one opponent's. `offer` is that opponent's likely strength after its pick of the widow."""
    kind = mine >> 20
    outranks = 1 + (mine >> 16 & 15 > seat.main_rank) if seat.main_interest else 0
    behind = int(offer > mine) + int(seat.likely > mine)
    return (
        _MATCH_UP + (max(seat.role - 2, 0) * 10 + kind) * 9 + (seat.likely >> 20),
        _OUTRANKS + (seat.role * 10 + kind) * 3 + outranks,
        _OFFER + ((min(seat.role, FINISHED) * 9 + (offer >> 20)) * 3 + behind) * 2 + (seat.shown == 5),
    )


FEATURES = sum(_sizes)
