"""Saves that are never lost: not to damage, a newer release, a full disk or a second tab."""

from collections.abc import Callable
from itertools import count
from random import SystemRandom
from typing import Generic, TypeVar

from app.browser import storage, system
from app.control.screen import Screen
from app.ui.markup import Notice, button
from engine.room.game import new_id
from engine.room.saves import DamagedSaveError, NewerSaveError

T = TypeVar("T")

_NOT_SAVING = Notice("This browser is not letting the game save. You can play on, but a reload will lose your place.")


class Saves:
    """What all slots share: this tab's claims, and the texts that could not be read."""

    def __init__(self, screen: Screen) -> None:
        self.aside: dict[str, str] = {}
        self.watchers: dict[str, Callable[[], None]] = {}
        self.tab = new_id(SystemRandom())
        self._screen = screen
        self._failing: set[str] = set()
        storage.watch(lambda name: self.watchers.get(name, lambda: None)())
        screen.on("download-aside", lambda _: self._download_aside())

    def write(self, name: str, text: str) -> None:
        if storage.write(name, text):
            self._failing.discard(name)
            if not self._failing:
                self._screen.dismiss("storage")
        else:
            if not self._failing:
                self._screen.notify("storage", _NOT_SAVING)
            self._failing.add(name)

    def explain(self, what: str, error: DamagedSaveError) -> None:
        why = "came from a newer version of the game" if isinstance(error, NewerSaveError) else "could not be read"
        text = f"The save of {what} {why}. It is kept aside, untouched, and you have a fresh start."
        self._screen.notify("aside", Notice(text, button("Download it", "download-aside")))

    def _download_aside(self) -> None:
        system.download("whiskey-poker-saves.txt", "".join(f"{name}\n{text}\n" for name, text in self.aside.items()))


class Slot(Generic[T]):
    """One saved value. An unreadable text stays where it is, and the value moves on to `name~1`, `name~2`..."""

    def __init__(self, saves: Saves, name: str, what: str, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        self.value: T | None = None
        self._saves, self._write = saves, write
        self._on_displaced: Callable[[], None] | None = None
        self._displaced = False
        problem = None
        for number in count():
            self._name = f"{name}~{number}" if number else name
            self._text = storage.read(self._name)
            if self._text is None:
                if problem:
                    saves.explain(what, problem)
                break
            try:
                self.value = read(self._text)
                break
            except DamagedSaveError as error:
                saves.aside[self._name], problem = self._text, error
        self._claim_name = f"tab:{self._name}"

    def claim(self, on_displaced: Callable[[], None]) -> None:
        """Be the only tab that writes here, until a newer one claims it."""
        self._on_displaced = on_displaced
        storage.write(self._claim_name, self._saves.tab)
        self._saves.watchers[self._claim_name] = self._check

    def watch(self, on_change: Callable[[], None]) -> None:
        self._saves.watchers[self._name] = on_change

    def release(self) -> None:
        self._saves.watchers.pop(self._claim_name, None)

    def save(self, value: T) -> None:
        self._check()
        text = self._write(value)
        if not self._displaced and text != self._text:
            self.value, self._text = value, text
            self._saves.write(self._name, text)

    def erase(self) -> None:
        storage.remove(self._name)
        storage.remove(self._claim_name)

    def set_aside(self) -> None:
        """Make the text unreadable, yet keep it whole, so that the next start is fresh."""
        if self._text is not None:
            self._saves.write(self._name, f"set aside: {self._text}")
        self._displaced = True

    def _check(self) -> None:
        if self._on_displaced is None or self._displaced:
            return
        # The text is compared too, because a full disk can refuse the other tab's claim.
        mine = storage.read(self._claim_name) in (self._saves.tab, None)
        if not mine or storage.read(self._name) not in (self._text, None):
            self._displaced = True
            self._on_displaced()
