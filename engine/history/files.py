"""The history file: hand records as JSON, one to a line. This is the one place that reads it."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import replace

from engine.bots.levels import Level, Opponents
from engine.cards import NotationError
from engine.coach.review import Mark, own_moves
from engine.history.entry import FORMAT, Entry, new_entry
from engine.record import read_record
from engine.room.game import Seat
from engine.room.names import clean_name
from engine.rules import SEATS

FILE_LIMIT = 32_000_000  # bytes
RECORD_LIMIT = 20_000  # characters; the longest hand needs under 2,000
DEPTH_LIMIT = 8

# Skipping these lets a JSON list of records, or two files joined end to end, read like plain lines.
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]\ufeff]*")
_Chance = Annotated[float, Meta(ge=0, le=1)]


class FileError(ValueError):
    """Its text is a sentence for the player, and names the line."""


class _Extras(Struct):
    """What a line may say besides the record. Whatever follows from the record is worked out again."""

    format: Literal[1] = 1
    seat: Seat = 0
    level: Level | None = None
    opponents: Opponents | None = None
    names: Annotated[list[str], Meta(min_length=SEATS, max_length=SEATS)] | None = None
    played: datetime | None = None
    bot_moves: tuple[int, ...] = ()
    marks: list[tuple[int, _Chance, _Chance]] | None = None
    solved: tuple[int, ...] = ()


_NEEDED = {
    "format": "the number 1",
    "seat": "a seat from 0 to 3",
    "level": "easy, normal or hard",
    "opponents": "easy, normal, hard or unknown",
    "names": "a list of four names",
    "played": "a time such as 2026-01-31T18:30:00Z",
    "bot_moves": "a list of move numbers",
    "marks": "a list of [move number, chance, chance]",
    "solved": "a list of move numbers",
}


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise FileError(f"That file is too large: the limit is {FILE_LIMIT // 1_000_000} MB.")


def write_files(lines: Iterable[str], limit: int = FILE_LIMIT) -> list[str]:
    """One text, or several if one would be too large to import."""
    files: list[list[str]] = [[]]
    size = 0
    for line in lines:
        length = len(line.encode()) + 1
        if size + length > limit:
            files.append([])
            size = 0
        files[-1].append(line + "\n")
        size += length
    return ["".join(file) for file in files]


def read_file(content: bytes, now: datetime) -> Iterator[Entry]:
    """Each hand in turn, so that the caller can pause. It raises `FileError` at the first bad line."""
    check_size(len(content))
    count = 0
    for count, (line, fields) in enumerate(_records(_text(content)), 1):
        try:
            # Hands without a time keep the file's order.
            yield _entry(fields, now + timedelta(microseconds=count))
        except NotationError as error:
            raise FileError(f"Line {line}: {error}.") from None
    if not count:
        raise FileError("That file holds no hands.")


def _text(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(f"Line {line}: this is not UTF-8 text. Choose a history file, saved as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _bracketed(depth: int) -> str:
    """A pattern for a JSON list or object with at most `depth` levels."""
    inner = f"|{_bracketed(depth - 1)}" if depth > 1 else ""
    return r'[\[{](?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"' + inner + r")*+[\]}]"


def _records(text: str) -> Iterator[tuple[int, dict[str, object]]]:
    # Marked out before it is decoded: in the browser, deeply nested JSON overflows the stack and kills Python.
    record = re.compile(_bracketed(DEPTH_LIMIT))
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        found = record.match(text, start, start + RECORD_LIMIT)
        try:
            fields = json.loads(found[0]) if found else None
        except ValueError:
            fields = None
        if not found or not isinstance(fields, dict):
            raise FileError(f"Line {line}: this is not a whole hand record. Check its quotes, commas and braces.")
        end = found.end()
        yield line, fields


def _entry(fields: dict[str, object], now: datetime) -> Entry:
    if isinstance(version := fields.get("format"), int) and version > FORMAT:
        raise NotationError("it comes from a newer version of the game, so update the game first")
    hand = read_record(fields)
    if hand.turn is not None:
        raise NotationError("the moves stop before the showdown")
    extras = _extras(fields)
    played = extras.played or now
    if not 1970 < played.year < 9999:
        raise NotationError("played: that date cannot be right")
    bot_moves = [number for number in own_moves(hand, extras.seat) if number in extras.bot_moves]
    level = extras.level or (extras.opponents if extras.opponents != "unknown" else None)
    entry = new_entry(
        hand,
        extras.seat,
        played=played if played.tzinfo else played.replace(tzinfo=UTC),
        level=level or "normal",
        opponents=extras.opponents or level or "unknown",
        names=extras.names and [_name(name, seat, extras.seat) for seat, name in enumerate(extras.names)],
        bot_moves=bot_moves,
    )
    own = own_moves(hand, extras.seat, bot_moves)
    if extras.marks is None or tuple(number for number, _, _ in extras.marks) != own:
        return entry  # marks for other moves are no use: the hand is graded afresh
    marks = tuple(Mark(*mark) for mark in extras.marks)
    return replace(entry, marks=marks, solved=tuple(number for number in own if number in extras.solved))


def _extras(fields: dict[str, object]) -> _Extras:
    for name, needed in _NEEDED.items():
        try:
            # One at a time, so that the message can be ours.
            convert({name: fields[name]} if name in fields else {}, _Extras)
        except (ValidationError, UnicodeError):
            raise NotationError(f"{name}: {needed} is needed") from None
    return convert({name: fields[name] for name in _NEEDED if name in fields}, _Extras)


def _name(text: str, seat: int, own_seat: int) -> str:
    return "You" if seat == own_seat else clean_name(text) or f"Seat {seat + 1}"
