"""The statistics panel: the figures, past hands, and the history's way in and out."""

from time import monotonic

from app.browser import dom
from app.browser.events import spawn
from app.browser.history import StoreError
from app.browser.history_file import PickedFile, take_file
from app.control.learning.keeper import Keeper
from app.control.learning.reviewing import Reviewing
from app.control.learning.study import Study
from app.control.learning.transfer import export_history, import_history
from app.control.screen import Screen
from app.ui.learning.history import Message, erase_panel, grading_progress, keeping, past_hands
from app.ui.learning.statistics import figures, statistics_panel
from engine.history.entry import Summary
from engine.history.files import FileError

BEHIND_PLAY = 0.2  # seconds between positions, when grading goes on with the panel closed
PROGRESS_SECONDS = 0.5


class Records:
    def __init__(self, screen: Screen, keeper: Keeper, reviewing: Reviewing) -> None:
        self._screen, self._keeper, self._reviewing = screen, keeper, reviewing
        self._hands: list[Summary] | None = None  # None while loading
        self._unreadable = 0
        self._level = "all"
        self._shown: list[Summary] = []
        self._figures_html = ""
        self._page = 0
        self._message = Message()
        self._ungraded: list[str] = []
        self._graded = 0
        self._grading = False
        screen.on("statistics-level", self._choose_level)
        screen.on("statistics-page", self._turn_page)
        screen.on("back-to-statistics", lambda _: screen.open_panel(self._panel))
        screen.on("review-past", lambda key: spawn(self._review(key)))
        screen.on("export-history", lambda _: spawn(self._export()))
        screen.on("import-history", lambda _: spawn(self._import(take_file("import-history"))))
        screen.on("ask-erase-history", lambda _: screen.open_panel(erase_panel))
        screen.on("erase-history", lambda _: spawn(self._erase()))

    def open(self) -> None:
        self._hands, self._message, self._page = None, Message(), 0
        self._screen.open_panel(self._panel)
        spawn(self._load())

    def _panel(self) -> str:
        if self._hands is None:
            return statistics_panel('<p role="status">Adding up your hands…</p>')
        return statistics_panel(
            grading_progress(self._graded, len(self._ungraded) if self._grading else 0)
            + self._figures_html
            + past_hands(self._shown, self._page)
            + keeping(self._message, len(self._hands), self._unreadable, failing=self._keeper.failing)
        )

    async def _load(self) -> None:
        self._hands, self._unreadable = await self._keeper.summaries()
        self._add_up()
        self._ungraded = [hand.key for hand in self._hands if hand.marks is None]
        self._screen.redraw()
        if self._ungraded and not self._grading:
            self._grading, self._graded = True, 0
            spawn(self._grade())

    def _add_up(self) -> None:
        hands = self._hands or []
        self._shown = [hand for hand in hands if self._level in ("all", hand.opponents)]
        self._figures_html = figures(hands, self._shown, self._level)

    def _choose_level(self, level: str) -> None:
        self._level, self._page = level, 0
        self._add_up()

    def _turn_page(self, page: str) -> None:
        self._page = int(page)

    async def _grade(self) -> None:
        """Newest first. What a closed page leaves undone is taken up when the panel next opens."""
        drawn = monotonic()
        try:
            while self._ungraded:
                if entry := await self._keeper.entry(self._ungraded.pop()):
                    study = Study(entry)
                    await study.finish(0 if _is_open() else BEHIND_PLAY)
                    await self._keeper.mark(study)
                self._graded += 1
                if _is_open() and monotonic() - drawn > PROGRESS_SECONDS:
                    drawn = monotonic()
                    self._screen.redraw()
            if _is_open():
                await self._load()
        finally:
            self._grading = False

    async def _review(self, key: str) -> None:
        if entry := await self._keeper.entry(key):
            self._reviewing.open(Study(entry), "history")
        else:
            self._screen.toast("That hand is no longer stored.")

    def _say(self, text: str, *, bad: bool = False) -> None:
        self._message = Message(text, bad)
        self._screen.redraw()

    async def _export(self) -> None:
        self._say(await export_history(self._keeper))

    async def _import(self, file: PickedFile | None) -> None:
        if file is None:
            return
        self._say("Reading the file…")
        try:
            outcome = await import_history(self._keeper, file, self._say)
        except FileError as error:
            outcome = f"{error} Nothing was imported."
            self._say(outcome, bad=True)
        else:
            await self._load()
            self._say(outcome)
        # The figures that an import adds can push the message out of sight, or the panel may have been closed.
        if not (self._message.bad and _is_open()):
            self._screen.toast(outcome)

    async def _erase(self) -> None:
        try:
            await self._keeper.erase()
        except StoreError:
            self._screen.toast("The browser would not let the history be erased.")
        self.open()


def _is_open() -> bool:
    return bool(dom.by_id("statistics"))
