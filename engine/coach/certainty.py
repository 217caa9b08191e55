"""Results that the view proves, whatever the unseen cards are and whatever legal moves the others make."""

from collections.abc import Iterator
from itertools import combinations, product

from engine.bots.cardsets import card_set
from engine.cards import DECK, Card, Cards, rank_of
from engine.coach.reach import UNSEEN, WIDOW, Clock, ceiling
from engine.hands import FLUSH, HIGH_CARD, STRAIGHT, STRAIGHT_FLUSH, category, strength
from engine.rules import KNOCK, MOVE_CAP, SEATS, Move, exchange
from engine.view import View, known_cards

# A proof of a loss gives up after trying this many turns, so that advice is always quick. The chance then reads <1%.
_PATIENCE = 24


class Prover:
    """Each method gives the certain share of the pot, or None when there is doubt."""

    def __init__(self, view: View) -> None:
        def position(seat: int) -> int:
            return (seat - view.dealer - 1) % SEATS

        self._view = view
        knocker = None if view.knocker is None else position(view.knocker)
        self._clock = Clock(position(view.seat), len(view.plays), knocker)
        self._known = {position(seat): cards for seat, cards in enumerate(known_cards(view)) if seat != view.seat}
        self._hidden = tuple(5 - len(self._known[at]) if at in self._known else 0 for at in range(SEATS))
        self._places = {card: UNSEEN for card in DECK if card not in view.cards + (view.widow or ())}
        self._places |= {card: at for at, cards in self._known.items() for card in cards}
        self._unseen: dict[int, list[Card]] = {}
        for card, place in self._places.items():
            if place == UNSEEN:
                self._unseen.setdefault(rank_of(card), []).append(card)
        self._floors: dict[int, int] = {}
        self._ceilings: dict[tuple[Cards, Clock], int] = {}
        self._patience = 0

    def after(self, move: Move) -> float | None:
        if self._view.widow is None:
            return None  # nothing is known of any other hand, and even a royal flush can be tied
        clock = self._clock.after(knock=move == KNOCK)
        return self._outcome(*exchange(self._view.cards, self._view.widow, move), clock)

    def as_it_stands(self) -> float | None:
        return None if self._view.widow is None else self._outcome(self._view.cards, self._view.widow, self._clock)

    def _outcome(self, cards: Cards, widow: Cards, clock: Clock) -> float | None:
        mine = strength(cards)
        if clock.turn is None and not any(self._hidden):
            values = [mine, *map(strength, self._known.values())]
            return (mine == max(values)) / values.count(mine)
        if (clock.knocker is not None or clock.turn is None) and self._is_beaten(mine, widow, clock):
            return 0.0
        return 1.0 if self._is_unbeatable(mine, widow, clock) else None

    def _is_unbeatable(self, mine: int, widow: Cards, clock: Clock) -> bool:
        # Three bounds that all moves share settle most of them: no more turns, no widow, and all ten cards as widow.
        if mine <= self._ceiling((), Clock(clock.seat, MOVE_CAP, None)) or mine <= self._ceiling((), clock):
            return False
        if mine > self._ceiling(self._view.cards + (self._view.widow or ()), clock):
            return True
        return mine > ceiling(self._places | dict.fromkeys(widow, WIDOW), self._hidden, clock, category(mine))

    def _ceiling(self, widow: Cards, clock: Clock) -> int:
        if (widow, clock) not in self._ceilings:
            places = self._places | dict.fromkeys(widow, WIDOW)
            self._ceilings[widow, clock] = ceiling(places, self._hidden, clock, HIGH_CARD)
        return self._ceilings[widow, clock]

    def _is_beaten(self, mine: int, widow: Cards, clock: Clock) -> bool:
        movers = []
        while (turn := clock.turn) is not None:
            if turn != clock.seat:
                movers.append(turn)
            clock = clock.after(knock=False)
        hands = {at: card_set(cards) for at, cards in self._known.items()}
        if any(self._floor(hand) > mine for at, hand in hands.items() if at not in movers):
            return True
        self._patience = _PATIENCE
        return not self._may_stay_under(mine, [hands[at] for at in movers], card_set(widow))

    def _may_stay_under(self, mine: int, hands: list[int], widow: int) -> bool:
        """Whether each of these hands could, on its last turn, end no higher than `mine`."""
        if not hands or self._patience <= 0:
            return True
        self._patience -= 1
        return any(
            self._floor(hand) <= mine and self._may_stay_under(mine, hands[1:], left)
            for hand, left in _results(hands[0], widow)
        )

    def _floor(self, hand: int) -> int:
        """The weakest hand that holds these cards and is made up to five with unseen ones."""
        if hand not in self._floors:
            cards = [bit.bit_length() - 1 for bit in _singles(hand) if bit]
            self._floors[hand] = strength(cards) if len(cards) == 5 else self._weakest_filling(cards)
        return self._floors[hand]

    def _weakest_filling(self, cards: list[Card]) -> int:
        fresh = [pile for rank, pile in self._unseen.items() if not any(rank_of(card) == rank for card in cards)]
        for top in range(len(fresh)):
            # Highest card first, as hands are compared: so the first plain hand found is the weakest.
            for lower in reversed(list(combinations(fresh[:top][::-1], 4 - len(cards)))):
                for filling in product(fresh[top], *lower):
                    kind = category(value := strength((*cards, *filling)))
                    if kind in (STRAIGHT, STRAIGHT_FLUSH):
                        break
                    if kind != FLUSH:
                        return value
        return 0  # claims nothing; 28 unseen cards always leave a plain filling


def _singles(cards: int) -> list[int]:
    """Each card as a set of its own, and an empty set to stand for unseen cards if there are fewer than five."""
    singles = []
    while cards:
        singles.append(lowest := cards & -cards)
        cards ^= lowest
    return singles if len(singles) == 5 else [*singles, 0]


def _results(hand: int, widow: int) -> Iterator[tuple[int, int]]:
    """The hand and the widow after each legal move."""
    yield hand, widow
    yield widow, hand
    for give, get in product(_singles(hand), _singles(widow)):
        yield hand ^ give ^ get, widow ^ give ^ get
