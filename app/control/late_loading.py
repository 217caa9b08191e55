"""Fetches and imports the code that the first deal does without."""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from app.control.services import Services
from app.control.tables.tables import Tables
from app.ui import notices

DEAL_SECONDS = 0.1  # for the first hand to be painted
RETRY_SECONDS = 3
SEATING_PAUSES = 5  # of DEAL_SECONDS each

# With what these import, all the code that a first hand will ask for.
_LATE = (
    *("app.control.late_features", "app.control.rooms.rooms", "app.control.rehearsal"),
    *("app.ui.outlook", "app.ui.learning.panels", "app.ui.panels.standings"),
)


async def fetch_the_rest(services: Services, *, rooms_only: bool = False) -> None:
    while not await services.device.site.load_rest(rooms_only=rooms_only):
        services.messages.notify(notices.STILL_DOWNLOADING)
        await services.clock.sleep(RETRY_SECONDS)
    services.messages.dismiss(notices.STILL_DOWNLOADING.key)


async def give_way_to_seating(services: Services, tables: Tables) -> None:
    """A guest who is being seated needs the processor more than the coach does."""
    for _ in range(SEATING_PAUSES):
        await services.clock.sleep(DEAL_SECONDS)
        if tables.game.snapshot or not tables.game.seat:
            return


async def load_the_rest(services: Services, tables: Tables) -> None:
    await services.clock.sleep(DEAL_SECONDS)
    await fetch_the_rest(services)
    for _ in import_one_by_one(_LATE, set()):
        await services.clock.sleep(0)
    from app.control.rehearsal import rehearse

    game = tables.game.snapshot
    for _ in rehearse(services.device, game.rules.goal if game else "pot"):
        await services.clock.sleep(0)


def import_one_by_one(names: Iterable[str], begun: set[str]) -> Iterator[ModuleType]:
    """Each of the game's modules after those that it names, so that no one step is long enough to be felt."""
    for name in names:
        if name.startswith(("app.", "engine.")) and name not in sys.modules and name not in begun:
            begun.add(name)
            spec: Any = find_spec(name)
            yield from import_one_by_one(spec.loader.get_code(name).co_names, begun)
            yield import_module(name)
