"""The address bar, the tab, the clipboard, the share sheet and downloads."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from app.browser.events import plain
from app.browser.timers import Timer


def address() -> str:
    return str(js.location.href)


def set_address(url: str) -> None:
    js.history.replaceState(None, "", url)


def reload() -> None:
    js.location.reload()


def is_localhost() -> bool:
    host = str(js.location.hostname)
    return host in ("localhost", "[::1]") or host.startswith("127.") or host.endswith(".localhost")


def is_hidden() -> bool:
    return bool(js.document.hidden)


def set_title(title: str) -> None:
    if js.document.title != title:
        js.document.title = title


async def copy(text: str) -> bool:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share(url: str) -> None:
    with suppress(JsException):  # closing the sheet rejects
        await js.navigator.share(plain({"title": "Whiskey Poker", "url": url}))


def download(file_name: str, text: str) -> None:
    link = js.document.createElement("a")
    url = js.URL.createObjectURL(js.Blob.new(js.Array.of(text), plain({"type": "text/plain"})))
    link.href, link.download = url, file_name
    link.click()
    Timer().start(60, lambda: js.URL.revokeObjectURL(url))
