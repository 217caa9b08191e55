"""The whole page: the bar, the notices, the felt and the dock beside or below it."""

from collections.abc import Mapping

from app.ui.actions import actions
from app.ui.cards import BACK
from app.ui.coach import coach
from app.ui.felt import felt
from app.ui.markup import Notice, escape, icon, icon_button, prose
from app.ui.panels.log import log_list
from app.ui.prompt import prompt
from app.ui.scene import Scene
from engine.bots.levels import CHARACTERS

_TABS = (
    ("Opponents", "Opponents", "hat", "opponents"),
    ("Play with friends", "Friends", "friends", "friends"),
    ("Statistics", "Statistics", "chart", "statistics"),
    ("Menu", "Menu", "menu", "menu"),
)


def page(body_html: str, notices: Mapping[str, Notice], *, ready: bool = True) -> str:
    tabs = "".join(
        f'<button type="button" id="tab-{action}" data-do="{action}" aria-label="{label}"'
        f"{'' if ready else ' disabled'}>{icon(symbol)}<span>{short}</span></button>"
        for label, short, symbol, action in _TABS
    )
    return (
        f'<header class="bar" id="bar"><h1>Whiskey Poker</h1><nav aria-label="Game">'
        f'<button type="button" id="tab-help" data-open-help>{icon("question")}<span>How to play</span></button>{tabs}'
        f'</nav></header><main id="main"><div class="notices" id="notices" role="status">'
        f"{''.join(_notice(key, notice) for key, notice in notices.items())}</div>{body_html}</main>"
    )


def table(scene: Scene) -> str:
    company = any(seat.presence != "bot" for seat in scene.snapshot.seats if seat is not scene.snapshot.me)
    tools = (icon_button("Reactions", "speech", "reactions") if company else "") + icon_button("Hand log", "log", "log")
    dock = (
        f'<section class="side-log" id="side-log" aria-label="This hand" tabindex="0"><div><h2>This hand</h2>'
        f"{log_list(scene.view, scene.names)}</div></section>"
        f'<div class="prompt-row" id="prompt-row"><p class="prompt" id="prompt" tabindex="-1">{prose(prompt(scene))}'
        f"</p>{tools}</div>{coach(scene)}{actions(scene)}"
    )
    return _body(felt(scene), dock)


def undealt_table() -> str:
    """The table before Python has loaded."""
    seats = "".join(
        f'<div class="seat"><div class="plate"><span class="avatar">{icon(name.lower(), "portrait")}</span>'
        f'<span class="who"><span class="name">{name}</span></span></div><span class="small-cards">{BACK * 5}</span>'
        f'<p class="last-move"></p></div>'
        for name in CHARACTERS
    )
    backs = f'<div class="slot"><span class="holder">{BACK}</span></div>' * 5
    return _body(
        f'<div class="opponents">{seats}</div><div class="near"><div class="cards" id="mine">{backs}</div>'
        f'<div class="seat mine"></div></div>',
        '<p class="welcome"><b>Whiskey Poker</b>Swap cards with the middle to build the best poker hand, then knock. '
        "No betting, no bluffing.</p>",
    )


def cover(title: str, html: str) -> str:
    """A card in the table's place, for when there is no hand to show."""
    # The title takes the prompt's part: focus goes to it when the table vanishes, and a change is read out.
    heading = f'<h2 id="prompt" tabindex="-1" aria-live="polite">{escape(title)}</h2>'
    return f'<section class="cover" id="cover"><div>{heading}{html}</div></section>'


def _body(felt_html: str, dock_html: str) -> str:
    return (
        f'<div class="rail" id="rail"><div class="felt" id="felt">{felt_html}</div></div>'
        f'<div class="dock" id="dock">{dock_html}</div>'
    )


def _notice(key: str, notice: Notice) -> str:
    dismiss = (
        f'<button type="button" class="icon-button" data-do="dismiss" data-with="{escape(key)}" aria-label="Dismiss">'
        f"{icon('close')}</button>"
    )
    return (
        f'<div class="notice" id="notice-{escape(key)}"><p>{escape(notice.text)}</p>'
        f"<div>{notice.buttons_html}{dismiss if notice.dismissible else ''}</div></div>"
    )
