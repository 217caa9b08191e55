"""Winning chances and the best move, from one seat's view."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.bots.levels import CHARACTERS, Opponents
from engine.bots.player import choose_move
from engine.hands import category, strength
from engine.rules import Move, exchange
from engine.view import View


class Advice(NamedTuple):
    best: Move
    chances: dict[Move, float]
    near_equal: tuple[Move, ...]
    reason: str


def advise(view: View, opponents: Opponents, names: Sequence[str] = ("You", *CHARACTERS)) -> Advice:
    kept = {move: exchange(view.cards, view.widow or view.cards, move)[0] for move in view.legal}
    chances = {move: (category(strength(cards)) + 1) / 10 for move, cards in kept.items()}
    return Advice(choose_move(view, "hard", Random(0)), chances, (), "Makes the best hand on offer.")


def keep_chance(view: View, opponents: Opponents) -> float:
    return (category(strength(view.cards)) + 1) / 10


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%.

    >>> [percent(chance) for chance in (0.0, 0.004, 0.41, 0.996, 1.0)]
    ['0%', '<1%', '41%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"
