"""Playing hands to make lessons, and learning from them.

At each of its turns the learner tries a few moves on the same deal, and plays each on to its next turn. What it
thinks of its best move there, or its share at the showdown, is the lesson's target. The best of many estimates is
mostly too high, so the surprises of later turns echo back into the target too: this is TD(lambda).
"""

import numpy as np

from engine.bots.features import PLAYING
from engine.bots.styles import FACE_UP_MOVES
from engine.rules import SEATS
from tools.train.compiled import Data, compiled, records
from tools.train.field import choose, moves_last, roll, seat_players, strongest
from tools.train.judge import encode_move, encode_wait, judge
from tools.train.model import MOST_FEATURES, backward, forward
from tools.train.table import NOBODY, copy_table, deal, list_strengths, move_count, play, share, turn

TRIES = 4  # the best move, a knock, a runner-up and any move
PRESENT, BLANK, TABLES = TRIES, TRIES + 1, TRIES + 2  # places in `tables`, after one for each try
_EVERY_MOVE = (1 << FACE_UP_MOVES) - 1
_STRAYS = 0.12  # how often the hand goes on from a move other than the best, as a person's would
# The tries share one deal and so most of their luck. Discounting their common error sharpens the ranking of moves.
# Each takes its part by how much doubt its chance holds: an equal part would push hopeless moves down without end.
_COMMON_DISCOUNT = 0.7
_LAMBDA = 0.8
_LESSON = [
    ("features", np.uint16, (TRIES, MOST_FEATURES)),
    ("counts", np.int64, TRIES),
    ("stages", np.int64, TRIES),
    ("targets", np.float64, TRIES),
    ("echoes", np.float64, TRIES),  # how much of the next surprise goes into each target
    ("size", np.int64),
]
_NOTEBOOK = [
    ("chances", np.float64, (TRIES + 1, FACE_UP_MOVES)),
    ("tries", np.int64, TRIES),
    ("errors", np.float64, TRIES),
    ("doubts", np.float64, TRIES),
    ("deck", np.int64, 52),
    ("written", np.int64),
]


def new_lessons(count: int) -> Data:
    return records(_LESSON, count)


def new_notebook() -> Data:
    notebook = records(_NOTEBOOK, 1)[0]
    notebook.deck[:] = range(52)
    return notebook


