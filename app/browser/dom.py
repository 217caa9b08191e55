"""The document: where HTML is put, and how taps and keys become named actions."""

from collections.abc import Callable
from typing import Any

import js

from app.browser.events import listen, plain
from app.browser.shell import morph

ANNOUNCEMENTS_KEPT = 6
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -5, "ArrowDown": 5}


def by_id(name: str) -> Any:
    """The element, or something false."""
    return js.document.getElementById(name)


def _add(tag: str, **attributes: str) -> Any:
    element = js.document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    js.document.body.append(element)
    return element


def _focus(name: str) -> None:
    if element := by_id(name):
        element.focus(plain({"preventScroll": True}))


def set_mode(name: str, *, on: bool) -> None:
    js.document.documentElement.classList.toggle(name, on)


class Region:
    """An element whose children follow a string of HTML."""

    def __init__(self, element: Any, refuge: str) -> None:
        """When a redraw removes the focused element, focus goes to the element with the id `refuge`."""
        self.element = element
        self._refuge = refuge
        self._html: str | None = None

    def show(self, html: str) -> None:
        if html == self._html:
            return
        self._html = html
        focused = js.document.activeElement
        had_focus = self.element.contains(focused)
        if had_focus and focused.id and f'id="{focused.id}"' not in html:
            # Removing the focused element would make the browser lay out the half-changed page.
            _focus(self._refuge)
        morph(self.element, html)
        if had_focus and not self.element.contains(js.document.activeElement):
            _focus(focused.id if by_id(focused.id) else self._refuge)


class Dialog(Region):
    def __init__(self, on_close: Callable[[], None]) -> None:
        self._dialog = _add("dialog", id="panel", class_="panel", aria_labelledby="panel-title")
        # Redraws touch only this child, so that a toast beside it stays.
        super().__init__(self._dialog.appendChild(js.document.createElement("div")), "panel-body")
        self.element.className = "panel-frame"
        # The event comes late: by then another panel may have opened.
        listen(self._dialog, "close", lambda _: None if self._dialog.open else on_close())
        listen(self._dialog, "click", lambda event: self.close() if event.target == self._dialog else None)

    def open(self) -> None:
        if not self._dialog.open:
            self._dialog.showModal()

    def scroll_to_top(self) -> None:
        if body := by_id("panel-body"):
            body.scrollTop = 0

    def close(self) -> None:
        self._dialog.close()


class Voice:
    """Passing messages: spoken by a screen reader, or shown for a moment."""

    def __init__(self) -> None:
        self._spoken = _add("div", id="announcer", class_="spoken", role="log", aria_live="polite")
        self._toast = _add("div", id="toast", role="status")

    def announce(self, text: str) -> None:
        line = js.document.createElement("p")
        line.textContent = text
        self._spoken.append(line)
        if self._spoken.childElementCount > ANNOUNCEMENTS_KEPT:
            self._spoken.firstElementChild.remove()

    def toast(self, text: str) -> None:
        # An open dialog is above everything else, and makes the rest inert.
        (js.document.querySelector("dialog[open]") or js.document.body).append(self._toast)
        self._toast.textContent = text

    def clear_toast(self) -> None:
        self._toast.textContent = ""
        js.document.body.append(self._toast)


def route_input(dispatch: Callable[[str, str], None]) -> None:
    """Call `dispatch(action, argument)` for `data-do` clicks, `data-change` edits, `data-submit` forms and Escape."""

    def click(event: Any) -> None:
        if target := event.target.closest("[data-do]:not([aria-disabled=true])"):
            dispatch(target.getAttribute("data-do"), target.getAttribute("data-with") or "")
        elif event.target.matches("[data-select]"):
            event.target.select()

    def change(event: Any) -> None:
        if action := event.target.getAttribute("data-change"):
            dispatch(action, event.target.value)

    def submit(event: Any) -> None:
        event.preventDefault()
        if action := event.target.getAttribute("data-submit"):
            dispatch(action, event.target.querySelector("input").value)

    def key(event: Any) -> None:
        name = getattr(event, "key", "")  # autofill sends key events without one
        if js.document.querySelector("dialog[open]"):
            return
        if name == "Escape":
            dispatch("escape", "")
        elif name in _ARROWS:
            _step_among_cards(event, _ARROWS[name])
        elif name == "Enter" and event.repeat:
            event.preventDefault()

    for kind, handler in (("click", click), ("change", change), ("submit", submit), ("keydown", key)):
        listen(js.document, kind, handler)


def _step_among_cards(event: Any, step: int) -> None:
    cards = list(js.document.querySelectorAll(".cards button"))
    if event.target in cards:
        cards[(cards.index(event.target) + step) % len(cards)].focus()
    elif cards and event.target.id == "prompt":
        cards[-5].focus()
    else:
        return
    event.preventDefault()
