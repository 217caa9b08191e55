"""Which past mistakes come back as puzzles."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.coach.review import MISTAKE, SLIP, Mark
from engine.history.entry import Summary


class Puzzle(NamedTuple):
    hand: Summary
    mark: Mark


def open_puzzles(hands: Iterable[Summary]) -> list[Puzzle]:
    """The mistakes and blunders not yet put right, costliest first."""
    puzzles = (
        Puzzle(hand, mark)
        for hand in hands
        for mark in hand.marks or ()
        if mark.loss >= MISTAKE and mark.number not in hand.solved
    )
    return sorted(puzzles, key=lambda puzzle: puzzle.mark.loss, reverse=True)


def solves(answer: Mark) -> bool:
    """A move about as good as the best one counts, since the coach cannot tell them apart for sure."""
    return answer.loss < SLIP
