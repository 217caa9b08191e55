"""The history: every finished hand is graded and kept. What the browser will not store is held in memory."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime

from msgspec.structs import replace

from app.browser.events import spawn
from app.browser.history import Store, StoreError
from app.control.learning.study import Study
from app.control.screen import Screen
from app.ui.learning.words import NOT_SAVED, verdict
from app.ui.markup import Notice
from app.ui.scene import names_for
from engine.history.entry import Entry, Summary, new_entry, read_entry, read_summary, write_entry
from engine.record import read_record
from engine.room.messages import Snapshot


class Keeper:
    def __init__(self, screen: Screen) -> None:
        self.failing = False
        self._screen = screen
        self._store = Store()
        self._unsaved: dict[str, str] = {}
        self._latest: Study | None = None
        self._changing = asyncio.Lock()

    def study_of(self, snapshot: Snapshot) -> Study:
        """The hand at this showdown."""
        assert snapshot.record is not None
        entry = new_entry(
            read_record(snapshot.record),
            snapshot.view.seat,
            played=datetime.now(UTC),
            level=snapshot.level,
            opponents=snapshot.opponents,
            names=names_for(snapshot),
            bot_moves=snapshot.bot_moves,
        )
        if self._latest is None or self._latest.entry.key != entry.key:
            self._latest = Study(entry)
        return self._latest

    def keep(self, snapshot: Snapshot, tell: Callable[[str], None]) -> None:
        """Store the hand at this showdown, grade it, and tell how it was played."""

        async def work() -> None:
            study = self.study_of(snapshot)
            # Stored before it is graded, in case the page closes. The verdict never waits for storage.
            spawn(self._add(study.entry))
            await study.finish()
            tell(verdict(study.decisions.values(), study.entry.won))
            await self.mark(study)

        spawn(work())

    async def mark(self, study: Study) -> None:
        """Store a finished study's marks, unless the hand has some."""
        await self.change(study.entry.key, lambda entry: entry if entry.marks else replace(entry, marks=study.marks))

    async def change(self, key: str, edit: Callable[[Entry], Entry]) -> None:
        async with self._changing:
            if (entry := await self.entry(key)) and (edited := edit(entry)) != entry:
                await self._save(edited)

    async def entry(self, key: str) -> Entry | None:
        text = self._unsaved.get(key)
        with suppress(StoreError):
            text = text or await self._store.get(key)
        return read_entry(text) if text else None

    async def pages(self) -> AsyncIterator[Mapping[str, str]]:
        """Every entry's text by its key. A later page overrides an earlier one."""
        try:
            async for page in self._store.pages():
                yield page
        except StoreError:
            self.failing = True
        yield dict(self._unsaved)

    async def summaries(self) -> tuple[list[Summary], int]:
        """The hands in the order played, and how many more could not be read."""
        found: dict[str, Summary | None] = {}
        async for page in self.pages():
            found |= {key: read_summary(text) for key, text in page.items()}
        hands = sorted(filter(None, found.values()), key=lambda hand: hand.played)
        return hands, len(found) - len(hands)

    async def add_all(self, texts: Mapping[str, str]) -> int:
        """Store the hands that are new, and count them. After a `StoreError`, none is stored."""
        new = dict(texts)
        async for page in self.pages():
            for key in page:
                new.pop(key, None)
        await self._store.put(new)
        return len(new)

    async def erase(self) -> None:
        async with self._changing:
            self._unsaved.clear()
            await self._store.clear()

    async def _add(self, entry: Entry) -> None:
        async with self._changing:
            if await self.entry(entry.key) is None:
                await self._save(entry)

    async def _save(self, entry: Entry) -> None:
        self._unsaved[entry.key] = write_entry(entry)
        try:
            await self._store.put(self._unsaved)
        except StoreError:
            if not self.failing:
                self._screen.notify("history", Notice(NOT_SAVED))
            self.failing = True
        else:
            self._unsaved.clear()
            self.failing = False
            self._screen.dismiss("history")
