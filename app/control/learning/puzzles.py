"""Past mistakes, set again on the table."""

from functools import cache

from msgspec.structs import replace

from app.browser.events import spawn
from app.control.learning.keeper import Keeper
from app.control.practice import Exercise, Practice
from app.control.screen import Screen
from app.ui.learning.puzzles import puzzle_verdict, puzzles_panel
from app.ui.markup import button, panel
from engine.coach.review import judge, positions
from engine.history.puzzles import Puzzle, open_puzzles, solves
from engine.rules import Move

ROUND = 50  # puzzles lined up at a time


class Puzzles:
    def __init__(self, screen: Screen, keeper: Keeper, practice: Practice) -> None:
        self._screen, self._keeper, self._practice = screen, keeper, practice
        self._waiting: list[Puzzle] = []
        self._html = ""
        screen.on("next-puzzle", lambda _: spawn(self._start_next()))

    def open(self) -> None:
        self._html = panel("Puzzles", '<p role="status">Looking through your hands…</p>')
        self._screen.open_panel(lambda: self._html)
        spawn(self._load())

    async def _load(self) -> None:
        hands, _ = await self._keeper.summaries()
        puzzles = open_puzzles(hands)
        self._waiting = puzzles[:ROUND]
        self._html = puzzles_panel(
            waiting=len(puzzles),
            solved=sum(len(hand.solved) for hand in hands),
            ungraded=sum(hand.marks is None for hand in hands),
        )
        self._screen.redraw()

    async def _start_next(self) -> None:
        puzzle = self._waiting.pop(0) if self._waiting else None
        entry = await self._keeper.entry(puzzle.hand.key) if puzzle else None
        if puzzle is None or entry is None:
            self._practice.end()
            self.open()
            return
        number, hand = puzzle.mark.number, entry.replay()
        position = positions(hand)[number]
        asked = judge(position, hand.plays[number].move, entry.opponents, entry.names)

        @cache  # asked at every redraw
        def answer(move: Move) -> str:
            decision = asked._replace(move=move)
            if solves(decision.mark):
                spawn(self._keeper.change(entry.key, lambda old: replace(old, solved=tuple({*old.solved, number}))))
            return puzzle_verdict(decision)

        onward = button("Next puzzle", "next-puzzle")
        self._practice.start(Exercise(position, entry.seat, entry.level, "Puzzle", onward, answer))
