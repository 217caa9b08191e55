"""The saved forms of a solo game, a hosted room and a guest's visit. docs/formats.md describes them."""

from random import Random
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct, json

from engine.bots.levels import Level
from engine.record import Record, read_record, write_record
from engine.room.decoding import decode
from engine.room.game import BySeat, Count, Game, Match, Player, Seat, Strict, first_deal, new_id
from engine.room.messages import Id, Name, Snapshot
from engine.rules import SEATS
from engine.table import Table, ante_up, balances

FORMAT = 1
_Content = TypeVar("_Content")


class DamagedSaveError(ValueError):
    """The text is not a save that any release wrote."""


class NewerSaveError(DamagedSaveError):
    """A later release wrote it."""


class _Save(Strict, Generic[_Content], frozen=True):
    format: int
    content: _Content


class _AnySave(Struct):
    format: int


def write_save(content: object) -> str:
    return json.encode(_Save(FORMAT, content)).decode()


def read_save(text: str, kind: type[_Content]) -> _Content:
    try:
        found = decode(text, _AnySave).format
        if found == FORMAT:
            save: _Save[_Content] = decode(text, _Save[kind])  # type: ignore[valid-type]
            return save.content
    except ValueError as error:
        raise DamagedSaveError(str(error)) from None
    raise (NewerSaveError if found > FORMAT else DamagedSaveError)(f"format {found}")


class _SavedGame(Strict, frozen=True):
    record: Record
    chips: BySeat
    loans: BySeat
    number: Count
    hand_id: Id
    version: Count
    level: Level
    owner: Seat
    players: Annotated[tuple[Player | None, ...], Meta(min_length=SEATS, max_length=SEATS)]
    removed: tuple[str, ...]
    bot_moves: tuple[Count, ...]
    match: Match | None
    parked: "_SavedGame | None"


class _SavedRoom(Strict, frozen=True):
    secret: str
    game: _SavedGame


class HostedRoom(NamedTuple):
    secret: str  # the key that proves this browser is the link's host
    game: Game


_KEPT_AS_THEY_ARE = ("hand_id", "version", "level", "owner", "players", "removed", "bot_moves", "match")


def _pack(game: Game) -> _SavedGame:
    table = game.table
    return _SavedGame(
        record=write_record(table.hand),
        chips=table.chips,
        loans=table.loans,
        number=table.number,
        parked=_pack(game.parked) if game.parked else None,
        **{field: getattr(game, field) for field in _KEPT_AS_THEY_ARE},
    )


def _unpack(saved: _SavedGame) -> Game:
    try:
        table = Table(saved.chips, saved.loans, saved.number, read_record(saved.record))
    except ValueError as error:
        raise DamagedSaveError(str(error)) from None
    if not balances(table.chips, table.loans, table.pot):
        raise DamagedSaveError("the chips do not add up")
    if any(number >= len(table.hand.plays) for number in saved.bot_moves):
        raise DamagedSaveError("a bot made a move that the hand does not hold")
    return Game(
        table=table,
        parked=_unpack(saved.parked) if saved.parked else None,
        **{field: getattr(saved, field) for field in _KEPT_AS_THEY_ARE},
    )


def write_game(game: Game) -> str:
    return write_save(_pack(game))


def read_game(text: str) -> Game:
    return _unpack(read_save(text, _SavedGame))


def write_room(room: HostedRoom) -> str:
    return write_save(_SavedRoom(room.secret, _pack(room.game)))


def read_room(text: str) -> HostedRoom:
    saved = read_save(text, _SavedRoom)
    return HostedRoom(saved.secret, _unpack(saved.game))


class Standing(Strict, frozen=True):
    """The table as a guest last saw it, an unfinished hand's antes returned: enough to host in the host's place."""

    seat: Seat
    chips: BySeat
    loans: BySeat
    people: Annotated[tuple[Name | None, ...], Meta(min_length=SEATS, max_length=SEATS)]
    number: Count  # of the next hand to play
    level: Level
    match: Match | None

    def __post_init__(self) -> None:
        if not balances(self.chips, self.loans, 0):
            raise ValueError("the chips do not add up")


class Visit(Strict, frozen=True):
    token: Id
    standing: Standing | None = None


def read_visit(text: str) -> Visit:
    return read_save(text, Visit)


def standing_of(snapshot: Snapshot) -> Standing:
    seats, match = snapshot.seats, snapshot.match
    return Standing(
        seat=snapshot.view.seat,
        chips=tuple(seat.chips + snapshot.pot // SEATS for seat in seats),
        loans=tuple(seat.loan for seat in seats),
        people=tuple(None if seat.presence == "bot" else seat.name for seat in seats),
        number=snapshot.number + (snapshot.view.turn is None),
        level=snapshot.level,
        match=None if match is None or match.over else match,
    )


def game_from(standing: Standing, rng: Random) -> Game:
    return Game(
        table=ante_up(first_deal(rng), standing.chips, standing.loans, standing.number),
        hand_id=new_id(rng),
        level=standing.level,
        owner=standing.seat,
        players=tuple(None if name is None else Player(name) for name in standing.people),
        match=standing.match,
    )
