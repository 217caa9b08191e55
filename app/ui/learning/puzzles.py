"""The puzzles' front door, and what the coach says of an answer."""

from app.ui.learning.words import counted
from app.ui.markup import button, button_row, panel
from app.ui.words import move_label
from engine.coach.advice import percent
from engine.coach.review import Decision
from engine.history.puzzles import solves


def puzzles_panel(*, waiting: int, solved: int, ungraded: int) -> str:
    lead = f"{counted(waiting, 'puzzle')} to solve." if waiting else "All solved." if solved else "No puzzles yet."
    start = button("Start", "next-puzzle", kind="primary") if waiting else button("Back to my game", "close-panel")
    tally = f'<p class="quiet">Solved so far: {solved:,}.</p>' if solved else ""
    more = f'<p class="quiet">{counted(ungraded, "hand")} to grade: open Statistics to go on.</p>' if ungraded else ""
    return panel(
        "Puzzles",
        f'<p class="lead"><b>{lead}</b></p><p>Your mistakes come back here, costliest first. You get the same cards '
        f"at the same moment, with no chips at stake. Find a better move and the puzzle is solved.</p>"
        f"{tally}{more}{button_row(start)}",
    )


def puzzle_verdict(answer: Decision) -> str:
    mark, advice = answer.mark, answer.advice
    best = f"“{move_label(advice.best, answer.view)}”"
    if answer.move == advice.best:
        return f"Solved! That is the best move, at {percent(mark.best)}. {advice.reason}"
    if solves(mark):
        return f"Solved! That wins {percent(mark.played)}, about as good as {best}."
    return f"Not quite: that wins {percent(mark.played)}. The best move was {best}, at {percent(mark.best)}."
