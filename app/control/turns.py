"""From taps to requests: choosing cards, confirming, the tutor's question, and the guard against double taps."""

from collections.abc import Callable

from app.browser.timers import Timer
from app.control.coaching import Coaching
from app.control.preferences import Preferences
from app.control.screen import Screen
from app.control.sessions import Session
from app.ui.selection import Question, Selection, tap
from engine.record import read_move
from engine.room.messages import Back, MakeMove, Ready, Request, Snapshot
from engine.rules import Move
from engine.view import View

SETTLE_SECONDS = 0.4


class Turns:
    def __init__(
        self, screen: Screen, preferences: Preferences, coaching: Coaching, session: Callable[[], Session | None]
    ) -> None:
        self.settling = False
        self._screen, self._preferences, self._coaching, self._session = screen, preferences, coaching, session
        self._selection = Selection()
        self._position: tuple[str, View] | None = None
        self._settle_timer = Timer()
        self._on("card", self._tap_card)
        self._on("move", lambda snapshot, kind: self._propose(snapshot, read_move(kind)))
        self._on("insist", lambda snapshot, _: self._insist(snapshot))
        self._on("rethink", lambda *_: self._drop_question())
        self._on("show-best", lambda *_: self._drop_question(show_best=True))
        self._on("next-hand", lambda snapshot, _: self._next_hand(snapshot))
        self._on("back", lambda *_: self._send(Back()))
        screen.on("escape", lambda _: self._let_go())

    def selection(self, snapshot: Snapshot) -> Selection:
        """A selection lasts as long as the position it was made in."""
        position = (snapshot.hand_id, snapshot.view)
        if position != self._position:
            self._position, self._selection = position, Selection()
        return self._selection

    def _on(self, action: str, handler: Callable[[Snapshot, str], None]) -> None:
        def handle(argument: str) -> None:
            client = session.client if (session := self._session()) else None
            if client and client.snapshot and client.live and not client.pending:
                self.selection(client.snapshot)
                handler(client.snapshot, argument)

        self._screen.on(action, handle)

    def _tap_card(self, snapshot: Snapshot, card: str) -> None:
        if self.settling and self._selection.question:
            return
        result = tap(snapshot.view, self._selection, int(card))
        if isinstance(result, Move):
            self._propose(snapshot, result)
        else:
            self._selection = result

    def _propose(self, snapshot: Snapshot, move: Move) -> None:
        settings = self._preferences.settings
        if move not in snapshot.view.legal:
            return
        if settings.tutor and self._is_mistake(snapshot, move):
            self._ask(Question("tutor", move))
        elif settings.confirm:
            self._ask(Question("confirm", move))
        else:
            self._send(MakeMove(snapshot.version, str(move)))

    def _is_mistake(self, snapshot: Snapshot, move: Move) -> bool:
        """By the review's own measure, which is loaded only once it is needed."""
        from engine.coach.review import MISTAKE, Decision

        advice = self._coaching.work_out(snapshot)
        return advice is not None and Decision(snapshot.view, move, advice).mark.loss >= MISTAKE

    def _ask(self, question: Question) -> None:
        self._selection = self._selection._replace(card=None, question=question)
        self._settle()

    def _insist(self, snapshot: Snapshot) -> None:
        if question := self._selection.question:
            self._send(MakeMove(snapshot.version, str(question.move)))

    def _drop_question(self, *, show_best: bool = False) -> None:
        self._selection = Selection(show_best=show_best or self._selection.show_best)
        self._settle()

    def _let_go(self) -> None:
        self._selection = Selection(show_best=self._selection.show_best)

    def _next_hand(self, snapshot: Snapshot) -> None:
        self._preferences.change(newcomer=False)
        self._send(Ready(snapshot.version))

    def _send(self, request: Request) -> None:
        if session := self._session():
            self._settle()
            session.request(request)

    def _settle(self) -> None:
        def settled() -> None:
            self.settling = False
            self._screen.redraw()

        self.settling = True
        self._settle_timer.start(SETTLE_SECONDS, settled)
