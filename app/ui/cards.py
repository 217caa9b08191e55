"""Playing cards. The rank is painted by CSS, so a card's only text is its accessible name."""

from collections.abc import Iterable

from app.ui.markup import icon
from engine.cards import SUIT_LETTERS, Card, card_name, rank_index, suit_of

BACK = '<span class="card back"></span>'


def face(card: Card, *, small: bool = False, kind: str = "") -> str:
    suit = SUIT_LETTERS[suit_of(card)]
    pips = icon(f"suit-{suit}", "pip") + ("" if small else icon(f"suit-{suit}", "pip large"))
    return f'<span class="card {suit} {kind}" data-card="{card}" data-rank="{rank_index(card)}">{pips}</span>'


def small_cards(cards: Iterable[Card], *, hidden: int = 0, attributes: str = "", marked: Iterable[Card] = ()) -> str:
    """A row of small cards, then `hidden` backs, read out as one image."""
    shown, marked = tuple(cards), tuple(marked)
    label = ", ".join([*map(card_name, shown), *([f"{hidden} face down"] if hidden else [])])
    faces = "".join(face(card, small=True, kind="marked" if card in marked else "") for card in shown)
    return f'<span class="small-cards" role="img" aria-label="{label}" {attributes}>{faces}{BACK * hidden}</span>'
