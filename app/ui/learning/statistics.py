"""The figures in the statistics panel."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from app.ui.learning.charts import Chart
from app.ui.learning.words import COMPANY, counted
from app.ui.markup import choices, panel
from app.ui.words import signed
from engine.hands import CATEGORY_NAMES
from engine.history.entry import Summary
from engine.history.statistics import (
    BANDS,
    DEAL_ODDS,
    ENOUGH_HANDS,
    ENOUGH_IN_BAND,
    TREND_HANDS,
    Finding,
    Point,
    Statistics,
    Totals,
    Wins,
    deal_surprise,
    statistics,
    totals,
)

RARE = 0.01  # deals that a fair shuffle gives less often than this are called unusual

_WINS: dict[Finding, str] = {
    "too few": f"Too few hands to tell skill from luck: that takes at least {ENOUGH_HANDS}.",
    "below": "You win less often than bad luck would explain. Reviews and puzzles show where the chances go.",
    "as expected": "Your share is within that range.",
    "above": "You win more often than luck would explain.",
}
_PROMISES: dict[Finding, str] = {
    "too few": f"Too few hands to judge the coach: that takes at least {ENOUGH_HANDS}.",
    "below": "That is fewer than luck usually explains: the coach has been too hopeful.",
    "as expected": "Luck alone explains a gap that size.",
    "above": "That is more than luck usually explains: the coach has been too cautious.",
}


def statistics_panel(html: str) -> str:
    return panel("Statistics", f'<div class="statistics" id="statistics">{html}</div>')


def figures(hands: Sequence[Summary], shown: Sequence[Summary], level: str) -> str:
    """`shown` are those of `hands` at the chosen level."""
    if not hands:
        return '<p class="lead"><b>No hands yet.</b></p><p>Finish a hand and your results start to show here.</p>'
    chooser = choices("Opponents", "statistics-level", (("all", "All"), *COMPANY.items()), level)
    if not shown:
        return f"{chooser}<p>No hands against these opponents yet.</p>"
    found = statistics(shown)
    return (
        f"{chooser}{_headline(found.totals)}{_chips(found.chips)}{_losses(found)}"
        f"{_by_level(hands) if level == 'all' else ''}<h3>Is it rigged?</h3>{_deals(found.dealt)}{_promises(found)}"
    )


def _share(wins: Wins) -> str:
    return f"{wins.won / wins.hands:.0%}"


def _loss(loss: float | None) -> str:
    return "–" if loss is None else f"{loss:.1%}"


def _headline(total: Totals) -> str:
    wins = total.wins
    tiles = (
        ("Hands", f"{wins.hands:,}"),
        ("Won", _share(wins)),
        ("Chips", signed(total.chips)),
        ("Lost per move", _loss(total.loss)),
    )
    low, high = ((wins.expected + way * wins.margin) / wins.hands for way in (-1, 1))
    spread = "" if wins.finding == "too few" else f"Over this many hands, luck alone gives {low:.0%} to {high:.0%}. "
    return (
        f'<dl class="tiles">{"".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in tiles)}</dl>'
        f"<p>An even share of the pots is 25%. {spread}{_WINS[wins.finding]}</p>"
    )


def _chips(points: Sequence[Point]) -> str:
    hands, last = points[-1]
    low, high = (round(extreme(chips for _, chips in points)) for extreme in (min, max))
    chart = Chart(0, hands, low, max(high, low + 1))
    # A label too near zero's would print over it.
    rules = (chart.rule(chips, signed(chips)) for chips in (low, high) if abs(chips) > (high - low) / 7)
    return "<h3>Chips over time</h3>" + chart.draw(
        f"Chips over {counted(hands, 'hand')}: from 0 to {signed(round(last))}, "
        f"between about {signed(low)} and {signed(high)}.",
        *rules,
        chart.rule(0, "0", "even"),
        chart.line(points),
        chart.ends("Start", f"Hand {hands:,}"),
    )


def _losses(found: Statistics) -> str:
    points = found.losses
    heading = "<h3>Chance lost per move</h3><p>How much winning chance your average move gave up. Lower is better.</p>"
    if len(points) < 2:
        return f'{heading}<p class="quiet">Too few hands for a trend: it starts at {2 * TREND_HANDS} graded hands.</p>'
    (first, early), (last, late) = points[0], points[-1]
    top = max(0.01, *(loss for _, loss in points))
    chart = Chart(first, last, 0, top)
    return heading + chart.draw(
        f"Chance lost per move: {early:.1%} in the earliest hands, {late:.1%} in the latest, {top:.1%} at most.",
        chart.rule(top, f"{top:.1%}") + chart.rule(0, "0%"),
        chart.line(points),
        *(chart.dot(*point) for point in points),
        chart.ends(f"Hand {first:,}", f"Hand {last:,}"),
    )


def _table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>' for name, *cells in rows
    )
    return f'<table class="figures"><caption>{caption}</caption><thead><tr>{head}</tr></thead>{body}</table>'


def _by_level(hands: Sequence[Summary]) -> str:
    levels = {name: totals([hand for hand in hands if hand.opponents == level]) for level, name in COMPANY.items()}
    rows = (
        (name, f"{total.wins.hands:,}", _share(total.wins), signed(total.chips), _loss(total.loss))
        for name, total in levels.items()
        if total.wins.hands
    )
    return _table("By level", ("Level", "Hands", "Won", "Chips", "Lost per move"), rows)


def _deals(dealt: Sequence[int]) -> str:
    hands, surprise = sum(dealt), deal_surprise(dealt)
    if surprise is None:
        finding = f"Too few hands to judge the shuffle: that takes at least {ENOUGH_HANDS}."
    elif surprise < RARE:
        finding = "These deals are unusual: a fair shuffle strays this far less than one time in 100."
    else:
        finding = "Your deals look like those of a fair shuffle."
    rows = (
        (name, f"{count:,}", _expected(hands * odds))
        for name, count, odds in zip(CATEGORY_NAMES, dealt, DEAL_ODDS, strict=True)
    )
    return f"<p>{finding}</p>" + _table("The hands you were dealt", ("First five cards", "You", "Expected"), rows)


def _expected(count: float) -> str:
    return "under 0.1" if count < 0.1 else f"{count:,.{1 if count < 10 else 0}f}"


def _promises(found: Statistics) -> str:
    total = found.promises
    if not total.hands:
        return ""
    rows = (
        (
            f"{low * 100:.0f}–{high:.0%}",
            f"{band.hands:,}",
            f"{band.expected / band.hands:.0%}",
            _share(band) + ("*" if band.hands < ENOUGH_IN_BAND else ""),
        )
        for (low, high), band in zip(pairwise(BANDS), found.bands, strict=True)
        if band.hands
    )
    thin = any(0 < band.hands < ENOUGH_IN_BAND for band in found.bands)
    return (
        _table("The coach’s promises", ("Chance given", "Hands", "Promised", "Won"), rows)
        + (f'<p class="quiet footnote">* Under {ENOUGH_IN_BAND} hands: mostly luck.</p>' if thin else "")
        + f"<p>Going by your last move in each hand, the coach expected you to win {total.expected:,.1f} pots, "
        f"and you won {total.won:,.1f}. {_PROMISES[total.finding]}</p>"
    )
