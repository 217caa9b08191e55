"""The buttons under the table. Pass and Next hand keep to the left and Knock to the right, so no slip knocks."""

from app.ui.felt import chance_tag
from app.ui.markup import button
from app.ui.scene import Scene
from app.ui.words import move_label
from engine.rules import Move


def actions(scene: Scene) -> str:
    return f'<div class="actions" id="actions">{_buttons(scene)}</div>'


def _buttons(scene: Scene) -> str:
    question = scene.selection.question
    if scene.view.showdown:
        return _after_the_hand(scene)
    if scene.live and scene.snapshot.me.presence == "idle":
        return _action(scene, "I’m back", "back", kind="primary")
    if not scene.my_turn:
        return ""
    if question is None:
        return "".join(_move(scene, move) for move in scene.view.legal if move.kind != "swap")
    if question.asker == "confirm":
        return _action(scene, "Cancel", "rethink") + _action(scene, "Confirm", "insist", kind="primary")
    return (
        _action(scene, "Rethink", "rethink")
        + _action(scene, "Show me", "show-best", kind="primary")
        + _action(scene, "Play anyway", "insist")
    )


def _after_the_hand(scene: Scene) -> str:
    match = scene.snapshot.match
    if scene.practice:
        return _action(scene, "Try again", "retry-practice") + _action(scene, "Done", "end-practice", kind="primary")
    if match and match.over:
        onward = _action(scene, "Final standings", "standings", kind="primary")
    elif scene.snapshot.me.ready or not scene.live:
        onward = '<div class="action"></div>'
    else:
        onward = _action(scene, "Next hand", "next-hand", kind="primary")
    return onward + _action(scene, "Review", "review")


def _move(scene: Scene, move: Move) -> str:
    best = scene.advice is not None and scene.advice.best == move
    label = move_label(move, scene.view)
    return _action(scene, label, "move", move.kind, kind="advised" if best else "", note_html=chance_tag(scene, move))


def _action(scene: Scene, label: str, action: str, argument: str = "", *, kind: str = "", note_html: str = "") -> str:
    name = argument or action
    attributes = f'id="act-{name}" aria-describedby="about-{name}" aria-disabled="{str(scene.settling).lower()}"'
    return (
        f'<div class="action" id="action-{name}">'
        f"{button(label, action, argument, kind=kind, attributes=attributes)}"
        f'<span class="about" id="about-{name}">{note_html}</span></div>'
    )
