"""The player's settings, saved and shared between tabs."""

from msgspec.structs import replace

from app.browser import dom
from app.control.saves import Saves, Slot
from app.control.screen import Screen
from app.ui.settings import BOT_PAUSE, Settings
from engine.room.saves import read_save, write_save


class Preferences:
    def __init__(self, screen: Screen, saves: Saves) -> None:
        self._screen, self._saves = screen, saves
        self._load()
        screen.on("speed", lambda speed: self.change(speed=speed))
        screen.on("toggle", lambda name: self.change(**{name: not getattr(self.settings, name)}))

    def change(self, **changes: object) -> None:
        self._apply(replace(self.settings, **changes))
        self._slot.save(self.settings)

    def bot_pause(self) -> float:
        return BOT_PAUSE[self.settings.speed]

    def _load(self) -> None:
        self._slot = Slot(self._saves, "settings", "your settings", lambda text: read_save(text, Settings), write_save)
        self._slot.watch(self._load)
        self._apply(self._slot.value or Settings())
        if self._slot.value is None:
            self._slot.save(self.settings)

    def _apply(self, settings: Settings) -> None:
        self.settings = settings
        dom.set_mode("four-colours", on=settings.four_colours)
        self._screen.redraw()
