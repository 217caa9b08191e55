"""Starting a game or a match, and a match's final standings."""

from app.ui.markup import button, button_row, escape, panel
from app.ui.scene import names_for
from app.ui.words import PLACES, listed, signed
from engine.room.game import Match
from engine.room.messages import Snapshot
from engine.rules import ANTE, SEATS


def new_game_panel(snapshot: Snapshot, *, daily: bool) -> str:
    match = snapshot.match
    if match is None:
        note = "Your endless game waits for you while you play a match."
    else:
        note = "This match is over." if match.over else "Any of these ends the match you are playing."
    options = [
        ("Match of 8 hands", "A quick one. Most chips at the end wins.", "start-match", "8"),
        ("Match of 20 hands", "More room for skill to tell.", "start-match", "20"),
        *([("Daily match", "Eight deals, the same for everyone today.", "start-daily", "")] if daily else []),
        *([("Back to the endless game", "Play on with no finish line.", "leave-match", "")] if match else []),
        ("New endless game", "Everyone goes back to 1,000 chips.", "ask-start-over", ""),
    ]
    rows = "".join(
        f"<li>{button(label, action, value)}<span>{about}</span></li>" for label, about, action, value in options
    )
    return panel("New game", f'<p>{note}</p><ul class="options">{rows}</ul>')


def start_over_panel() -> str:
    return panel(
        "Start over?",
        "<p>The hand in play is dropped and everyone goes back to 1,000 chips. Your statistics stay.</p>"
        + button_row(button("Keep playing", "close-panel"), button("Start over", "start-over", kind="primary")),
    )


def _net(match: Match) -> list[int]:
    return [sum(paid[seat] - ANTE for paid in match.results) for seat in range(SEATS)]


def _place(match: Match, seat: int) -> str:
    net = _net(match)
    return PLACES[sum(other > net[seat] for other in net)]


def standings_panel(snapshot: Snapshot, match: Match) -> str:
    names, net, me = names_for(snapshot), _net(match), snapshot.view.seat
    order = sorted(range(SEATS), key=lambda seat: (-net[seat], seat != me))
    leaders = [seat for seat in order if net[seat] == max(net)]
    verb = "share" if len(leaders) > 1 else "win" if leaders == [me] else "wins"
    rows = "".join(
        f'<tr class="{"me" if seat == me else ""}"><td>{_place(match, seat)}</td>'
        f'<th scope="row"><bdi>{escape(names[seat])}</bdi></th>'
        f"<td>{sum(paid[seat] > 0 for paid in match.results)}</td><td>{signed(net[seat])}</td></tr>"
        for seat in order
    )
    result = (
        f'<pre class="result">{escape(daily_result(match, me))}</pre>{button_row(button("Copy result", "copy-result"))}'
        if match.day
        else ""
    )
    back = button("Back to the endless game", "leave-match") if me == snapshot.owner else ""
    return panel(
        "Final standings",
        f'<p class="lead">{escape(listed(names[seat] for seat in leaders))} {verb} the match.</p>'
        f'<table class="standings"><thead><tr><th scope="col">Place</th><th scope="col">Player</th>'
        f'<th scope="col">Pots</th><th scope="col">Chips</th></tr></thead><tbody>{rows}</tbody></table>'
        f"{result}{button_row(button('Rematch', 'rematch', kind='primary'), back)}",
    )


def daily_result(match: Match, seat: int) -> str:
    pots = "".join("●" if paid[seat] else "○" for paid in match.results)
    return (
        f"Whiskey Poker daily {match.day}\n"
        f"{_place(match, seat)} of 4 on {match.level.title()}, {signed(_net(match)[seat])} chips\n{pots}"
    )
