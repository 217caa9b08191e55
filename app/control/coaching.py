"""Keeps the coach's figures up to date. It works in a task of its own, so a move is painted first."""

from app.browser.timers import Timer
from app.control.screen import Screen
from app.ui.scene import names_for
from engine.bots.levels import Opponents
from engine.coach.advice import Advice, advise, keep_chance
from engine.room.messages import Snapshot
from engine.rules import KNOCK
from engine.view import View

AFTER_PAINT = 0.02  # seconds

_Position = tuple[View, Opponents, tuple[str, ...]]


def _position(snapshot: Snapshot) -> _Position:
    return snapshot.view, snapshot.opponents, names_for(snapshot)


class Coaching:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._timer = Timer()
        self._wanted: _Position | None = None
        self._known: _Position | None = None
        self._hand_id = ""
        self._keep: float | None = None
        self._advice: Advice | None = None

    def figures(self, snapshot: Snapshot) -> tuple[float | None, Advice | None]:
        """The chance if kept and the advice, as far as they are known. A redraw follows when the rest is."""
        position = _position(snapshot)
        if snapshot.view.showdown:
            return None, None
        if position == self._known:
            return self._keep, self._advice
        if position != self._wanted:
            self._wanted = position
            self._timer.start(AFTER_PAINT, lambda: self.work_out(snapshot))
        # The last chance stands for a frame, where a blank would flicker.
        return self._keep if snapshot.hand_id == self._hand_id else None, None

    def work_out(self, snapshot: Snapshot) -> Advice | None:
        view, opponents, names = position = _position(snapshot)
        if position != self._known:
            self._advice = advise(view, opponents, names) if view.legal else None
            self._keep = self._advice.chances[KNOCK] if self._advice else keep_chance(view, opponents)
            self._known, self._wanted, self._hand_id = position, None, snapshot.hand_id
            self._screen.redraw()
        return self._advice
