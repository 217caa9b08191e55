"""When the game itself cannot go on as it is."""

from app.ui.markup import button, button_row, escape, panel
from app.ui.page import cover


def error_panel(detail: str) -> str:
    return panel(
        "Something went wrong",
        "<p>The game hit an error it did not expect. Reloading takes you back to the last saved move.</p>"
        + button_row(button("Reload", "reload", kind="primary"))
        + "<p>If it keeps happening, start a fresh solo game. The old one is kept aside, not erased.</p>"
        + button_row(button("Start a fresh game", "start-afresh"))
        + f'<p class="quiet">{escape(detail)}</p>',
    )


def other_tab_cover() -> str:
    return cover(
        "Open in another tab",
        "<p>Your game has moved to another tab, so this one has stopped. Nothing is lost.</p>"
        + button_row(button("Play here", "enter", kind="primary")),
    )
