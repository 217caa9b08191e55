"""What hosting and visiting a room have in common."""

from app.browser import peers, system
from app.browser.events import guarded
from app.browser.shell import site_url
from app.browser.timers import Timer
from app.control.links import SharedLink
from app.control.place import Place, Surroundings
from app.ui.lobby import LOCALHOST
from app.ui.panels.room import reactions_panel, room_panel
from engine.room.links import invite_link
from engine.room.messages import React, Rename
from engine.room.names import clean_name

TICK_SECONDS = 0.5


class Room(Place):
    def __init__(self, around: Surroundings, room_id: str) -> None:
        super().__init__()
        self._around, self._screen, self._room_id = around, around.screen, room_id
        self._link = SharedLink(around.screen, invite_link(site_url(), room_id))
        self._peers: peers.Peers | None = None
        self._ticker = Timer()
        self._trouble = ""
        self._screen.on("rename", self._rename)
        self._screen.on("reactions", lambda _: self._screen.open_panel(reactions_panel))
        self._screen.on("react", self._react)

    def show_friends(self) -> None:
        if (first := self.snapshot) and not self.cover():
            note = LOCALHOST if system.is_localhost() else ""
            self._screen.open_panel(lambda: room_panel(self.snapshot or first, self._link.shown(), self._trouble, note))

    def close(self) -> None:
        self._ticker.cancel()
        if self._peers:
            self._peers.close()
        self._peers = None

    def _load_peers(self) -> peers.Peers:
        """This contacts nobody but the site."""
        self._peers = self._peers or peers.Peers(guarded(self._on_peer))
        return self._peers

    def _connect(self) -> peers.Peers:
        self._ticker.repeat(TICK_SECONDS, self._tick)
        return self._load_peers()

    def _on_peer(self, event: peers.Event) -> None:
        raise NotImplementedError

    def _tick(self, seconds: float) -> None:
        raise NotImplementedError

    def _rename(self, text: str) -> None:
        if name := clean_name(text):
            self._around.preferences.change(name=name)
            self.request(Rename(name))

    def _react(self, reaction: str) -> None:
        self.request(React(reaction))  # type: ignore[arg-type]  # the host checks it
        self._screen.close_panel()
