"""Hosting a room: opening it, letting guests reach the host, and closing it."""

from collections.abc import Callable

from app.browser import peers, storage
from app.browser.events import spawn
from app.browser.shell import site_url
from app.control.links import SharedLink
from app.control.place import Surroundings
from app.control.room import Room
from app.control.saves import Saves, Slot
from app.control.sessions import LocalHost
from app.control.solo import OPEN_ROOM
from app.ui.lobby import HOST_TROUBLE, PLAIN_HTTP
from app.ui.markup import panel
from app.ui.panels.room import cannot_host_panel, close_room_panel, direct_panel, open_room_panel, remove_panel
from app.ui.panels.trouble import other_tab_cover
from engine.room.game import Game, as_room
from engine.room.links import direct_link, invite_link
from engine.room.messages import CloseRoom, Remove
from engine.room.names import clean_name
from engine.room.saves import HostedRoom, read_room, write_room


def room_slot(saves: Saves, room_id: str) -> Slot[HostedRoom]:
    return Slot(saves, f"room:{room_id}", "your room", read_room, write_room)


def forget_open_room(room_id: str) -> None:
    if storage.read(OPEN_ROOM) == room_id:
        storage.remove(OPEN_ROOM)


def offer_room(around: Surroundings, game: Callable[[], Game]) -> None:
    """Open a room, but ask first if friends may be waiting on an earlier one's link."""
    room_id = storage.read(OPEN_ROOM)
    if room_id and room_slot(around.saves, room_id).value:
        link = invite_link(site_url(), room_id)
        around.screen.on("open-new-room", lambda _: open_room(around, game))
        around.screen.open_panel(lambda: open_room_panel(link))
    else:
        open_room(around, game)


def open_room(around: Surroundings, game: Callable[[], Game]) -> None:
    """Save a copy of the game as a new room, and go there. The game is asked for late, as bots play on meanwhile."""
    screen = around.screen

    async def make() -> None:
        try:
            identity = await peers.new_identity()
        except peers.PeersError as error:
            reason = str(error)
            screen.open_panel(lambda: cannot_host_panel(reason))
            return
        room = as_room(game(), clean_name(around.preferences.settings.name) or "Host")
        room_slot(around.saves, identity.room_id).save(HostedRoom(identity.secret, room))
        storage.write(OPEN_ROOM, identity.room_id)
        around.go(invite_link(site_url(), identity.room_id))
        screen.dispatch("friends")

    if peers.available():
        screen.open_panel(lambda: panel("Play with friends", "<p>Opening a room…</p>"))
        spawn(make())
    else:
        screen.open_panel(lambda: cannot_host_panel(PLAIN_HTTP))


class Hosting(Room):
    def __init__(self, around: Surroundings, room_id: str, slot: Slot[HostedRoom], room: HostedRoom) -> None:
        super().__init__(around, room_id)
        self._slot, self._secret = slot, room.secret
        self._local = LocalHost(room.game, around.listener, around.preferences.bot_pause, self._save)
        self._direct_link: SharedLink | None = None
        self._direct_trouble = ""
        self.session = self._local.session
        screen = self._screen
        screen.on("ask-remove", lambda seat: self._ask_remove(int(seat)))
        screen.on("ask-close-room", lambda _: screen.open_panel(close_room_panel))
        screen.on("close-room", lambda _: self._close_for_good())
        screen.on("invite-directly", lambda _: spawn(self._invite_directly()))
        screen.on("accept-reply", lambda text: spawn(self._accept_reply(text)))

    def open(self) -> None:
        self._slot.claim(self._step_aside)
        self._local.peers = self._connect()
        self._local.peers.host(peers.Identity(self._room_id, self._secret))
        self._local.start()

    def close(self) -> None:
        super().close()
        self._local.stop()
        self._slot.release()

    def _save(self, game: Game) -> None:
        self._slot.save(HostedRoom(self._secret, game))

    def _tick(self, seconds: float) -> None:
        self._local.run(self._local.host.tick(seconds))

    def _on_peer(self, event: peers.Event) -> None:
        host = self._local.host
        match event:
            case peers.Opened(connection):
                self._local.run(host.connected(connection))
            case peers.Received(connection, text):
                self._local.run(host.received(connection, text))
            case peers.Closed(connection):
                self._local.run(host.disconnected(connection))
            case peers.Trouble(kind):
                self._trouble = HOST_TROUBLE.get(kind, "")
                if kind == "no-route":
                    self._direct_trouble = self._trouble
                self._screen.redraw()

    async def _invite_directly(self) -> None:
        self._direct_link, self._direct_trouble = None, ""
        self._screen.open_panel(
            lambda: direct_panel(self._direct_link.shown() if self._direct_link else None, self._direct_trouble)
        )
        try:
            if self._peers:
                url = direct_link(site_url(), self._room_id, await self._peers.make_offer())
                self._direct_link = SharedLink(self._screen, url)
        except peers.PeersError as error:
            self._direct_trouble = str(error)
        self._screen.redraw()

    async def _accept_reply(self, text: str) -> None:
        try:
            if self._peers and await self._peers.accept_reply(text):
                self.show_friends()
                return
            self._direct_trouble = "That reply is for an invite that was already used. Make a new invite."
        except peers.PeersError as error:
            self._direct_trouble = str(error)
        self._screen.redraw()

    def _ask_remove(self, seat: int) -> None:
        player = self._local.host.game.players[seat]
        if player is None:
            return

        def remove(_: str) -> None:
            # The seat may have passed to somebody else while the question was open.
            if (seated := self._local.host.game.players[seat]) and seated.token == player.token:
                self.request(Remove(seat))
            self.show_friends()

        self._screen.on("remove", remove)
        self._screen.open_panel(lambda: remove_panel(player.name))

    def _close_for_good(self) -> None:
        self.request(CloseRoom())
        self._slot.erase()
        forget_open_room(self._room_id)
        self._around.go(site_url())

    def _step_aside(self) -> None:
        self.close()
        self.session, self._cover_html = None, other_tab_cover()
        self._screen.close_panel()
        self._screen.redraw()
