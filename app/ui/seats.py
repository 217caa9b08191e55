"""The people at the table: portraits, chips, badges, last moves and the opponents' cards."""

from app.ui.cards import small_cards
from app.ui.markup import escape, icon, prose
from app.ui.scene import Scene
from app.ui.words import REACTIONS, deed, name_of
from engine.hands import arrange
from engine.rules import SEATS
from engine.view import known_cards


def opponents(scene: Scene) -> str:
    seats = ((scene.view.seat + step) % SEATS for step in range(1, SEATS))
    return f'<div class="opponents">{"".join(_opponent(scene, seat) for seat in seats)}</div>'


def my_seat(scene: Scene) -> str:
    seat = scene.view.seat
    return (
        f'<div class="seat mine {_standing(scene, seat)}" id="seat-{seat}">{_plate(scene, seat)}'
        f'<div class="my-words"><p class="hand-name" id="hand-name">{name_of(scene.view.cards)}</p>'
        f'<p class="last-move">{_last_move(scene, seat)}</p></div></div>'
    )


def _opponent(scene: Scene, seat: int) -> str:
    showdown = scene.view.showdown
    if showdown:
        cards = arrange(showdown.hands[seat])
        caption = f'<p class="last-move shown-hand">{name_of(cards)}</p>'
    else:
        cards = arrange(known_cards(scene.view)[seat]) if scene.settings.seen_cards else ()
        caption = f'<p class="last-move">{_absence(scene, seat) or _last_move(scene, seat)}</p>'
    held = small_cards(cards, hidden=5 - len(cards), attributes=f'id="held-{seat}"')
    return (
        f'<div class="seat {_standing(scene, seat)}" id="seat-{seat}" role="group" '
        f'aria-label="{escape(scene.names[seat])}">{_plate(scene, seat)}{held}{caption}</div>'
    )


def _standing(scene: Scene, seat: int) -> str:
    view = scene.view
    if view.showdown:
        return "winner" if view.showdown.payouts[seat] else ""
    return "to-act" if view.turn == seat else ""


def _plate(scene: Scene, seat: int) -> str:
    info = scene.snapshot.seats[seat]
    bot = info.presence in ("bot", "gone", "idle")
    portrait = icon(info.character.lower() if bot else "stranger", f"portrait tint-{seat}")
    dealer = '<span class="dealer" role="img" aria-label="Dealer">D</span>' if scene.view.dealer == seat else ""
    winnings = icon("chip", "winnings") * 4 if _standing(scene, seat) == "winner" else ""
    loan = f'<span class="loan">owes {info.loan:,}</span>' if info.loan else ""
    chips = f'<span class="chips">{icon("chip")}{info.chips:,}<span class="spoken"> chips</span></span>{loan}'
    reaction = scene.reactions.get(seat)
    bubble = f'<span class="bubble">{REACTIONS[reaction]}</span>' if reaction else ""
    return (
        f'<div class="plate"><span class="avatar" id="avatar-{seat}">{portrait}{dealer}{winnings}</span>'
        f'<span class="who"><bdi class="name">{escape(scene.names[seat])}</bdi>{"" if scene.practice else chips}'
        f"</span>{_flag(scene, seat)}{bubble}</div>"
    )


def _flag(scene: Scene, seat: int) -> str:
    """A word as well as a colour for the winner, the knocker and the seat to act."""
    view, info = scene.view, scene.snapshot.seats[seat]
    clock = "" if info.countdown is None else f" {info.countdown} s"
    if view.showdown and view.showdown.payouts[seat]:
        won = "" if scene.practice else f" +{view.showdown.payouts[seat]}"
        return f'<span class="flag won">{icon("star")}Winner{"," + clock if clock else won}</span>'
    if info.presence == "away":
        return f'<span class="flag">Away{clock}</span>'
    if view.showdown and (info.ready or clock):
        return f'<span class="flag">{"Ready" if info.ready else "Deal in" + clock}</span>'
    if view.turn == seat:
        return f'<span class="flag">{"Your turn" if seat == view.seat else "To play"}{clock}</span>'
    if view.knocker == seat:
        return '<span class="flag knocked">Knocked</span>'
    return '<span class="flag">Bot playing</span>' if info.presence in ("gone", "idle") else ""


def _absence(scene: Scene, seat: int) -> str:
    info = scene.snapshot.seats[seat]
    if info.presence == "away":
        return f"Away. {info.character} plays in {info.countdown} s"
    return ""


def _last_move(scene: Scene, seat: int) -> str:
    view, info = scene.view, scene.snapshot.seats[seat]
    number = max((number for number, play in enumerate(view.plays) if play.seat == seat), default=None)
    if number is None:
        return f"{info.character} is standing in" if info.presence in ("gone", "idle") else ""
    return f'<bdi class="mover">{escape(scene.names[seat])}</bdi> {prose(deed(view, number))}'
