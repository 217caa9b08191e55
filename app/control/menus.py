"""The panels that change or describe the game: the menu, opponents, new games, standings and the log."""

from msgspec import convert

from app.browser import system
from app.browser.events import spawn
from app.browser.timers import today
from app.control.offline import Offline
from app.control.preferences import Preferences
from app.control.saves import Saves
from app.control.screen import Screen
from app.control.stage import Stage
from app.ui.markup import panel
from app.ui.panels.games import daily_result, new_game_panel, standings_panel, start_over_panel
from app.ui.panels.log import log_panel
from app.ui.panels.menu import menu_panel
from app.ui.panels.opponents import opponents_panel
from app.ui.scene import names_for
from engine.daily import DAILY_HANDS
from engine.room.messages import LeaveMatch, Ready, Request, SetLevel, Snapshot, StartMatch, StartOver


class Menus:
    def __init__(self, screen: Screen, saves: Saves, preferences: Preferences, stage: Stage, offline: Offline) -> None:
        self._screen, self._saves, self._preferences = screen, saves, preferences
        self._stage, self._offline = stage, offline
        screen.on("menu", lambda _: screen.open_panel(self._menu))
        screen.on("log", lambda _: screen.open_panel(self._log))
        screen.on("ask-start-over", lambda _: screen.open_panel(start_over_panel))
        screen.on("opponents", lambda _: screen.open_panel(self._opponents))
        screen.on("new-game", lambda _: screen.open_panel(self._new_game))
        screen.on("standings", lambda _: self._show_standings())
        screen.on("level", self._set_level)
        screen.on("start-over", lambda _: self._begin(StartOver()))
        screen.on("start-match", lambda length: self._begin(convert({"length": int(length)}, StartMatch)))
        screen.on("start-daily", lambda _: self._begin(StartMatch(DAILY_HANDS, today())))
        screen.on("leave-match", lambda _: self._begin(LeaveMatch()))
        screen.on("copy", lambda text: spawn(self._copy(text)))
        screen.on("share", lambda url: spawn(system.share(url)))

    def _in_view(self) -> Snapshot | None:
        """The table on the screen, which may be a practice hand."""
        session = self._stage.session()
        return session.client.snapshot if session else None

    def _opponents(self) -> str:
        snapshot = self._in_view()
        return opponents_panel(snapshot.level, may_change=_hosts(snapshot)) if snapshot else _NOT_SEATED

    def _set_level(self, level: str) -> None:
        if session := self._stage.session():
            session.request(convert({"level": level}, SetLevel))

    def _new_game(self) -> str:
        place = self._stage.place
        return new_game_panel(place.snapshot, daily=place.private) if place.snapshot else _NOT_SEATED

    def _menu(self) -> str:
        snapshot = self._stage.place.snapshot
        return menu_panel(
            self._preferences.settings,
            may_start=snapshot is not None and _hosts(snapshot),
            offline_ready=self._offline.ready,
            kept_aside=bool(self._saves.aside),
        )

    def _log(self) -> str:
        snapshot = self._in_view()
        return log_panel(snapshot.view, names_for(snapshot)) if snapshot else _NOT_SEATED

    def _show_standings(self) -> None:
        # Fixed as the match ended, even if friends start the rematch meanwhile.
        snapshot = self._stage.place.snapshot
        if snapshot and (match := snapshot.match):
            self._screen.on("rematch", lambda _: self._begin(Ready(snapshot.version)))
            self._screen.on("copy-result", lambda _: spawn(self._copy(daily_result(match, snapshot.view.seat))))
            self._screen.open_panel(lambda: standings_panel(snapshot, match))

    def _begin(self, request: Request) -> None:
        self._stage.practice.end()
        self._screen.close_panel()
        self._stage.place.request(request)

    async def _copy(self, text: str) -> None:
        self._screen.toast("Copied." if await system.copy(text) else "Could not copy. Select the text and copy it.")


_NOT_SEATED = panel("Not at a table", "<p>Take a seat first, or play solo.</p>")


def _hosts(snapshot: Snapshot) -> bool:
    return snapshot.view.seat == snapshot.owner
