"""The review panel, trying a hand again, and hands that arrive as links."""

from datetime import UTC, datetime
from typing import Any

from app.browser import dom, system
from app.browser.events import listen_to_window, spawn
from app.browser.shell import site_url
from app.control.learning.study import Study
from app.control.practice import Exercise, Practice
from app.control.screen import Screen
from app.ui.learning.review import Origin, Review, review_panel
from app.ui.learning.sharing import bad_link_panel, share_panel, shared_hand_panel
from app.ui.markup import button, panel
from engine.coach.review import SLIP, costliest, own_moves
from engine.history.links import HandLinkError, hand_link, read_hand_link

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class Reviewing:
    _study: Study  # set before any of the actions below can be on the screen

    def __init__(self, screen: Screen, practice: Practice) -> None:
        self._screen, self._practice = screen, practice
        self._origin: Origin = "table"
        self._step: int | None = None  # None until the player picks one
        self._all_cards = False
        screen.on("review-step", lambda step: self._go_to(int(step)))
        screen.on("review-jump", lambda step: self._jump_to(int(step)))
        screen.on("review-cards", lambda _: self._turn_cards())
        screen.on("back-to-review", lambda _: self._show())
        screen.on("try-again", lambda _: self._try_again())
        screen.on("try-deal", lambda _: self._try_deal())
        screen.on("share-hand", lambda _: self._share())
        listen_to_window("keydown", self._press)

    def open(self, study: Study, origin: Origin = "table") -> None:
        self._take_up(study, origin)
        self._show()

    def open_link(self, address: str) -> None:
        try:
            entry = read_hand_link(address, datetime.now(UTC))
        except HandLinkError as error:
            html = bad_link_panel(str(error))
        else:
            self._take_up(Study(entry), "link")
            html = shared_hand_panel()
        self._screen.open_panel(lambda: html)

    def _take_up(self, study: Study, origin: Origin) -> None:
        self._practice.end()  # its way back would now lead to another hand
        self._study, self._origin, self._step, self._all_cards = study, origin, None, False

    def _show(self) -> None:
        async def finish() -> None:
            await self._study.finish()
            self._screen.redraw()

        self._screen.open_panel(self._panel)
        if not self._study.done:
            spawn(finish())

    def _panel(self) -> str:
        study = self._study
        if not study.done:
            return panel("Review", '<p role="status">Looking over the moves…</p>')
        return review_panel(
            Review(study.entry, study.positions, study.decisions, self._at(), self._all_cards, self._origin)
        )

    def _turns(self) -> tuple[int, ...]:
        return own_moves(self._study.positions[-1], self._study.entry.seat)

    def _at(self) -> int:
        """A review opens on the move there is most to learn from."""
        if self._step is not None:
            return self._step
        worst = costliest(self._study.marks)
        return worst.number if worst and worst.loss >= SLIP else self._turns()[0]

    def _go_to(self, step: int) -> None:
        self._step = min(max(step, 0), len(self._study.positions) - 1)

    def _jump_to(self, step: int) -> None:
        """The list of moves is below the cards it changes, so they are brought back into sight."""
        self._go_to(step)
        self._show()

    def _press(self, event: Any) -> None:
        step = _ARROWS.get(getattr(event, "key", ""))
        if step and not (event.altKey or event.metaKey) and dom.by_id("review"):
            self._screen.dispatch("review-step", str(self._at() + step))

    def _turn_cards(self) -> None:
        self._all_cards = not self._all_cards

    def _try_again(self) -> None:
        """From the move shown, or the player's last one before it."""
        turns = self._turns()
        self._play_from(max((number for number in turns if number <= self._at()), default=turns[0]), "Practice hand")

    def _try_deal(self) -> None:
        self._play_from(0, "Shared deal")

    def _play_from(self, number: int, title: str) -> None:
        entry, back = self._study.entry, button("Review", "back-to-review")
        self._practice.start(Exercise(self._study.positions[number], entry.seat, entry.level, title, back))

    def _share(self) -> None:
        link = hand_link(site_url(), self._study.entry)
        self._screen.open_panel(lambda: share_panel(link, can_share=system.can_share()))
