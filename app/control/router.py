"""The address says where the player is: a room's link leads to that room, and any other to the solo game."""

from app.browser import system
from app.browser.events import listen_to_window
from app.browser.shell import site_url
from app.control.place import Place, Surroundings
from app.control.preferences import Preferences
from app.control.saves import Saves
from app.control.screen import Screen
from app.control.solo import Solo
from app.control.stage import Stage
from engine.room.links import Invite, LinkError, read_invite


class Router:
    def __init__(self, screen: Screen, saves: Saves, preferences: Preferences, stage: Stage) -> None:
        self._screen, self._stage = screen, stage
        self._around = Surroundings(screen, saves, preferences, stage.hear, self.go)
        screen.on("go", self.go)
        screen.on("enter", lambda _: self.enter())
        screen.on("play-solo", lambda _: self.go(site_url()))
        screen.on("friends", lambda _: self._show_friends())
        listen_to_window("hashchange", lambda _: self._follow_address())

    def go(self, url: str) -> None:
        system.set_address(url)
        self.enter()

    def enter(self) -> None:
        self._stage.practice.end()
        self._stage.place.close()
        self._screen.close_panel()
        self._stage.place = self._place()
        self._stage.place.open()
        self._screen.redraw()

    def _follow_address(self) -> None:
        # A shared hand opens over whatever is being played.
        if "#hand=" not in system.address():
            self.enter()

    def _show_friends(self) -> None:
        self._stage.practice.end()
        self._stage.place.show_friends()

    def _place(self) -> Place:
        try:
            invite = read_invite(system.address())
        except LinkError as error:
            return _dead_end(error.kind)
        return self._room(invite) if invite else Solo(self._around)

    def _room(self, invite: Invite) -> Place:
        # Imported here, so that solo play loads nothing of rooms.
        from app.browser import peers
        from app.control.hosting import Hosting, forget_open_room, room_slot
        from app.control.visiting import Visiting

        if not peers.available():
            return _dead_end("http")
        slot = room_slot(self._around.saves, invite.room_id)
        if slot.value:
            return Hosting(self._around, invite.room_id, slot, slot.value)
        if f"room:{invite.room_id}" in self._around.saves.aside:
            forget_open_room(invite.room_id)
            return _dead_end("unreadable")
        return Visiting(self._around, invite)


def _dead_end(kind: str) -> Place:
    from app.ui.lobby import dead_end_cover

    return Place(dead_end_cover(kind))
