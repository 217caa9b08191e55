"""What one seat may know. A view is built from an allow-list, so a new secret in `Hand` stays out of it."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.rules import ROUNDS, SEATS, Hand, Move, Play, legal_moves, payouts


class Showdown(NamedTuple):
    hands: tuple[Cards, ...]
    payouts: tuple[int, ...]


class View(NamedTuple):
    seat: int
    dealer: int
    cards: Cards
    widow: Cards | None  # None while face down
    turn: int | None
    knocker: int | None
    plays: tuple[Play, ...]
    legal: tuple[Move, ...]  # empty unless it is this seat's turn
    showdown: Showdown | None

    @property
    def round(self) -> int:
        """1 to 10. The last turns after a late knock still count as round ten."""
        return min((len(self.plays) - (self.turn is None)) // SEATS + 1, ROUNDS)


def view_of(hand: Hand, seat: int) -> View:
    turn = hand.turn
    return View(
        seat=seat,
        dealer=hand.deal.dealer,
        cards=hand.hands[seat],
        widow=hand.widow if hand.face_up else None,
        turn=turn,
        knocker=hand.knocker,
        plays=hand.plays,
        legal=legal_moves(hand) if turn == seat else (),
        showdown=Showdown(hand.hands, payouts(hand)) if turn is None else None,
    )


def known_cards(view: View) -> tuple[Cards, ...]:
    """By seat, the cards it was seen to take and still holds, oldest first."""
    held: list[list[Card]] = [[] for _ in range(SEATS)]
    for play in view.plays:
        held[play.seat] = [card for card in held[play.seat] if card not in play.left] + list(play.took)
    return tuple(map(tuple, held))
