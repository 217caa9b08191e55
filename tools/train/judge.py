"""The engine's evaluator on flat memory: the same features from the same functions, gathered by compiled loops."""

import numpy as np

from engine.bots.cardsets import ALL_CARDS, card_set, count_of, rank_counts, suit_count
from engine.bots.features import (
    DONE,
    FACE_DOWN,
    HOLDING,
    KNOCKED,
    PLAYING,
    hand_features,
    opponent_features,
    prospect_features,
    rank_features,
    rival_features,
    suit_features,
    table_features,
)
from engine.bots.network import WIDE
from engine.bots.reading import FINISHED, likely_with, role_of, size_up
from engine.bots.styles import FACE_UP_MOVES, TAKE_AT
from engine.rules import MOVE_CAP, SEATS
from tools.train.compiled import Data, compiled, records
from tools.train.model import LAYERS, MOST_FEATURES, add_rows, finish
from tools.train.table import NOBODY, WIDOW, best_with, exchange, move_count, strength, turn

_SPLITS = 17 * 6  # each rank and suit, by how many of it the hand holds
_SCENE = [
    *LAYERS,
    ("shared", np.float32, WIDE),
    ("split_totals", np.float32, (_SPLITS, WIDE)),
    ("split_ready", np.uint8, _SPLITS),
    ("splits", np.uint16, 18),
    ("features", np.uint16, MOST_FEATURES),
    ("rivals", np.int64, 3),
    ("offers", np.int64, (3, 52)),
    ("strengths", np.int64, FACE_UP_MOVES),
    ("dice", np.float64, FACE_UP_MOVES),
    ("chances", np.float64, FACE_UP_MOVES),
    *((name, np.int64) for name in ("count", "seat", "field", "made", "wait", "movers", "slips", "unseen", "taken")),
]


def new_scenes(count: int) -> Data:
    """Scratch memory, each for judging one position."""
    return records(_SCENE, count)


@compiled
def _push(scene: Data, features: tuple[int, ...]) -> None:
    for feature in features:
        scene.features[scene.count] = feature
        scene.count += 1


@compiled
def _set_scene(scene: Data, table: Data, seat: int, field: int, made: int, knocker: int) -> None:
    """Size up the opponents as `seat` sees them once `made` moves are made, and list their features."""
    middle = table[WIDOW]
    to_act = (middle.dealer + 1 + made) % SEATS
    seen = card_set(table[seat].cards) | (card_set(middle.cards) if middle.face_up else 0)
    for other in range(SEATS):
        seen |= table[other].known
    scene.seat, scene.field, scene.made, scene.wait = seat, field, made, (seat - to_act) % SEATS
    scene.unseen = rank_counts(ALL_CARDS ^ seen)
    scene.count = scene.movers = scene.slips = scene.taken = order = 0
    for step in range(SEATS):
        other = (to_act + step) % SEATS
        if other == seat:
            continue
        rival = table[other]
        role = FINISHED if knocker == NOBODY and made >= MOVE_CAP else role_of(other, to_act, knocker, order)
        size_up(rival, role, scene.unseen)
        if rival.shown == 5:
            rival.likely = strength(rival.cards)
        for at in range(10):
            card = table[seat].cards[at] if at < 5 else middle.cards[at - 5]
            if role >= FINISHED:
                scene.offers[order, card] = rival.likely
            else:
                scene.offers[order, card] = (
                    best_with(rival.cards, card) if rival.shown == 5 else likely_with(rival, card)
                )
        scene.rivals[order] = other
        scene.movers += role < FINISHED
        scene.slips += rival.slips
        scene.taken |= rival.known
        _push(scene, opponent_features(rival, field, scene.unseen))
        order += 1


@compiled
def _push_split(scene: Data, table: Data, group: int, mine: int, middle: int) -> None:
    a, b, c = table[scene.rivals[0]], table[scene.rivals[1]], table[scene.rivals[2]]
    if group < 13:
        _push(scene, rank_features(group, mine, middle, count_of(scene.unseen, group), a, b, c))
    else:
        _push(scene, suit_features(group - 13, mine, middle, a, b, c))


@compiled
def _split(cards: int, group: int) -> int:
    """How many of `cards` are in a group: one of the 13 ranks, or else a suit."""
    return count_of(rank_counts(cards), group) if group < 13 else suit_count(cards, group - 13)


