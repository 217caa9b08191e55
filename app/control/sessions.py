"""A seat at a table, and the host that carries out a room's effects in the browser."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from app.browser.timers import Timer
from engine.bots.player import choose_move
from engine.room.client import Client
from engine.room.game import Game
from engine.room.host import LOCAL, Drop, Effect, Host, Save, Send, Think
from engine.room.messages import Hello, Report, Request

if TYPE_CHECKING:
    from app.browser.peers import Peers

Listener = Callable[[Report], None]


class Session:
    """A client, and the way its texts reach the host."""

    def __init__(self, transmit: Callable[[str], None], listener: Listener, hello: Hello | None = None) -> None:
        self.client = Client(hello)
        self._transmit, self._listener = transmit, listener

    def request(self, request: Request) -> None:
        self.send(self.client.request(request))

    def send(self, texts: list[str]) -> None:
        for text in texts:
            self._transmit(text)

    def receive(self, text: str) -> None:
        if report := self.client.received(text):
            self._listener(report)


class LocalHost:
    """Runs a host, its bots and its own seat. Guests reach it once it is given `peers`."""

    def __init__(
        self, game: Game, listener: Listener, pause: Callable[[], float], save: Callable[[Game], None] | None = None
    ) -> None:
        self.host = Host(game, SystemRandom())
        self.session = Session(lambda text: self.run(self.host.received(LOCAL, text)), listener)
        self.peers: Peers | None = None
        self._pause, self._save = pause, save
        self._bot_timer = Timer()
        self._bot_randomness = Random(SystemRandom().getrandbits(64))
        self._stopped = False

    def start(self) -> None:
        self.run(self.host.connected(LOCAL))
        self.session.send(self.session.client.connected())

    def stop(self) -> None:
        self._stopped = True
        self._bot_timer.cancel()

    def run(self, effects: list[Effect]) -> None:
        for effect in effects:
            # A save can find that another tab has taken over, and then nothing more may leave this one.
            if not self._stopped:
                self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Save(game) if self._save:
                self._save(game)
            case Send(connection, text) if connection == LOCAL:
                self.session.receive(text)
            case Send(connection, text) if self.peers:
                self.peers.send(connection, text)
            case Drop(connection) if self.peers:
                self.peers.drop(connection)
            case Think():
                # The pause outlasts the last move's animation; the first move also waits for the deal.
                self._bot_timer.start(self._pause() * (1 if effect.view.plays else 1.5), lambda: self._think(effect))

    def _think(self, task: Think) -> None:
        move = choose_move(task.view, task.level, self._bot_randomness, task.character)
        self.run(self.host.bot_moved(task.version, move))
