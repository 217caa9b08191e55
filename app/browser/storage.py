"""Texts in localStorage, under this copy's path. What the browser will not store is held in memory instead."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from app.browser.events import listen_to_window
from app.browser.shell import scope

_PREFIX = f"whiskey-poker:{scope()}:"
_unsaved: dict[str, str] = {}


def read(name: str) -> str | None:
    if name in _unsaved:
        return _unsaved[name]
    try:
        text = js.localStorage.getItem(_PREFIX + name)
    except (JsException, AttributeError):  # blocked storage throws, or is missing altogether
        return None
    return text if isinstance(text, str) else None


def write(name: str, text: str) -> bool:
    """False if the text will not outlast this page."""
    try:
        js.localStorage.setItem(_PREFIX + name, text)
    except (JsException, AttributeError):
        _unsaved[name] = text
        return False
    _unsaved.pop(name, None)
    return True


def remove(name: str) -> None:
    _unsaved.pop(name, None)
    if read(name) is not None:
        js.localStorage.removeItem(_PREFIX + name)


def names() -> list[str]:
    try:
        keys = list(js.Object.keys(js.localStorage))
    except (JsException, AttributeError):
        keys = []
    return sorted({*_unsaved, *(key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX))})


def watch(callback: Callable[[str], None]) -> None:
    """Hear the name of each text that another tab changes."""

    def changed(event: Any) -> None:
        if isinstance(event.key, str) and event.key.startswith(_PREFIX):
            callback(event.key.removeprefix(_PREFIX))

    listen_to_window("storage", changed)
