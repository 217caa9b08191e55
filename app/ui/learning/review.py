"""The review of one hand."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from app.ui.learning.board import board
from app.ui.learning.charts import Chart
from app.ui.learning.words import counted, verdict
from app.ui.markup import button, button_row, escape, panel, prose, switch
from app.ui.words import deed, move_label, outcome, signed
from engine.coach.advice import percent
from engine.coach.review import Decision, Mark, split
from engine.history.entry import Entry
from engine.rules import ANTE, POT, SEATS, Hand
from engine.view import view_of

Origin = Literal["table", "history", "link"]


class Review(NamedTuple):
    entry: Entry
    positions: Sequence[Hand]
    decisions: Mapping[int, Decision]
    step: int  # the number of the move about to be made; one past the last is the showdown
    all_cards: bool = False
    origin: Origin = "table"

    @property
    def mine(self) -> bool:
        return self.origin != "link"

    @property
    def whose(self) -> str:
        return "Your" if self.mine else "Their"

    @property
    def names(self) -> tuple[str, ...]:
        player = "You" if self.mine else "Your friend"
        return tuple(player if seat == self.entry.seat else name for seat, name in enumerate(self.entry.names))

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    @property
    def marks(self) -> list[Mark]:
        return [decision.mark for decision in self.decisions.values()]


def review_panel(review: Review) -> str:
    entry, step = review.entry, review.step
    coming = review.positions[-1].plays[step] if step < review.last else None
    cards = board(review.positions[step], coming, entry.seat, review.names, all_cards=review.all_cards)
    note = f"Grades use only what {'you' if review.mine else 'they'} could see."
    actions = button_row(button("Try again", "try-again", kind="primary"), button("Share", "share-hand"))
    back = button_row(button("Back to statistics", "back-to-statistics")) if review.origin == "history" else ""
    return panel(
        "Review" if review.mine else "Shared hand",
        f'<div class="review" id="review"><div class="replay">{_chart(review)}{cards}{_stepper(review)}</div>'
        f'<div><div class="comment" id="review-comment" aria-live="polite">{_comment(review)}</div>{actions}'
        f"{switch('Show everyone’s cards', note, 'review-cards', 'everyone', on=review.all_cards)}"
        f"{_moves(review)}{_luck_and_skill(review)}{back}</div></div>",
    )


def grade_badge(mark: Mark) -> str:
    return f'<span class="grade {mark.grade}">{mark.grade.title()}</span>'


def _chart(review: Review) -> str:
    marks, result = review.marks, review.entry.won / POT
    chart = Chart(0, review.last, 0, 1)
    points = [(mark.number, chance) for mark in marks for chance in (mark.best, mark.played)]
    told = "".join(f"{percent(mark.played)} after move {mark.number + 1}, " for mark in marks)
    title = f"{review.whose} chance of winning"
    return f'<p class="chart-title">{title}</p>' + chart.draw(
        f"{title}: {told}{percent(result)} of the pot at the showdown.",
        chart.upright(review.step, 0, 1, "cursor"),
        chart.rule(1, "100%") + chart.rule(1 / SEATS, "25%", "even") + chart.rule(0, "0%"),
        chart.line([*points, (review.last, result)]),
        *(chart.upright(mark.number, mark.best, mark.played, f"drop {mark.grade}") for mark in marks),
        *(chart.dot(mark.number, mark.played, mark.grade) for mark in marks),
        chart.dot(review.last, result, "end"),
    )


def _stepper(review: Review) -> str:
    def arrow(label: str, step: int) -> str:
        off = str(not 0 <= step <= review.last).lower()
        return button(label, "review-step", step, attributes=f'id="review-{label.lower()}" aria-disabled="{off}"')

    where = "Showdown" if review.step == review.last else f"Move {review.step + 1} of {review.last}"
    return (
        f'<div class="stepper">{arrow("Back", review.step - 1)}<span id="review-place">{where}</span>'
        f"{arrow('Next', review.step + 1)}</div>"
    )


def _comment(review: Review) -> str:
    view = view_of(review.positions[-1], review.entry.seat)
    if review.step == review.last and view.showdown:
        line = outcome(view, view.showdown, review.names)  # which takes the view's seat for "you"
        return f"<p>{prose(line.replace('Your friend win ', 'Your friend wins '))}</p>"
    decision = review.decisions.get(review.step)
    if decision is None:
        seat = view.plays[review.step].seat
        who = "A bot, standing in," if seat == view.seat else f"<bdi>{escape(review.names[seat])}</bdi>"
        return f"<p>{who} {prose(deed(view, review.step, in_full=True))}.</p>"
    mark, advice = decision.mark, decision.advice
    played = (
        f"<p>{grade_badge(mark)} <b>{prose(move_label(decision.move, decision.view))}</b>: "
        f"{escape(percent(mark.played))} to win.</p>"
    )
    if decision.move == advice.best:
        return f"{played}<p>{prose(advice.reason)}</p>"
    opening = {"best": "Just as good", "good": "A shade better"}.get(mark.grade, "Better")
    return (
        f"{played}<p>{opening}: <b>{prose(move_label(advice.best, decision.view))}</b>, "
        f"{escape(percent(mark.best))}. {prose(advice.reason)}</p>"
    )


def _moves(review: Review) -> str:
    rows = "".join(
        f'<li><button type="button" id="review-move-{number}" data-do="review-jump" data-with="{number}" '
        f'aria-current="{"step" if number == review.step else "false"}">{grade_badge(decision.mark)}'
        f"<span>{prose(move_label(decision.move, decision.view))}</span>"
        f"<small>{_change(decision.mark)}</small></button></li>"
        for number, decision in review.decisions.items()
    )
    summary = prose(verdict(review.decisions.values(), review.entry.won, mine=review.mine))
    return f"<h3>{review.whose} moves</h3><p>{summary}</p>" + (f'<ol class="rows">{rows}</ol>' if rows else "")


def _change(mark: Mark) -> str:
    best, played = percent(mark.best), percent(mark.played)
    return escape(played if best == played or mark.grade == "best" else f"{best} to {played}")


def _luck_and_skill(review: Review) -> str:
    luck, skill = split(review.entry.won, review.marks)
    whose = review.whose.lower()
    cost = f"The chances {whose} moves gave up are worth about {counted(-skill, 'chip')}."
    fortune = "were kind" if luck > 0 else "were unkind" if luck < 0 else "evened out"
    rows = (
        ("Skill", cost if skill else f"{review.whose} moves gave up next to nothing.", skill),
        ("Luck", f"The cards and the other players’ moves {fortune}.", luck),
        ("Result", f"Chips won, less the {ANTE} paid to play.", luck + skill),
    )
    body = "".join(
        f'<tr><th scope="row">{name}<small>{note}</small></th><td>{signed(chips)}</td></tr>'
        for name, note, chips in rows
    )
    return f'<h3>Luck and skill</h3><table class="figures split" id="split"><tbody>{body}</tbody></table>'