@compiled
def _push_outcome(scene: Data, table: Data, stage: int, held: int, lying: int) -> None:
    """The features of the hand and the widow as wholes. `held` or `lying` is empty when those cards are face down."""
    cards, widow = table[scene.seat].cards, table[WIDOW].cards
    mine = strength(cards) if held else FACE_DOWN
    middle = strength(widow) if lying else FACE_DOWN
    _push(scene, table_features(stage, scene.field, scene.made, scene.wait, scene.movers, scene.slips))
    _push(scene, hand_features(stage, scene.field, scene.made, scene.movers, mine, middle, held))
    for order in range(3):
        rival = table[scene.rivals[order]]
        offer = rival.likely
        if lying:
            for at in range(5):
                offer = max(offer, scene.offers[order, widow[at]])
        _push(scene, rival_features(rival, mine, offer))
    if stage == PLAYING and held and lying:
        best = second = safe = mine
        for at in range(5):
            value = best_with(cards, widow[at])
            best, second = max(best, value), max(second, min(best, value))
            if not scene.taken >> (widow[at] & ~3) & 15:
                safe = max(safe, value)
        _push(scene, prospect_features(mine, best, second, safe))


@compiled
def _push_all(scene: Data, table: Data, stage: int, held: int, lying: int) -> None:
    for group in range(17):
        if group >= 13 or _split(held | lying, group):
            _push_split(scene, table, group, _split(held, group), _split(lying, group))
    _push_outcome(scene, table, stage, held, lying)


@compiled
def _stage_after(table: Data, move: int) -> int:
    if table[WIDOW].knocker != NOBODY:
        return DONE
    if move == move_count(table) - 1:
        return KNOCKED
    return DONE if table[WIDOW].made + 1 >= MOVE_CAP else PLAYING


@compiled
def _set_scene_after(scene: Data, table: Data, field: int, stage: int) -> None:
    knocker = turn(table) if stage == KNOCKED else table[WIDOW].knocker
    _set_scene(scene, table, turn(table), field, table[WIDOW].made + 1, knocker)


@compiled
def encode_move(scene: Data, table: Data, field: int, move: int) -> int:
    """List in `scene.features` the position after a move, as the mover foresees it, and return its stage."""
    stage, face_up = _stage_after(table, move), table[WIDOW].face_up
    _set_scene_after(scene, table, field, stage)
    cards, widow = table[scene.seat].cards, table[WIDOW].cards
    exchange(cards, widow, move, face_up)
    held = card_set(cards) if face_up or move != TAKE_AT else 0
    lying = card_set(widow) if face_up or move == TAKE_AT else 0
    _push_all(scene, table, stage, held, lying)
    exchange(cards, widow, move, face_up)
    return stage


@compiled
def encode_wait(scene: Data, table: Data, field: int, seat: int) -> int:
    """Like `encode_move`, for a seat that keeps its hand while another is to act."""
    middle = table[WIDOW]
    stage = HOLDING if middle.knocker == NOBODY else KNOCKED if middle.knocker == seat else DONE
    _set_scene(scene, table, seat, field, middle.made, middle.knocker)
    _push_all(scene, table, stage, card_set(table[seat].cards), card_set(middle.cards) if middle.face_up else 0)
    return stage


@compiled
def _total_listed(total: Data, scene: Data, weights: Data) -> None:
    total[:] = 0
    add_rows(total, weights.first, scene.features, scene.count)


@compiled
def judge(scene: Data, table: Data, weights: Data, field: int, moves: int, chances: Data) -> None:
    """Fill in the chance of each move whose bit is set. It equals `encode_move` and `forward`, but shares the work."""
    if not table[WIDOW].face_up or table[WIDOW].made + 1 == MOVE_CAP:
        for move in range(move_count(table)):
            stage = encode_move(scene, table, field, move)
            _total_listed(scene.wide, scene, weights)
            chances[move] = finish(weights, scene, stage)
        return
    _set_scene_after(scene, table, field, _stage_after(table, 0))
    _total_listed(scene.shared, scene, weights)
    scene.split_ready[:] = False
    cards, widow = table[scene.seat].cards, table[WIDOW].cards
    pool = card_set(cards) | card_set(widow)
    for move in range(FACE_UP_MOVES):
        if not moves >> move & 1:
            continue
        exchange(cards, widow, move, table[WIDOW].face_up)
        held, splits = card_set(cards), 0
        for group in range(17):
            if group >= 13 or pool >> 4 * group & 15:
                split = group * 6 + _split(held, group)
                if not scene.split_ready[split]:
                    scene.count, scene.split_ready[split] = 0, True
                    _push_split(scene, table, group, _split(held, group), _split(pool ^ held, group))
                    _total_listed(scene.split_totals[split], scene, weights)
                scene.splits[splits] = split
                splits += 1
        stage, scene.count = _stage_after(table, move), 0
        _push_outcome(scene, table, stage, held, pool ^ held)
        exchange(cards, widow, move, table[WIDOW].face_up)
        for unit in range(WIDE):
            scene.wide[unit] = scene.shared[unit]
        add_rows(scene.wide, scene.split_totals, scene.splits, splits)
        add_rows(scene.wide, weights.first, scene.features, scene.count)
        chances[move] = finish(weights, scene, stage)
