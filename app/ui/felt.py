"""The table top: the opponents, the pot, the widow and your own cards."""

from app.ui.cards import BACK, face
from app.ui.markup import escape, icon
from app.ui.scene import Scene
from app.ui.seats import my_seat, opponents
from app.ui.selection import swaps_with
from app.ui.words import name_of, short_name_of
from engine.cards import Card, Cards, card_name, write_card
from engine.coach.advice import percent
from engine.hands import arrange
from engine.rules import ROUNDS, Move, exchange

_PROPS = icon("tumbler", "prop drink") + icon("chip-stack", "prop stack")
_FACE_DOWN = f'<div class="slot"><span class="holder" role="img" aria-label="Face-down card">{BACK}</span></div>' * 5


def felt(scene: Scene) -> str:
    view = scene.view
    widow = _FACE_DOWN if view.widow is None else _slots(scene, view.widow)
    return (
        f'{opponents(scene)}<div class="centre">{_PROPS}{_pot(scene)}'
        f'<div class="cards" id="middle" role="group" aria-label="Middle cards">{widow}</div></div>'
        f'<div class="near"><div class="cards" id="mine" role="group" aria-label="Your cards">'
        f"{_slots(scene, arrange(view.cards))}</div>{my_seat(scene)}</div>"
    )


def _pot(scene: Scene) -> str:
    snapshot, match = scene.snapshot, scene.snapshot.match
    hand = f"Hand {snapshot.number:,}" + (f" of {match.length}" if match else "")
    pot = f"{icon('chip-stack')}Pot {snapshot.pot}" if snapshot.pot else "Showdown"
    if scene.practice:
        hand, pot = "Practice", "No chips at stake"
    return (
        f'<p class="pot-row"><span>{hand}</span><b class="pot" id="pot">{pot}</b>'
        f"<span>Round {scene.view.round} of {ROUNDS}</span></p>"
    )


def _slots(scene: Scene, cards: Cards) -> str:
    selection = scene.selection
    candidates = swaps_with(scene.view, selection.card) if scene.my_turn else {}
    asked = selection.question.move if selection.question else None
    chosen = (asked.give, asked.get) if asked else (selection.card,)
    usable = scene.my_turn and scene.view.widow is not None
    return "".join(
        f'<div class="slot" id="slot-{write_card(card)}"><button type="button" class="holder" '
        f'id="card-{write_card(card)}" data-do="card" data-with="{card}" aria-label="{card_name(card)}" '
        f'aria-pressed="{str(card in chosen).lower()}" aria-disabled="{str(not usable).lower()}" '
        f'aria-describedby="hint-{write_card(card)}">{face(card)}</button>'
        f'<span class="hint" id="hint-{write_card(card)}">{_hint(scene, card, candidates.get(card))}</span></div>'
        for card in cards
    )


def _hint(scene: Scene, card: Card, swap: Move | None) -> str:
    """Beside a card: what swapping it would make, or that it is part of the coach's move."""
    view, advice = scene.view, scene.advice if scene.my_turn else None
    if swap and view.widow:
        made = exchange(view.cards, view.widow, swap)[0]
        makes = (
            f'<span class="makes"><span aria-hidden="true">{escape(short_name_of(made))}</span>'
            f'<span class="spoken">Makes {name_of(made)}</span></span>'
        )
        return makes + (chance_tag(scene, swap) if advice else "")
    if advice and scene.selection.card is None and card in (advice.best.give, advice.best.get):
        word = "Give" if card == advice.best.give else "Take"
        return f'<span class="tag best">{icon("star")}<span class="spoken">Best move: </span>{word}</span>'
    return ""


def chance_tag(scene: Scene, move: Move) -> str:
    """A move's chance, starred if it is the coach's choice and marked if it is as good."""
    advice = scene.advice
    if advice is None:
        return ""
    chance = escape(percent(advice.chances[move]))
    if move == advice.best:
        return f'<span class="tag best">{icon("star")}<span class="spoken">Best move, wins </span>{chance}</span>'
    if move in advice.near_equal:
        return f'<span class="tag"><span class="spoken">Near-equal, wins </span>{icon("near")}{chance}</span>'
    return f'<span class="tag"><span class="spoken">wins </span>{chance}</span>'
