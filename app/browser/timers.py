"""Clocks and timers."""

from collections.abc import Callable
from itertools import count

import js
from pyodide.ffi import create_proxy

from app.browser.events import guarded

_due: dict[int, Callable[[], object]] = {}
_tickets = count()


def _fire(ticket: int) -> None:
    if callback := _due.pop(ticket, None):
        callback()


# One proxy serves every timer: a proxy each would have to be destroyed on every path, or leak.
_FIRE = create_proxy(guarded(_fire))


class Timer:
    """At most one pending call. Starting it again replaces the last."""

    def __init__(self) -> None:
        self._ticket = -1

    def start(self, seconds: float, callback: Callable[[], object]) -> None:
        self.cancel()
        self._ticket = next(_tickets)
        _due[self._ticket] = callback
        js.setTimeout(_FIRE, seconds * 1000, self._ticket)

    def repeat(self, seconds: float, callback: Callable[[float], object]) -> None:
        """Call back again and again, with the seconds that really passed."""
        began = js.performance.now()

        def beat() -> None:
            self.repeat(seconds, callback)
            callback((js.performance.now() - began) / 1000)

        self.start(seconds, beat)

    def cancel(self) -> None:
        _due.pop(self._ticket, None)


class Soon:
    """Runs a callback once before the next paint, however often it is asked."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        self._asked = False
        self._proxy = create_proxy(guarded(self._run))

    def __call__(self) -> None:
        if not self._asked:
            self._asked = True
            js.queueMicrotask(self._proxy)

    def _run(self) -> None:
        self._asked = False
        self._callback()


class NextFrame:
    """At most one pending call, made just before the next frame is painted."""

    def __init__(self) -> None:
        self._callback: Callable[[], object] | None = None
        self._proxy = create_proxy(guarded(self._run))

    def start(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        js.requestAnimationFrame(self._proxy)

    def cancel(self) -> None:
        self._callback = None

    def _run(self, _time: float) -> None:
        callback, self._callback = self._callback, None
        if callback:
            callback()


def today() -> str:
    """The local date, as YYYY-MM-DD."""
    now = js.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"
