"""Visiting a friend's room: giving a name, finding the host, and finding it again."""

from random import SystemRandom

from app.browser import peers, system
from app.browser.events import spawn
from app.browser.shell import site_url
from app.control.hosting import open_room
from app.control.links import SharedLink
from app.control.place import Surroundings
from app.control.room import Room
from app.control.saves import Slot
from app.control.sessions import Session
from app.ui import lobby
from app.ui.markup import Notice, panel
from engine.room.client import LONGEST_TICK
from engine.room.game import new_id
from engine.room.links import Invite, invite_link
from engine.room.messages import Hello, Leave, Report, Snapshot
from engine.room.names import clean_name
from engine.room.saves import Visit, game_from, read_visit, standing_of, write_save

PATIENCE = 22  # seconds without the host before we say so, unless the connection has given a better reason by then


class Visiting(Room):
    def __init__(self, around: Surroundings, invite: Invite) -> None:
        super().__init__(around, invite.room_id)
        self._offer = invite.offer
        self._slot = self._read_slot()
        self._visit = self._slot.value or Visit(new_id(SystemRandom()))
        self._connection: str | None = None
        self._reply: SharedLink | None = None
        self._complaint = ""
        self._unheard = 0.0
        screen = self._screen
        screen.on("join", self._join)
        screen.on("leave-room", lambda _: self._leave())
        screen.on("host-anew", lambda _: self._host_anew())
        screen.on(
            "ask-host-anew", lambda _: screen.open_panel(lambda: panel("Host a new room?", lobby.HOST_ANEW_QUESTION))
        )

    def open(self) -> None:
        self._load_peers()  # While the name is being typed.
        name = self._around.preferences.settings.name
        if self._slot.value and name:
            self._join(name)

    def close(self) -> None:
        super().close()
        self._screen.dismiss("host")

    def cover(self) -> str | None:
        if self.session is None:
            return lobby.join_cover(self._around.preferences.settings.name, self._complaint)
        client, may_host = self.session.client, self._visit.standing is not None
        if client.refusal == "full":
            return lobby.full_cover(self._problem())
        if client.refusal:
            return lobby.dead_end_cover(client.refusal, may_host=may_host)
        if client.snapshot:
            return None
        if self._reply:
            return lobby.reply_cover(self._reply.shown(), self._trouble)
        return lobby.waiting_cover(self._problem(), may_host=may_host)

    def _read_slot(self) -> Slot[Visit]:
        return Slot(self._around.saves, f"visit:{self._room_id}", "your seat", read_visit, write_save)

    def _join(self, text: str) -> None:
        name = clean_name(text)
        if not name:
            self._complaint = "Type a name, so your friends know who you are."
        elif self.session is None:
            self._around.preferences.change(name=name)
            # Another tab may have joined since this one opened, and one browser gets one seat.
            self._slot = self._read_slot()
            self._visit = self._slot.value or self._visit
            self._slot.save(self._visit)
            self.session = Session(self._transmit, self._hear, Hello(name, self._visit.token))
            if self._offer:
                spawn(self._answer(self._connect(), self._offer))
            else:
                self._connect().join(self._room_id)

    async def _answer(self, connection: peers.Peers, offer: str) -> None:
        try:
            self._reply = SharedLink(self._screen, await connection.answer_offer(self._room_id, offer))
        except peers.PeersError as error:
            self._trouble = str(error)
        self._screen.redraw()

    def _transmit(self, text: str) -> None:
        if self._peers and self._connection:
            self._peers.send(self._connection, text)

    def _on_peer(self, event: peers.Event) -> None:
        if self.session is None:
            return  # Only "not-loaded" comes this early, and it is repeated.
        client = self.session.client
        match event:
            case peers.Opened(connection):
                self._connection = connection
                self.session.send(client.connected())
            case peers.Received(connection, text) if connection == self._connection:
                self.session.receive(text)
            case peers.Closed(connection) if connection == self._connection:
                self._connection = None
                client.disconnected()
            case peers.Trouble("no-route") if self._reply:
                self._trouble = lobby.REPLY_FAILED
            case peers.Trouble(kind):
                self._trouble = lobby.GUEST_TROUBLE.get(kind, "")
        self._show_connection()

    def _hear(self, report: Report) -> None:
        assert self.session
        self._unheard = 0.0
        if self.session.client.dismissed:
            self.close()
            self._screen.close_panel()
        elif isinstance(report, Snapshot):
            self._visit = Visit(self._visit.token, standing_of(report))
            self._slot.save(self._visit)
            if self._offer:
                # An offer serves once, so a reload should call the host in the usual way.
                self._offer = self._reply = None
                system.set_address(invite_link(site_url(), self._room_id))
        self._around.listener(report)

    def _tick(self, seconds: float) -> None:
        assert self.session
        client = self.session.client
        self.session.send(client.tick(seconds))
        if not client.live:
            self._unheard += min(seconds, LONGEST_TICK)
            self._show_connection()
        if client.host_is_silent and self._peers:
            client.disconnected()
            self._peers.reconnect()

    def _problem(self) -> str:
        return self._trouble or (lobby.GUEST_TROUBLE["no-answer"] if self._unheard >= PATIENCE else "")

    def _show_connection(self) -> None:
        assert self.session
        client, problem = self.session.client, self._problem()
        if problem and client.snapshot and not client.live and not client.refusal:
            self._screen.notify("host", Notice(problem, lobby.HOST_ANEW + lobby.PLAY_SOLO, dismissible=False))
        else:
            self._screen.dismiss("host")
        self._screen.redraw()

    def _leave(self) -> None:
        self.request(Leave())
        self._slot.erase()
        self._around.go(site_url())

    def _host_anew(self) -> None:
        if standing := self._visit.standing:
            open_room(self._around, lambda: game_from(standing, SystemRandom()))
