"""The calibration chart, as SVG: a panel for each kind of forecast, and a line for each table."""

from collections.abc import Iterator, Mapping, Sequence

from tools.arena.forecasts import KINDS, Forecast, bands

_COLOURS = ("#009e73", "#0072b2", "#d55e00", "#555555")
_SIDE, _STEP, _LEFT, _TOP = 180, 225, 60, 30
_SMALLEST_BAND = 50  # forecasts; fewer would only draw noise


def draw(tables: Mapping[str, Mapping[str, Sequence[Forecast]]]) -> str:
    width, height = _LEFT + _STEP * len(KINDS) - 20, _TOP + _SIDE + 75
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        ' font-family="sans-serif" font-size="12" text-anchor="middle">',
        "<title>The chance the coach promised, against the share of the pot then won</title>",
        f'<rect width="{width}" height="{height}" fill="white"/>',
        f'<text transform="translate(16 {_TOP + _SIDE // 2}) rotate(-90)">Won</text>',
    ]
    for column, kind in enumerate(KINDS):
        parts += [f'<g transform="translate({_LEFT + column * _STEP} {_TOP})">', *_axes(kind)]
        for colour, forecasts in zip(_COLOURS, tables.values(), strict=True):
            shown = [band for band in bands(forecasts[kind]) if band.size >= _SMALLEST_BAND]
            points = " ".join(f"{band.promised * _SIDE:.0f},{(1 - band.won) * _SIDE:.0f}" for band in shown)
            parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="1.6"/>')
        parts.append("</g>")
    for column, (colour, name) in enumerate(zip(_COLOURS, tables, strict=True)):
        x, y = width // 2 - 220 + column * 120, height - 14
        parts.append(f'<path d="M{x} {y - 4}h22" stroke="{colour}" stroke-width="3"/>')
        parts.append(f'<text x="{x + 28}" y="{y}" text-anchor="start">{name}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _axes(title: str) -> Iterator[str]:
    yield f'<text x="{_SIDE // 2}" y="-10" font-weight="bold">{title}</text>'
    yield f'<rect width="{_SIDE}" height="{_SIDE}" fill="none" stroke="#999"/>'
    yield f'<path d="M0 {_SIDE}L{_SIDE} 0" stroke="#999" stroke-dasharray="3 3"/>'
    yield f'<text x="{_SIDE // 2}" y="{_SIDE + 33}">Promised</text>'
    for tick in (0, 50, 100):
        at = tick * _SIDE // 100
        yield f'<text x="{at}" y="{_SIDE + 16}">{tick}%</text>'
        yield f'<text x="-4" y="{_SIDE - at + 4}" text-anchor="end">{tick}%</text>'
