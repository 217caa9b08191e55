import json
from pathlib import Path

import pytest

from app.ui.settings import Settings
from engine.record import write_record
from engine.room import saves
from engine.room.saves import DamagedSaveError, NewerSaveError, read_game, read_room, read_save, read_visit

FIXTURES = Path(__file__).parent / "fixtures"


def fixture(name):
    return (FIXTURES / f"{name}-format-1.json").read_text("utf-8").strip()


def test_a_solo_save_of_format_1_opens_whole():
    content = json.loads(fixture("solo"))["content"]
    game = read_game(fixture("solo"))
    assert write_record(game.table.hand) == content["record"]
    assert (list(game.table.chips), game.level, game.match.length) == (content["chips"], "hard", 8)
    assert write_record(game.parked.table.hand) == content["parked"]["record"]
    assert read_game(saves.write_game(game)) == game


def test_a_room_a_visit_and_settings_of_format_1_open_whole():
    room, visit = read_room(fixture("room")), read_visit(fixture("visit"))
    assert room.secret == json.loads(fixture("room"))["content"]["secret"]
    assert room.game.players[visit.standing.seat].token == visit.token
    assert visit.standing.people == ("Host", "Zoë", None, None)
    assert read_room(saves.write_room(room)) == room
    assert read_save(fixture("settings"), Settings) == Settings(speed="instant", four_colours=True, newcomer=False)


@pytest.mark.parametrize(
    "change",
    [{"chips": [1, 2, 3, 4]}, {"level": "brutal"}, {"bot_moves": [99]}, {"record": {}}, {"players": []}, {"extra": 1}],
    ids=lambda change: next(iter(change)),
)
def test_a_save_that_cannot_be_true_is_damaged(change):
    save = json.loads(fixture("solo"))
    save["content"] |= change
    with pytest.raises(DamagedSaveError) as caught:
        read_game(json.dumps(save))
    assert not isinstance(caught.value, NewerSaveError)


def test_a_save_cut_anywhere_is_damaged():
    text = fixture("solo")
    for length in range(len(text)):
        with pytest.raises(DamagedSaveError):
            read_game(text[:length])


def test_a_bottomless_save_is_damaged():
    with pytest.raises(DamagedSaveError):
        read_game('{"content":' + "[" * 100_000)


def test_a_later_format_is_told_from_damage():
    with pytest.raises(NewerSaveError):
        read_game('{"format": 2, "anything": []}')
