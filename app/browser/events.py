"""Every way the browser calls into Python. An exception in any of them reaches one error handler."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy

_error_handlers: list[Callable[[Exception], None]] = []
_tasks: set["asyncio.Task[None]"] = set()


def on_error(handler: Callable[[Exception], None]) -> None:
    _error_handlers.append(handler)


def _report(error: Exception) -> None:
    import traceback

    js.console.error("".join(traceback.format_exception(error)))
    for handler in _error_handlers:
        handler(error)


def guarded(callback: Callable[..., object]) -> Callable[..., None]:
    def run(*arguments: object) -> None:
        try:
            callback(*arguments)
        except Exception as error:
            _report(error)

    return run


def spawn(work: Coroutine[Any, Any, None]) -> None:
    async def run() -> None:
        try:
            await work
        except Exception as error:
            _report(error)

    task = asyncio.ensure_future(run())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def listen(target: Any, event: str, callback: Callable[[Any], object]) -> None:
    """Bind for the life of the page, so only on things that last as long."""
    target.addEventListener(event, create_proxy(guarded(callback)))


def listen_to_window(event: str, callback: Callable[[Any], object]) -> None:
    listen(js.window, event, callback)


def plain(value: object) -> Any:
    """A JavaScript copy of JSON-like data, in one crossing."""
    return js.JSON.parse(json.dumps(value))
