"""Puts the scene together from whichever table is in front of the player."""

from collections.abc import Callable

from app.browser.timers import Timer
from app.control.coaching import Coaching
from app.control.effects import Effects
from app.control.place import Place
from app.control.practice import Practice
from app.control.preferences import Preferences
from app.control.screen import Screen
from app.control.sessions import Session
from app.control.turns import Turns
from app.ui.page import table, undealt_table
from app.ui.scene import Scene, names_for
from app.ui.words import REACTIONS
from engine.room.messages import Reacted, Reaction, Report, Snapshot
from engine.rules import SEATS

REACTION_SECONDS = 3


class Stage:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self.place = Place()
        self.practice = Practice(screen, preferences)
        self.watchers: list[Callable[[Snapshot], None]] = []  # they hear of the real game, never of practice
        self.verdict: Callable[[Snapshot], str] = lambda _: ""  # how you played, for the showdown
        self._screen, self._preferences = screen, preferences
        self._coaching = Coaching(screen)
        self._turns = Turns(screen, preferences, self._coaching, self.session)
        self._effects = Effects(screen, preferences)
        self._reactions: dict[int, Reaction] = {}
        self._reaction_timers = [Timer() for _ in range(SEATS)]
        screen.body = self._body

    def session(self) -> Session | None:
        return self.practice.session or self.place.session

    def hear(self, report: Report) -> None:
        """Take in a report from the real game's host."""
        if isinstance(report, Reacted):
            self._show_reaction(report)
        elif isinstance(report, Snapshot):
            for watcher in self.watchers:
                watcher(report)
            self._call_back_to_table(report)
        self._screen.redraw()

    def _call_back_to_table(self, snapshot: Snapshot) -> None:
        """Friends are waiting, and a panel or a practice hand hides the table."""
        awaited = snapshot.view.legal and snapshot.opponents == "unknown"
        if awaited and (self.practice.session or self._screen.panel_is_open):
            self._screen.toast("Your turn: friends are waiting at the table.")

    def _body(self) -> str:
        cover = None if self.practice.session else self.place.cover()
        scene = None if cover else self._scene()
        self._effects.before_draw(scene)
        return cover or (table(scene) if scene else undealt_table())

    def _scene(self) -> Scene | None:
        session = self.session()
        if session is None or (snapshot := session.client.snapshot) is None:
            return None
        settings, selection = self._preferences.settings, self._turns.selection(snapshot)
        practising = session is self.practice.session
        if practising:
            note = self.practice.note(snapshot.view)
        else:
            note = self.verdict(snapshot) if snapshot.view.showdown else ""
        coached = (settings.coach and not note) or selection.show_best
        keep, advice = self._coaching.figures(snapshot) if coached else (None, None)
        return Scene(
            snapshot=snapshot,
            settings=settings,
            selection=selection,
            keep=keep,
            advice=advice,
            coach_note=note,
            reactions={} if practising else self._reactions,
            live=session.client.live,
            settling=self._turns.settling or session.client.pending is not None,
            practice=practising,
        )

    def _show_reaction(self, reacted: Reacted) -> None:
        def fade() -> None:
            del self._reactions[reacted.seat]
            self._screen.redraw()

        self._reactions[reacted.seat] = reacted.reaction
        self._reaction_timers[reacted.seat].start(REACTION_SECONDS, fade)
        if snapshot := self.place.snapshot:
            self._screen.announce(f"{names_for(snapshot)[reacted.seat]}: {REACTIONS[reacted.reaction]}")
