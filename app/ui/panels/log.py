"""The log of the hand."""

from collections.abc import Sequence

from app.ui.markup import panel, prose
from app.ui.words import outcome, story
from engine.view import View


def log_list(view: View, names: Sequence[str]) -> str:
    lines = [f"{names[view.dealer]} dealt.", *story(view, names)]
    if view.showdown:
        lines.append(outcome(view, view.showdown, names))
    return f'<ol class="log">{"".join(f"<li>{prose(line)}</li>" for line in lines)}</ol>'


def log_panel(view: View, names: Sequence[str]) -> str:
    return panel("Hand log", log_list(view, names))
