"""Review, puzzles, statistics and shared hands. Start-up loads this module alone; the rest comes when needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from app.browser import system
from app.browser.events import listen_to_window
from app.browser.shell import site_url
from app.browser.timers import Timer
from app.control.screen import Screen
from app.control.stage import Stage
from engine.room.messages import Snapshot

if TYPE_CHECKING:
    from app.control.learning.keeper import Keeper
    from app.control.learning.puzzles import Puzzles
    from app.control.learning.records import Records
    from app.control.learning.reviewing import Reviewing

AFTER_PAINT = 0.03  # seconds


class Learning:
    def __init__(self, screen: Screen, stage: Stage) -> None:
        self._screen, self._stage = screen, stage
        self._showdown: tuple[object, ...] = ()
        self._verdict = ""
        stage.watchers.append(self._hear)
        stage.verdict = lambda _: self._verdict
        screen.on("review", lambda _: self._review())
        screen.on("statistics", lambda _: self._records.open())
        screen.on("puzzles", lambda _: self._puzzles.open())
        listen_to_window("hashchange", lambda event: self._follow_link(getattr(event, "oldURL", site_url())))
        self._follow_link(site_url())

    def _hear(self, snapshot: Snapshot) -> None:
        showdown = (snapshot.record, snapshot.view.seat)
        if snapshot.record is None or showdown == self._showdown:
            return

        def tell(verdict: str) -> None:
            if showdown == self._showdown:
                self._verdict = verdict
                self._screen.redraw()
                if self._stage.practice.session is None:
                    self._screen.announce(verdict)

        self._showdown, self._verdict = showdown, "Looking over your moves…"
        Timer().start(AFTER_PAINT, lambda: self._keeper.keep(snapshot, tell))

    def _review(self) -> None:
        if (snapshot := self._stage.place.snapshot) and snapshot.record:
            self._reviewing.open(self._keeper.study_of(snapshot))

    def _follow_link(self, way_back: str) -> None:
        address = system.address()

        def follow() -> None:
            system.set_address(site_url() if "#hand=" in way_back else way_back)
            self._reviewing.open_link(address)

        # In a later task, so that the router sees this address too and leaves the table alone.
        if "#hand=" in address:
            Timer().start(0, follow)

    @cached_property
    def _keeper(self) -> "Keeper":
        from app.control.learning.keeper import Keeper

        return Keeper(self._screen)

    @cached_property
    def _reviewing(self) -> "Reviewing":
        from app.control.learning.reviewing import Reviewing

        return Reviewing(self._screen, self._stage.practice)

    @cached_property
    def _records(self) -> "Records":
        from app.control.learning.records import Records

        return Records(self._screen, self._keeper, self._reviewing)

    @cached_property
    def _puzzles(self) -> "Puzzles":
        from app.control.learning.puzzles import Puzzles

        return Puzzles(self._screen, self._keeper, self._stage.practice)
