"""What the player has chosen but not yet played."""

from typing import Literal, NamedTuple

from engine.cards import Card
from engine.rules import Move
from engine.view import View


class Question(NamedTuple):
    asker: Literal["confirm", "tutor"]
    move: Move


class Selection(NamedTuple):
    card: Card | None = None
    question: Question | None = None
    show_best: bool = False  # the tutor was asked to show the best move, even with the coach hidden


def swaps_with(view: View, card: Card | None) -> dict[Card, Move]:
    """The legal swaps that involve `card`, by the other card."""
    swaps = (move for move in view.legal if move.kind == "swap" and card in (move.give, move.get))
    return {move.get if move.give == card else move.give: move for move in swaps}


def tap(view: View, selection: Selection, card: Card) -> Selection | Move:
    """Tapping a card chooses it, lets go of it, or completes a swap."""
    if move := swaps_with(view, selection.card).get(card):
        return move
    if not swaps_with(view, card):
        return selection
    return selection._replace(card=None if card == selection.card else card, question=None)
