"""Links as a room's panels show them."""

from app.browser import system
from app.browser.events import spawn
from app.browser.qr import qr_svg
from app.control.screen import Screen
from app.ui.panels.room import Shareable


class SharedLink:
    """A link whose QR code is drawn when it is first shown."""

    def __init__(self, screen: Screen, url: str) -> None:
        self._screen = screen
        self._link = Shareable(url, can_share=system.can_share())
        self._asked = False

    def shown(self) -> Shareable:
        if not self._asked:
            self._asked = True
            spawn(self._draw_code())
        return self._link

    async def _draw_code(self) -> None:
        self._link = self._link._replace(qr_html=await qr_svg(self._link.url))
        self._screen.redraw()
