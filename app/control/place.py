"""Where the player is: in the solo game, hosting a room, or visiting one."""

from collections.abc import Callable
from typing import NamedTuple

from app.control.preferences import Preferences
from app.control.saves import Saves
from app.control.screen import Screen
from app.control.sessions import Listener, Session
from engine.room.messages import Request, Snapshot


class Surroundings(NamedTuple):
    """What every place needs from the rest of the page."""

    screen: Screen
    saves: Saves
    preferences: Preferences
    listener: Listener
    go: Callable[[str], None]  # to the place that an address names


class Place:
    """By itself, a place with no table: it shows a fixed cover."""

    session: Session | None = None
    private = False  # nobody else can sit here

    def __init__(self, cover_html: str | None = None) -> None:
        self._cover_html = cover_html

    @property
    def snapshot(self) -> Snapshot | None:
        return self.session.client.snapshot if self.session else None

    def request(self, request: Request) -> None:
        if self.session:
            self.session.request(request)

    def cover(self) -> str | None:
        """HTML to show in the table's place."""
        return self._cover_html

    def open(self) -> None:
        """Start playing. Reports may reach the listener from now on."""

    def show_friends(self) -> None:
        """Answer the Play with friends button."""

    def close(self) -> None:
        """Stop all timers and connections."""
