"""Past hands, and taking the history elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from app.ui.learning.review import grade_badge
from app.ui.learning.words import COMPANY, NOT_SAVED, counted
from app.ui.markup import button, button_row, escape, panel
from app.ui.words import signed
from engine.coach.review import costliest
from engine.history.entry import Summary
from engine.history.files import FILE_LIMIT
from engine.rules import ANTE

PAGE = 8


class Message(NamedTuple):
    text: str = ""
    bad: bool = False


def grading_progress(done: int, left: int) -> str:
    if not left:
        return ""
    return (
        f'<p class="grading" id="grading">Grading your hands: {left:,} to go. You can play meanwhile.'
        f'<progress max="{done + left}" value="{done}" aria-label="Hands graded"></progress></p>'
    )


def past_hands(hands: Sequence[Summary], page: int) -> str:
    """Newest first, each a way into its review."""
    if not hands:
        return ""
    end = len(hands) - page * PAGE
    rows = "".join(_row(hands[index], index + 1) for index in reversed(range(max(end - PAGE, 0), end)))

    def turn(label: str, to: int, *, possible: bool) -> str:
        off = str(not possible).lower()
        return button(label, "statistics-page", to, attributes=f'id="hands-{label.lower()}" aria-disabled="{off}"')

    pager = button_row(turn("Newer", page - 1, possible=page > 0), turn("Older", page + 1, possible=end > PAGE))
    return (
        "<h3>Past hands</h3><p>Each is marked with its weakest move. Pick one to review it.</p>"
        f'<ol class="rows" id="past-hands">{rows}</ol>{pager if len(hands) > PAGE else ""}'
    )


def _row(hand: Summary, number: int) -> str:
    worst, day = costliest(hand.marks or ()), hand.played.astimezone()
    badge = grade_badge(worst) if worst else '<span class="grade none">No grade</span>'
    return (
        f'<li><button type="button" data-do="review-past" data-with="{escape(hand.key)}">{badge}'
        f"<span>Hand {number:,}<small>{day.day} {day:%b %Y}, {COMPANY[hand.opponents]}</small></span>"
        f'<b>{signed(hand.won - ANTE)}<span class="spoken"> chips</span></b></button></li>'
    )


def keeping(message: Message, hands: int, unreadable: int, *, failing: bool) -> str:
    warnings = [NOT_SAVED] * failing
    if unreadable:
        warnings.append(f"Left out: {counted(unreadable, 'stored hand')} that this version cannot read.")
    export = button("Export", "export-history") if hands else ""
    picker = (
        '<label class="button picker" id="import-label">Import'
        '<input type="file" id="import-history" data-change="import-history"></label>'
    )
    return (
        "<h3>Keep your history</h3>"
        + "".join(f'<p class="warning">{text}</p>' for text in warnings)
        + "<p>Your hands are stored in this browser only. Export them to keep a copy, or to import them on another "
        f"device (files up to {FILE_LIMIT // 1_000_000} MB).</p>"
        f'<p id="history-message" role="status" class="{"warning" if message.bad else "outcome"}">'
        f"{escape(message.text)}</p>"
        + button_row(export, picker, button("Erase", "ask-erase-history") if hands else "")
    )


def erase_panel() -> str:
    return panel(
        "Erase your history?",
        "<p>Your past hands, statistics and puzzles are erased for good. Your game and chips stay.</p>"
        + button_row(button("Keep it", "back-to-statistics", kind="primary"), button("Erase it", "erase-history")),
    )
