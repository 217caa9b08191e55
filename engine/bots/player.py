"""A computer player's choice of move."""

from random import Random

from engine.bots import styles
from engine.bots.evaluator import move_chances, moves_last, strengths_after
from engine.bots.levels import Character, Level
from engine.rules import KNOCK, MOVE_CAP, SEATS, IllegalMoveError, Move
from engine.view import View

HASTE: dict[Character | None, int] = {"Rosie": 1, "Dev": 0, "Mags": -1, None: 0}


def choose_move(view: View, level: Level, rng: Random, character: Character | None = None) -> Move:
    """The move of the seat to act. Without a character, the level's middle temperament plays."""
    if not view.legal:
        raise IllegalMoveError("it is not this seat's turn")
    made, strengths, haste = len(view.plays), strengths_after(view), HASTE[character]
    last_turn = view.knocker is not None or made >= MOVE_CAP - SEATS
    dice = [rng.random() for _ in view.legal]
    if level == "easy":
        return view.legal[styles.easy_choice(view.cards, view.widow or (), strengths, dice, last_turn, haste)]
    if moves_last(view):
        return KNOCK if strengths[-1] == max(strengths) else view.legal[strengths.index(max(strengths))]

    limit, misjudges = (styles.KNOCK_AT, 0) if level == "hard" else (styles.NORMAL_CANDIDATES, styles.NORMAL_MISJUDGES)
    weighed = styles.candidates(strengths, made, last_turn, limit)
    places = {move: at for at, move in enumerate(view.legal) if weighed >> at & 1}
    appeals = {}
    for move, chance in move_chances(view, "unknown", places).items():
        appeals[move] = styles.appeal(chance, strengths[places[move]], dice[places[move]], misjudges)
        if move == KNOCK and view.knocker is None:
            appeals[move] += styles.knock_appeal(chance, made, haste)
    return max(appeals, key=appeals.__getitem__)
