"""The trainer and the engine must agree on rules, features and play. These tests compile with numba."""

from random import Random

import numpy as np
import pytest

from engine.bots.evaluator import move_chances, waiting_chance
from engine.bots.levels import CHARACTERS, OPPONENTS
from engine.bots.network import Network
from engine.bots.player import HASTE, choose_move
from engine.rules import SEATS, legal_moves, play, shuffle_deal, start, winners
from engine.view import view_of
from tools.train import table as flat
from tools.train.__main__ import train
from tools.train.field import HARD, choose, new_players
from tools.train.judge import encode_move, encode_wait, judge, new_scenes
from tools.train.model import backward, export, forward, new_weights, random_weights


def both_games(hands):
    """Every position of some random hands, as the engine's state and as the trainer's table."""
    rng = Random(1)
    for number in range(hands):
        hand, table = start(shuffle_deal(number % SEATS, rng)), flat.new_tables(1)[0]
        table.cards = (*hand.hands, hand.widow)
        table[flat.WIDOW].dealer, table[flat.WIDOW].knocker = hand.deal.dealer, flat.NOBODY
        knocks = (0, 0.1, 0.3)[number % 3]
        yield hand, table
        while moves := legal_moves(hand):
            at = rng.choices((len(moves) - 1, len(moves) - 2, rng.randrange(len(moves) - 1)), (knocks, 0.1, 1))[0]
            hand = play(hand, moves[at])
            flat.play(table, at)
            yield hand, table


@pytest.fixture(scope="module")
def weights():
    """Random weights that the file format holds exactly, and large enough for any one wrong feature to show."""
    weights = random_weights(1)
    weights.first = np.rint(weights.first * 2048).clip(-127, 127) / 512
    weights.second = np.rint(weights.second * 2048) / 2048
    return weights


def test_rules_agree():
    for hand, table in both_games(150):
        assert flat.turn(table) == (flat.NOBODY if hand.turn is None else hand.turn)
        assert table.cards.tolist() == [list(cards) for cards in (*hand.hands, hand.widow)]
        if hand.turn is None:
            best = winners(hand)
            assert [flat.share(table, seat) for seat in range(SEATS)] == [(s in best) / len(best) for s in range(SEATS)]
        else:
            assert flat.move_count(table) == len(legal_moves(hand))


def test_features_agree(weights):
    network, scene, quick = Network(export(weights)), new_scenes(1)[0], np.zeros(27)

    def trainers(stage):
        return forward(weights[0], scene, scene.features, scene.count, stage)

    for number, (hand, table) in enumerate(both_games(18)):
        if hand.turn is None:
            continue
        field, view, waiter = number % 4, view_of(hand, hand.turn), (hand.turn + 1 + number % 3) % SEATS
        engines = list(move_chances(view, OPPONENTS[field], view.legal, network).values())
        judge(scene, table, weights[0], field, (1 << 27) - 1, quick)
        assert engines == pytest.approx(quick[: len(engines)].tolist(), abs=1e-5)
        at = number % len(engines)
        assert engines[at] == pytest.approx(trainers(encode_move(scene, table, field, at)), abs=1e-5)
        waiting = waiting_chance(view_of(hand, waiter), OPPONENTS[field], network)
        assert waiting == pytest.approx(trainers(encode_wait(scene, table, field, waiter)), abs=1e-5)


@pytest.mark.parametrize("layer", ["first", "second", "output"])
def test_the_gradient_matches_a_finite_difference(weights, layer):
    scene, features, slope, moved = new_scenes(1)[0], np.arange(0, 900, 9, np.uint16), new_weights(), new_weights()

    def logit(model):
        chance = forward(model[0], scene, features, len(features), 2)
        return np.log(chance / (1 - chance))

    before = logit(weights)
    backward(weights[0], slope[0], scene, features, len(features), 2, np.float32(1))
    moved[:] = weights
    moved[layer] += 0.001 * slope[layer] / np.square(slope[layer]).sum()
    assert logit(moved) - before == pytest.approx(0.001, rel=0.05)


def test_the_trainer_plays_hard_as_the_engine_does(weights, monkeypatch):
    network, scene, player = Network(export(weights)), new_scenes(1)[0], new_players()[0]
    monkeypatch.setattr("engine.bots.evaluator.trained_network", lambda: network)
    for number, (hand, table) in enumerate(both_games(9)):
        if hand.turn is not None:
            view, character = view_of(hand, hand.turn), CHARACTERS[number % 3]
            player.style, player.haste = HARD, HASTE[character]
            assert view.legal[choose(scene, table, weights[0], player)] == choose_move(
                view, "hard", Random(1), character
            )


def test_a_seed_decides_the_weights():
    first, again, other = (export(train(240, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert first != export(random_weights(1))
