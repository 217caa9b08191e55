"""The file that the player picked."""

from typing import Any

from pyodide.ffi import JsException

from app.browser.dom import by_id


class PickedFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.size = int(file.size)

    async def read(self) -> bytes | None:
        """None if the file has gone or cannot be opened."""
        try:
            return bytes((await self._file.arrayBuffer()).to_bytes())
        except JsException:
            return None


def take_file(input_id: str) -> PickedFile | None:
    """Take the file from an input, which is emptied so that the same file can be picked again."""
    picker = by_id(input_id)
    file = picker.files.item(0)
    picker.value = ""
    return PickedFile(file) if file else None
