"""Small SVG charts. Places are percentages, so a chart stretches while its text and dots keep their size."""

from collections.abc import Iterable
from typing import NamedTuple

from app.ui.markup import escape

Point = tuple[float, float]


class Chart(NamedTuple):
    """The range of each axis."""

    left: float
    right: float
    low: float
    high: float

    def draw(self, description: str, *marks_html: str) -> str:
        return (
            f'<div class="chart"><svg role="img" aria-label="{escape(description)}">{"".join(marks_html)}</svg></div>'
        )

    def rule(self, value: float, label: str, kind: str = "") -> str:
        y = self._y(value)
        return (
            f'<line class="rule {kind}" x1="0" x2="100%" y1="{y}%" y2="{y}%"></line>'
            f'<text x="-7" y="{y}%" dy="4" text-anchor="end">{escape(label)}</text>'
        )

    def ends(self, first: str, last: str) -> str:
        return (
            f'<text y="100%" dy="17">{escape(first)}</text>'
            f'<text x="100%" y="100%" dy="17" text-anchor="end">{escape(last)}</text>'
        )

    def line(self, points: Iterable[Point]) -> str:
        places = " ".join(f"{self._x(x)},{self._y(y)}" for x, y in points)
        return f'<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="{places}"></polyline></svg>'

    def upright(self, x: float, start: float, end: float, kind: str) -> str:
        at = self._x(x)
        return f'<line class="{kind}" x1="{at}%" x2="{at}%" y1="{self._y(start)}%" y2="{self._y(end)}%"></line>'

    def dot(self, x: float, y: float, kind: str = "") -> str:
        return f'<circle class="{kind}" cx="{self._x(x)}%" cy="{self._y(y)}%" r="4.5"></circle>'

    def _x(self, value: float) -> float:
        return round(100 * (value - self.left) / (self.right - self.left), 1)

    def _y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 1)
