"""The coach's strip under the table."""

from itertools import dropwhile

from app.ui.markup import escape, icon, prose
from app.ui.scene import Scene
from app.ui.words import move_label
from engine.coach.advice import percent


def coach(scene: Scene) -> str:
    if not (scene.settings.coach or scene.selection.show_best or scene.coach_note):
        return ""
    html = f'<p class="advice">{prose(scene.coach_note)}</p>' if scene.coach_note else _advice(scene)
    meter = "" if scene.keep is None or scene.view.showdown else _meter(scene.keep)
    return f'<section class="coach" id="coach" aria-label="Coach">{meter}{html}</section>'


def _meter(keep: float) -> str:
    return (
        f'<p class="meter"><span>If kept, wins <b id="keep-chance">{escape(percent(keep))}</b></span>'
        f'<svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true"><rect class="track" y="2" '
        f'width="100" height="6"></rect><rect class="fill" y="2" width="{keep * 100:.1f}" height="6"></rect>'
        f'<rect class="even" x="24.3" width="1.4" height="10"></rect></svg><span>Even share 25%</span></p>'
    )


def _advice(scene: Scene) -> str:
    advice, view = scene.advice, scene.view
    if view.showdown:
        return '<p class="advice quiet">The hand is over.</p>'
    if scene.my_turn and advice is None:
        return ""
    if advice is None or not scene.my_turn:
        if view.seat in (play.seat for play in dropwhile(lambda play: play.move.kind != "knock", view.plays)):
            return '<p class="advice quiet">Your hand is final.</p>'
        return '<p class="advice quiet">The coach suggests a move on your turn.</p>'
    others = advice.near_equal
    close = ""
    if others:
        which = f"{move_label(others[0], view)} is" if len(others) == 1 else f"{len(others)} others are"
        close = f' <span class="quiet">{prose(which)} near-equal.</span>'
    return (
        f'<p class="advice"><b class="best-move">{icon("star")}<span class="spoken">Best move: </span>'
        f"{prose(move_label(advice.best, view))}: {escape(percent(advice.chances[advice.best]))}.</b> "
        f"{prose(advice.reason)}{close}</p>"
    )
