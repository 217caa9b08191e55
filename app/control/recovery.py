"""An unexpected error gets a plain message and a way on."""

from app.browser import events, system
from app.browser.shell import site_url
from app.control.saves import Saves
from app.control.screen import Screen
from app.control.solo import solo_slot
from app.ui.markup import Notice, button
from app.ui.panels.trouble import error_panel

_NOTICE = Notice("Something went wrong.", button("Reload", "reload", kind="primary"))


def offer_recovery(screen: Screen, saves: Saves) -> None:
    def explain(error: Exception) -> None:
        # The panel comes first and needs no redraw, which may be the very thing that fails.
        screen.open_panel(lambda: error_panel(f"{type(error).__name__}: {error}"))
        screen.notify("error", _NOTICE)

    def start_afresh(_: str) -> None:
        solo_slot(saves).set_aside()
        system.set_address(site_url())
        system.reload()

    events.on_error(explain)
    screen.on("reload", lambda _: system.reload())
    screen.on("start-afresh", start_afresh)
