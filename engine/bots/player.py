"""A computer player's choice of move."""

from random import Random

from engine.bots.levels import Character, Level
from engine.hands import HIGH_CARD, STRAIGHT, category, strength
from engine.rules import KNOCK, PASS, TAKE, Move, exchange
from engine.view import View


def choose_move(view: View, level: Level, rng: Random, character: Character | None = None) -> Move:
    """The move of the seat to act. Without a character, the level's middle temperament plays."""
    mine, widow = strength(view.cards), view.widow
    if widow is None:
        return TAKE if category(mine) == HIGH_CARD else PASS
    value, best = max((strength(exchange(view.cards, widow, move)[0]), move) for move in view.legal)
    return KNOCK if category(mine) >= max(STRAIGHT, category(value)) else best
