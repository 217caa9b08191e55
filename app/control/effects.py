"""What accompanies a redraw: motion, sound, words for a screen reader, and the tab's title."""

from functools import partial

from app.browser import motion, system
from app.browser.events import listen_to_window
from app.browser.sound import Speaker
from app.browser.timers import NextFrame, Timer
from app.control.preferences import Preferences
from app.control.screen import Screen
from app.ui.changes import Changes, changes, comings_and_goings
from app.ui.prompt import prompt
from app.ui.scene import Scene
from app.ui.settings import FLIGHT_TIME

TITLE = "Whiskey Poker"


class Effects:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self._screen, self._preferences = screen, preferences
        self._speaker, self._wake_timer, self._take_off = Speaker(), Timer(), NextFrame()
        self._scene: Scene | None = None
        self._changes: Changes | None = None
        self._spots: dict[int, motion.Spot] = {}
        self._spoken_prompt = ""
        screen.after_draw = self._after_draw
        # Opening the audio device is slow, so it waits until the tap has been painted.
        screen.on_input = lambda: self._wake_timer.start(0.05, self._wake_speaker)
        listen_to_window("visibilitychange", lambda _: self._set_title())

    def before_draw(self, scene: Scene | None) -> None:
        before = self._scene.snapshot if self._scene else None
        self._scene, self._changes = scene, None
        if scene is None or scene.snapshot is before:
            return
        self._changes = changes(before, scene.snapshot)
        if before and before.view.seat != scene.view.seat:
            self._take_off.cancel()  # its flights were planned for the other seat's table
        if self._changes.plays and self._flight_time():
            self._spots = motion.card_spots()
        if before and before.hand_id == scene.snapshot.hand_id:
            for line in comings_and_goings(before, scene.snapshot):
                self._screen.toast(line)

    def _after_draw(self) -> None:
        scene, changed = self._scene, self._changes
        self._set_title()
        if scene is None:
            return
        lines = list(changed.news) if changed else []
        if changed and (changed.dealt or changed.plays) and (flight_time := self._flight_time()):
            # Measuring the cards lays out the page, which the frame must do anyway.
            self._take_off.start(partial(motion.animate, changed, self._spots, scene.view.seat, flight_time))
        if changed and scene.settings.sound:
            self._speaker.play(changed.sounds)
        needed = scene.my_turn or scene.view.showdown or scene.snapshot.me.presence == "idle"
        worth_saying = prompt(scene) if needed else ""
        if worth_saying and worth_saying != self._spoken_prompt:
            lines.append(worth_saying)
        self._spoken_prompt = worth_saying
        if lines:
            self._screen.announce(" ".join(lines))

    def _flight_time(self) -> int:
        return 0 if motion.is_reduced() or system.is_hidden() else FLIGHT_TIME[self._preferences.settings.speed]

    def _wake_speaker(self) -> None:
        if self._preferences.settings.sound:
            self._speaker.wake()

    def _set_title(self) -> None:
        calling = self._scene is not None and self._scene.my_turn and system.is_hidden()
        system.set_title(f"● Your turn – {TITLE}" if calling else TITLE)
