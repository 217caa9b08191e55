"""The screen as controllers see it: actions in; redraws, a panel, notices and toasts out."""

from collections.abc import Callable

from app.browser import dom
from app.browser.timers import Soon, Timer
from app.ui.markup import Notice
from app.ui.page import page

TOAST_SECONDS = 3.5


class Screen:
    def __init__(self) -> None:
        self.body: Callable[[], str] = str
        self.after_draw: Callable[[], None] = lambda: None
        self.on_input: Callable[[], None] = lambda: None
        self.redraw = Soon(self.draw)
        self._handlers: dict[str, Callable[[str], object]] = {}
        self._notices: dict[str, Notice] = {}
        self._panel: Callable[[], str] | None = None
        self._game = dom.Region(dom.by_id("game"), refuge="prompt")
        self._dialog = dom.Dialog(self._forget_panel)
        self._voice = dom.Voice()
        self._toast_timer = Timer()
        self.announce = self._voice.announce
        dom.route_input(self.dispatch)
        self.on("close-panel", lambda _: self.close_panel())
        self.on("dismiss", self.dismiss)

    def on(self, action: str, handler: Callable[[str], object]) -> None:
        """Handle an action that the markup names. A redraw follows. A later handler replaces an earlier one."""
        self._handlers[action] = handler

    def dispatch(self, action: str, argument: str = "") -> None:
        self.on_input()
        self._handlers[action](argument)
        self.redraw()

    def draw(self) -> None:
        self._game.show(page(self.body(), self._notices))
        if self._panel:
            self._dialog.show(self._panel())
        self.after_draw()

    def open_panel(self, render: Callable[[], str]) -> None:
        """Show a dialog. `render` is called again on every redraw until it closes or another takes its place."""
        self._panel = render
        self._dialog.show(render())
        self._dialog.open()
        self._dialog.scroll_to_top()

    @property
    def panel_is_open(self) -> bool:
        return self._panel is not None

    def close_panel(self) -> None:
        self._dialog.close()
        self._forget_panel()

    def notify(self, key: str, notice: Notice) -> None:
        if self._notices.get(key) != notice:
            self._notices[key] = notice
            self.redraw()

    def dismiss(self, key: str) -> None:
        if self._notices.pop(key, None):
            self.redraw()

    def toast(self, text: str) -> None:
        self._voice.toast(text)
        self._toast_timer.start(TOAST_SECONDS, self._voice.clear_toast)

    def _forget_panel(self) -> None:
        self._panel = None
        self._dialog.show("")
