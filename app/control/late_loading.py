"""Fetches and imports the code that the first deal does without."""

from importlib import import_module

from app.control.services import Services
from app.control.tables.tables import Tables
from app.ui import notices

DEAL_SECONDS = 0.1  # for the first hand to be painted
RETRY_SECONDS = 3
SEATING_PAUSES = 5  # of DEAL_SECONDS each

# In stages, each of which imports those before it, so that no task is long enough to be felt.
_STAGES = (
    "engine.bots.player",
    "engine.coach.advice",
    "engine.coach.review",
    "app.ui.outlook",
    "app.control.coach",
    "app.control.dragging",
    "engine.history.files",
    "app.state.learning",
    "app.ui.panels.standings",
    "app.ui.learning.panels",
    "app.control.learning.finishes",
    "app.control.learning.learning",
    "app.control.remarks",
    "app.control.rooms.rooms",
    "app.control.late_features",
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
    for module in _STAGES:
        import_module(module)
        await services.clock.sleep(0)
    from app.control.rehearsal import rehearse

    game = tables.game.snapshot
    for _ in rehearse(services.device.display, game.rules.goal if game else "pot"):
        await services.clock.sleep(0)
