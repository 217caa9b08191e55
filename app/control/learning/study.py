"""Long work in short tasks, so that the table never stutters."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import monotonic
from typing import TypeVar

from engine.coach.review import Decision, Mark, judge, own_moves, positions
from engine.history.entry import Entry

SLICE_SECONDS = 0.012

_Item = TypeVar("_Item")


class Study:
    """A finished hand and the coach's opinion of each of the player's moves."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.positions = positions(entry.replay())
        self.decisions: dict[int, Decision] = {}
        self._numbers = own_moves(self.positions[-1], entry.seat, entry.bot_moves)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(decision.mark for decision in self.decisions.values())

    @property
    def done(self) -> bool:
        return len(self.decisions) == len(self._numbers)

    async def finish(self, pause: float = 0) -> None:
        """One position a task. Callers that overlap share the work."""
        for number in self._numbers:
            await asyncio.sleep(pause)
            if number not in self.decisions:
                move = self.positions[-1].plays[number].move
                self.decisions[number] = judge(self.positions[number], move, self.entry.opponents, self.entry.names)


async def in_slices(items: Iterable[_Item]) -> AsyncIterator[_Item]:
    """The items, with a turn for the browser every few milliseconds."""
    began = monotonic()
    for item in items:
        yield item
        if monotonic() - began > SLICE_SECONDS:
            await asyncio.sleep(0)
            began = monotonic()
