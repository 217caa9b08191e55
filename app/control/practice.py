"""A hand played against the bots from any position, with no chips at stake and nothing saved."""

from collections.abc import Callable
from random import SystemRandom
from typing import NamedTuple

from app.control.preferences import Preferences
from app.control.screen import Screen
from app.control.sessions import LocalHost, Session
from app.ui.markup import Notice, button
from engine.bots.levels import Level
from engine.room.game import Game, Player, new_id
from engine.rules import SEATS, Hand, Move
from engine.table import ante_up
from engine.view import View


class Exercise(NamedTuple):
    hand: Hand  # unfinished
    seat: int
    level: Level
    title: str = "Practice hand"
    onward_html: str = ""  # a button beside the way back to the game
    # For a puzzle: says what it thinks of the player's first move. The coach is silent until then.
    judge: Callable[[Move], str] | None = None


class Practice:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self._screen, self._preferences = screen, preferences
        self._exercise: Exercise | None = None
        self._host: LocalHost | None = None
        screen.on("retry-practice", lambda _: self.start(self._exercise) if self._exercise else None)
        screen.on("end-practice", lambda _: self.end())

    @property
    def session(self) -> Session | None:
        return self._host.session if self._host else None

    def start(self, exercise: Exercise) -> None:
        self.end()
        game = Game(
            table=ante_up(exercise.hand.deal)._replace(hand=exercise.hand),
            hand_id=new_id(SystemRandom()),
            level=exercise.level,
            owner=exercise.seat,
            players=tuple(Player("You") if seat == exercise.seat else None for seat in range(SEATS)),
        )
        self._exercise = exercise
        self._host = LocalHost(game, lambda _: self._screen.redraw(), self._preferences.bot_pause)
        self._host.start()
        self._screen.close_panel()
        buttons = exercise.onward_html + button("My game", "end-practice", attributes='aria-label="Back to my game"')
        self._screen.notify("practice", Notice(exercise.title, buttons, dismissible=False))

    def end(self) -> None:
        if self._host:
            self._host.stop()
        self._host = self._exercise = None
        self._screen.dismiss("practice")

    def note(self, view: View) -> str:
        """A puzzle's task, then its verdict. While there is one, it takes the coach's place."""
        exercise = self._exercise
        if exercise is None or exercise.judge is None:
            return ""
        mine = [play.move for play in view.plays[len(exercise.hand.plays) :] if play.seat == view.seat]
        if not mine:
            return "You have been here before, and there was a better move. Can you find it?"
        return exercise.judge(mine[0]) if len(mine) == 1 else ""