@compiled
def seed_dice(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _next_lesson(lessons: Data, notebook: Data) -> Data:
    lesson = lessons[notebook.written % len(lessons)]
    notebook.written += 1
    lesson.size = 0
    lesson.echoes[:] = 0
    return lesson


@compiled
def _write(lesson: Data, scene: Data, stage: int) -> None:
    for at in range(scene.count):
        lesson.features[lesson.size, at] = scene.features[at]
    lesson.counts[lesson.size], lesson.stages[lesson.size] = scene.count, stage
    lesson.size += 1


@compiled
def _best(scene: Data, table: Data, chances: Data) -> int:
    if not moves_last(table):
        return _likeliest(table, chances, 0)
    list_strengths(table, scene.strengths)
    return strongest(scene.strengths)


@compiled
def _likeliest(table: Data, chances: Data, barred: int) -> int:
    best = -1
    for move in range(move_count(table)):
        if not barred >> move & 1 and (best < 0 or chances[move] > chances[best]):
            best = move
    return best


@compiled
def _list_tries(scene: Data, table: Data, chances: Data, tries: Data) -> int:
    count = move_count(table)
    tries[0] = _best(scene, table, chances)
    tries[1] = count - 1 if tries[0] != count - 1 else _likeliest(table, chances, 1 << tries[0])
    barred = 1 << tries[0] | 1 << tries[1]
    tries[2] = _likeliest(table, chances, barred)
    if count < TRIES:
        return count
    while roll(2) and barred | 1 << tries[2] != _EVERY_MOVE:
        barred |= 1 << tries[2]
        tries[2] = _likeliest(table, chances, barred)
    tries[3] = roll(count - 1)
    return TRIES


@compiled
def _play_on(
    scene: Data, table: Data, weights: Data, players: Data, seat: int, field: int, chances: Data, waiting: Data
) -> float:
    """Play to the seat's next turn and value it. One moment of the wait may go into the lesson `waiting`, if empty."""
    moment, watched = roll(SEATS - 1) if waiting.size == 0 else -1, False
    while turn(table) != NOBODY and turn(table) != seat:
        if moment == 0:
            _write(waiting, scene, encode_wait(scene, table, field, seat))
            watched = True
        moment -= 1
        play(table, choose(scene, table, weights, players[turn(table)]))
    if turn(table) == NOBODY:
        value = kept = share(table, seat)
    else:
        judge(scene, table, weights, field, _EVERY_MOVE, chances)
        value, kept = chances[_best(scene, table, chances)], chances[move_count(table) - 1]
    if watched:
        waiting.targets[0] = kept
    return value


@compiled
def _echo(lessons: Data, book: Data, since: int, lesson: Data) -> None:
    """Pass the surprise of the best move back to this hand's earlier lessons, and open `lesson` to later ones."""
    chances = book.chances[PRESENT]
    best = chances[book.tries[0]]
    for number in range(since, book.written):
        earlier = lessons[number % len(lessons)]
        for at in range(earlier.size):
            earlier.targets[at] += earlier.echoes[at] * (lesson.targets[0] - best)
            earlier.echoes[at] *= _LAMBDA
    # Every try that plays on hears the same echo, in proportion to its chance, so that the tries stay comparable.
    for at in range(lesson.size):
        if lesson.stages[at] == PLAYING:
            lesson.echoes[at] = _LAMBDA * chances[book.tries[at]] / max(best, 0.01)


@compiled
def play_hand(scene: Data, tables: Data, weights: Data, players: Data, field: int, lessons: Data, book: Data) -> None:
    table, seat, since = tables[PRESENT], roll(SEATS), book.written
    deal(table, tables[BLANK], book.deck)
    seat_players(players, seat, field)
    _play_on(scene, table, weights, players, seat, field, book.chances[PRESENT], _next_lesson(lessons, book))
    while turn(table) != NOBODY:
        count = _list_tries(scene, table, book.chances[PRESENT], book.tries)
        lesson, waiting, watched = _next_lesson(lessons, book), _next_lesson(lessons, book), roll(count)
        for at in range(count):
            _write(lesson, scene, encode_move(scene, table, field, book.tries[at]))
            copy_table(tables[at], table)
            play(tables[at], book.tries[at])
            spare = waiting if at == watched else lesson
            lesson.targets[at] = _play_on(scene, tables[at], weights, players, seat, field, book.chances[at], spare)
        _echo(lessons, book, since, lesson)
        onward = 2 + roll(count - 2) if np.random.random() < _STRAYS else 0
        copy_table(table, tables[onward])
        for move in range(FACE_UP_MOVES):
            book.chances[PRESENT, move] = book.chances[onward, move]


@compiled
def study(weights: Data, slope: Data, layers: Data, lessons: Data, book: Data, count: int) -> None:
    """Add up the cross-entropy gradient of `count` recent lessons, drawn at random."""
    for _ in range(count):
        lesson, common, doubt = lessons[roll(min(book.written, len(lessons)))], 0.0, 1e-6
        for at in range(lesson.size):
            chance = forward(weights, layers[at], lesson.features[at], lesson.counts[at], lesson.stages[at])
            book.errors[at], book.doubts[at] = chance - lesson.targets[at], chance * (1 - chance)
            common += book.errors[at]
            doubt += book.doubts[at]
        for at in range(lesson.size):
            error = np.float32(book.errors[at] - _COMMON_DISCOUNT * common * book.doubts[at] / doubt)
            backward(weights, slope, layers[at], lesson.features[at], lesson.counts[at], lesson.stages[at], error)
