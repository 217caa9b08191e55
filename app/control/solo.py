"""The solo game: a room that has not opened its door."""

from random import SystemRandom

from app.browser import storage
from app.browser.shell import site_url
from app.control.place import Place, Surroundings
from app.control.saves import Saves, Slot
from app.control.sessions import LocalHost
from app.ui.markup import Notice, button
from app.ui.panels.trouble import other_tab_cover
from engine.room.game import Game, new_game
from engine.room.links import invite_link
from engine.room.saves import read_game, write_game

OPEN_ROOM = "open-room"  # the id of the room last opened here, until it is closed


def solo_slot(saves: Saves) -> Slot[Game]:
    return Slot(saves, "solo", "your game", read_game, write_game)


class Solo(Place):
    private = True

    def __init__(self, around: Surroundings) -> None:
        super().__init__()
        self._around = around
        self._slot = solo_slot(around.saves)
        game = self._slot.value or new_game(SystemRandom())
        self._host = LocalHost(game, around.listener, around.preferences.bot_pause, self._slot.save)
        self.session = self._host.session

    def open(self) -> None:
        self._slot.claim(self._step_aside)
        self._host.start()
        if room_id := storage.read(OPEN_ROOM):
            back = button("Return to it", "go", invite_link(site_url(), room_id))
            self._around.screen.notify(OPEN_ROOM, Notice("You have a room open.", back))

    def show_friends(self) -> None:
        from app.control.hosting import offer_room  # rooms are not loaded for solo play

        offer_room(self._around, lambda: self._host.host.game)

    def close(self) -> None:
        self._host.stop()
        self._slot.release()
        self._around.screen.dismiss(OPEN_ROOM)

    def _step_aside(self) -> None:
        self.close()
        self.session, self._cover_html = None, other_tab_cover()
        self._around.screen.close_panel()
        self._around.screen.redraw()
