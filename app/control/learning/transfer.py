"""The history out to a file and in from one. Each returns a sentence that says how it went."""

from collections.abc import Callable
from datetime import UTC, datetime

from app.browser import system
from app.browser.history import StoreError
from app.browser.history_file import PickedFile
from app.browser.timers import today
from app.control.learning.keeper import Keeper
from app.control.learning.study import in_slices
from app.ui.learning.words import counted
from engine.history.entry import read_summary, write_entry
from engine.history.files import FileError, check_size, read_file, write_files

_PROGRESS_EVERY = 500  # hands


async def export_history(keeper: Keeper) -> str:
    lines: dict[str, tuple[datetime, str]] = {}
    async for page in keeper.pages():
        lines |= {key: (hand.played, text) for key, text in page.items() if (hand := read_summary(text))}
    for part, text in enumerate(write_files(text for _, text in sorted(lines.values())), 1):
        system.download(f"whiskey-poker-{today()}{f'-part-{part}' if part > 1 else ''}.jsonl", text)
    return f"Exported {counted(len(lines), 'hand')}."


async def import_history(keeper: Keeper, file: PickedFile, progress: Callable[[str], None]) -> str:
    """Raises `FileError` with nothing imported: the whole file is checked before any of it is stored."""
    check_size(file.size)
    content = await file.read()
    if content is None:
        raise FileError("That file could not be opened.")
    texts: dict[str, str] = {}
    async for entry in in_slices(read_file(content, datetime.now(UTC))):
        texts.setdefault(entry.key, write_entry(entry))
        if len(texts) % _PROGRESS_EVERY == 0:
            progress(f"Checked {counted(len(texts), 'hand')}…")
    try:
        added = await keeper.add_all(texts)
    except StoreError:
        raise FileError("This browser’s storage is full or blocked.") from None
    if not added:
        return "Nothing new: you already have every hand in that file."
    return f"Imported {counted(added, 'hand')}." + (
        f" You already had the other {len(texts) - added:,}." if added < len(texts) else ""
    )
