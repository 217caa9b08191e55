"""One hand of Whiskey Poker as a frozen state: whose turn it is, what is legal, who is paid."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from engine.cards import DECK, Card, Cards, write_card
from engine.hands import strength

SEATS = 4
ANTE = 10
POT = SEATS * ANTE
ROUNDS = 10
MOVE_CAP = SEATS * ROUNDS
NO_CARD = -1

MoveKind = Literal["pass", "take", "swap", "swap-all", "knock"]


class IllegalMoveError(ValueError):
    """The move cannot be made now."""


class Move(NamedTuple):
    kind: MoveKind
    give: Card = NO_CARD
    get: Card = NO_CARD

    def __str__(self) -> str:
        return f"swap {write_card(self.give)} {write_card(self.get)}" if self.kind == "swap" else self.kind


PASS, TAKE, SWAP_ALL, KNOCK = Move("pass"), Move("take"), Move("swap-all"), Move("knock")


class Play(NamedTuple):
    """A move as the whole table saw it. After a blind take, `took` is empty."""

    seat: int
    move: Move
    took: Cards = ()
    left: Cards = ()


class Deal(NamedTuple):
    dealer: int
    hands: tuple[Cards, ...]
    widow: Cards


class Hand(NamedTuple):
    """Everything about a hand, secrets included. Bots, the coach and the page get a `View` instead."""

    deal: Deal
    hands: tuple[Cards, ...]
    widow: Cards
    face_up: bool = False
    knocker: int | None = None
    plays: tuple[Play, ...] = ()

    @property
    def turn(self) -> int | None:
        """The seat to act, or None at the showdown."""
        return seat_to_act(self.deal.dealer, len(self.plays), self.knocker)


def seat_to_act(dealer: int, moves_made: int, knocker: int | None) -> int | None:
    seat = (dealer + 1 + moves_made) % SEATS
    over = moves_made >= MOVE_CAP if knocker is None else seat == knocker
    return None if over else seat


def deal_from(dealer: int, deck: Sequence[Card]) -> Deal:
    """Five cards to each seat from the top of the deck, then the widow."""
    *hands, widow = (tuple(deck[at : at + 5]) for at in range(0, 25, 5))
    return Deal(dealer, tuple(hands), widow)


def shuffle_deal(dealer: int, rng: Random) -> Deal:
    return deal_from(dealer, rng.sample(DECK, 25))


def start(deal: Deal) -> Hand:
    return Hand(deal, deal.hands, deal.widow)


def moves_with(cards: Cards, widow: Cards | None) -> tuple[Move, ...]:
    """The moves of a seat on its turn. `widow` is None while face down."""
    if widow is None:
        return (PASS, TAKE, KNOCK)
    return (*(Move("swap", give, get) for give in cards for get in widow), SWAP_ALL, KNOCK)


def legal_moves(hand: Hand) -> tuple[Move, ...]:
    seat = hand.turn
    return () if seat is None else moves_with(hand.hands[seat], hand.widow if hand.face_up else None)


def exchange(cards: Cards, widow: Cards, move: Move) -> tuple[Cards, Cards]:
    """The mover's cards and the widow after a move."""
    if move.kind == "swap":
        return (
            tuple(move.get if card == move.give else card for card in cards),
            tuple(move.give if card == move.get else card for card in widow),
        )
    return (widow, cards) if move.kind in ("take", "swap-all") else (cards, widow)


def play(hand: Hand, move: Move) -> Hand:
    seat = hand.turn
    if seat is None:
        raise IllegalMoveError("the hand is over")
    before = hand.hands[seat]
    _check(move, before, hand.widow if hand.face_up else None)
    cards, widow = exchange(before, hand.widow, move)
    took = tuple(card for card in cards if card not in before) if hand.face_up else ()
    left = tuple(card for card in before if card not in cards)
    plays = (*hand.plays, Play(seat, move, took, left))
    return Hand(
        deal=hand.deal,
        hands=(*hand.hands[:seat], cards, *hand.hands[seat + 1 :]),
        widow=widow,
        face_up=hand.face_up or move == TAKE or len(plays) >= SEATS,
        knocker=seat if move == KNOCK and hand.knocker is None else hand.knocker,
        plays=plays,
    )


def _check(move: Move, cards: Cards, widow: Cards | None) -> None:
    if widow is None:
        if move not in (PASS, TAKE, KNOCK):
            raise IllegalMoveError("the middle cards are face down: pass, take or knock")
    elif move.kind == "swap":
        if move.give not in cards or move.get not in widow:
            raise IllegalMoveError("a swap gives a card from the hand and gets one from the middle")
    elif move not in (SWAP_ALL, KNOCK):
        raise IllegalMoveError("the middle cards are face up: swap, swap-all or knock")


def winners(hand: Hand) -> tuple[int, ...]:
    """The seats with the best hand, starting left of the dealer."""
    values = [strength(cards) for cards in hand.hands]
    seats = ((hand.deal.dealer + step) % SEATS for step in range(1, SEATS + 1))
    return tuple(seat for seat in seats if values[seat] == max(values))


def payouts(hand: Hand) -> tuple[int, ...]:
    """Chips from the pot, by seat. An odd chip goes to the first winner left of the dealer."""
    best = winners(hand)
    share, odd = divmod(POT, len(best))
    return tuple(share + (best.index(seat) < odd) if seat in best else 0 for seat in range(SEATS))
