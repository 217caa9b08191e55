"""Small pieces of HTML. Arguments named `text` or `label` are escaped; those named `html` are trusted."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import SUIT_LETTERS, SUIT_SYMBOLS

# The standard library's `html` package loads a large table of entities at import.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_CARD = re.compile(rf"(?:10|[2-9JQKA])([{SUIT_SYMBOLS}])")


def escape(text: object) -> str:
    return str(text).translate(_ESCAPES)


def prose(text: str) -> str:
    """Escaped text in which cards such as 9♠ stand out in their suit's colour."""
    return _CARD.sub(
        lambda card: f'<b class="mention {SUIT_LETTERS[SUIT_SYMBOLS.index(card[1])]}">{card[0]}</b>', escape(text)
    )


def icon(name: str, kind: str = "icon") -> str:
    return f'<svg class="{kind}" aria-hidden="true"><use href="#{name}"></use></svg>'


def button(label: str, action: str, argument: object = "", *, kind: str = "", attributes: str = "") -> str:
    """A button that runs the handler given to `Screen.on(action, ...)`."""
    return (
        f'<button type="button" class="button {kind}" data-do="{action}" data-with="{escape(argument)}" {attributes}>'
        f"{escape(label)}</button>"
    )


def icon_button(label: str, symbol: str, action: str) -> str:
    return (
        f'<button type="button" id="do-{action}" class="icon-button" data-do="{action}" aria-label="{label}" '
        f'title="{label}">{icon(symbol)}</button>'
    )


def button_row(*html: str) -> str:
    return f'<div class="button-row">{"".join(html)}</div>'


def text_box(label: str, name: str, text: str, attributes: str = "") -> str:
    return (
        f'<label class="field"><span>{label}</span>'
        f'<input type="text" id="{name}" name="{name}" value="{escape(text)}" {attributes}></label>'
    )


def switch(label: str, note: str, action: str, argument: str, *, on: bool) -> str:
    return (
        f'<button type="button" role="switch" class="switch" id="{action}-{argument}" data-do="{action}" '
        f'data-with="{argument}" aria-checked="{str(on).lower()}" aria-labelledby="label-{argument}" '
        f'aria-describedby="note-{argument}"><span><b id="label-{argument}">{label}</b>'
        f'<small id="note-{argument}">{note}</small></span><i></i></button>'
    )


def choices(legend: str, action: str, options: Iterable[tuple[str, str]], chosen: str, *, enabled: bool = True) -> str:
    """A row of radio buttons from (value, label) pairs."""
    radios = "".join(
        f'<label><input type="radio" id="{action}-{value}" name="{action}" value="{value}" data-change="{action}"'
        f"{' checked' if value == chosen else ''}{'' if enabled else ' disabled'}><span>{escape(label)}</span></label>"
        for value, label in options
    )
    return f'<fieldset class="choices"><legend>{legend}</legend><div>{radios}</div></fieldset>'


def panel(title: str, html: str, *, name: str = "panel", close: str = 'data-do="close-panel"') -> str:
    return (
        f'<div class="panel-head"><h2 id="{name}-title">{escape(title)}</h2>'
        f'<button type="button" id="{name}-close" class="icon-button" {close} aria-label="Close">{icon("close")}'
        f'</button></div><div class="panel-body" id="{name}-body" role="group" aria-label="Contents" tabindex="0">'
        f"{html}</div>"
    )


class Notice(NamedTuple):
    """A message that stays above the table until it is dealt with."""

    text: str
    buttons_html: str = ""
    dismissible: bool = True
