"""Says when the game is ready to play offline, and offers an update between hands."""

from app.browser import shell
from app.browser.events import guarded
from app.control.screen import Screen
from app.control.stage import Stage
from app.ui.markup import Notice, button

_UPDATE = Notice("A new version is ready. Your game carries over.", button("Update", "update", kind="primary"))


class Offline:
    def __init__(self, screen: Screen, stage: Stage) -> None:
        self._screen, self._stage = screen, stage
        self._status = shell.Status(offline_ready=False, update_waiting=False)
        self._offered_after: str | None = None
        shell.watch(guarded(self._changed))
        stage.watchers.append(lambda _: self._offer_update())
        screen.on("update", lambda _: shell.apply_update())

    @property
    def ready(self) -> bool:
        return self._status.offline_ready

    def _changed(self, status: shell.Status) -> None:
        if status.offline_ready and not self.ready:
            self._screen.toast("Ready to play offline.")
        self._status = status
        self._offer_update()
        self._screen.redraw()

    def _offer_update(self) -> None:
        snapshot = self._stage.place.snapshot
        hand_id = snapshot.hand_id if snapshot else ""
        if snapshot and not snapshot.view.showdown:
            self._screen.dismiss("update")
        elif self._status.update_waiting and hand_id != self._offered_after:
            self._offered_after = hand_id
            self._screen.notify("update", _UPDATE)
