"""Print the tables of docs/bots.md, and draw the calibration chart."""

import argparse
from pathlib import Path

from engine.bots.levels import CHARACTERS, LEVELS
from tools.arena import chart
from tools.arena.forecasts import KINDS, Forecast, gap, gather, skill
from tools.arena.matches import knocking, pace, play_match, pot_share
from tools.arena.players import STRANGERS, bot, regulars, steady

PARTS = ("strength", "table", "coach")


def _row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def report_strength(hands: int, seed: int) -> None:
    _heading("One seat against three", *(level.title() for level in LEVELS))
    for name, stranger in STRANGERS.items():
        _row(name, *(pot_share(play_match([bot(level), *[stranger] * 3], hands, seed), 0) for level in LEVELS))


def report_table(hands: int, seed: int) -> None:
    matches = {level.title(): play_match([steady, *regulars(level)], hands, seed) for level in LEVELS}
    _heading("Level", "Steady's pot share", "Open with a knock", "Reach the cap", "Moves a hand")
    for level, played in matches.items():
        _row(level, pot_share(played, 0), *pace(played))
    _heading("Level", "Player", "Pot share", "Is the knocker", "In round", "With a full house or better")
    for level, played in matches.items():
        for seat, character in enumerate(CHARACTERS, 1):
            _row(level, character, pot_share(played, seat), *knocking(played, seat))


def report_coach(hands: int, seed: int) -> str:
    def report(name: str, forecasts: dict[str, list[Forecast]]) -> dict[str, list[Forecast]]:
        _row(name, *(f"{100 * gap(forecasts[kind]):.1f} ({skill(forecasts[kind]):.2f})" for kind in KINDS))
        return forecasts

    _heading("Opponents", *KINDS)
    tables = {
        level.title(): report(f"Rosie, Dev and Mags, {level.title()}", gather(level, regulars(level), hands, seed))
        for level in LEVELS
    }
    unknown = [report(name, gather("unknown", [style] * 3, hands, seed)) for name, style in STRANGERS.items()]
    tables["Unknown"] = {kind: [each for forecasts in unknown for each in forecasts[kind]] for kind in KINDS}
    return chart.draw(tables)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument(
        "--hands", type=int, default=4000, help="in a match; half as many test the coach (default: 4000)"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="where `coach` draws its chart")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if not set(parts) <= set(PARTS) or options.hands < 8:
        parser.error(f"the parts are {', '.join(PARTS)}, and at least 8 hands are needed")
    if options.chart and ("coach" not in parts or options.chart.is_dir() or not options.chart.parent.is_dir()):
        parser.error("--chart needs the part `coach`, and a file in a folder that exists")
    if "strength" in parts:
        report_strength(options.hands, options.seed)
    if "table" in parts:
        report_table(options.hands, options.seed)
    if "coach" in parts:
        drawing = report_coach(options.hands // 2, options.seed)
        if options.chart:
            options.chart.write_text(drawing, "utf-8")


if __name__ == "__main__":
    main()
