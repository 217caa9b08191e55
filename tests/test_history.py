"""Entries, files and links: they round-trip, forgive what people do to them, and say what is wrong."""

import json
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.levels import LEVELS
from engine.coach.review import Mark, own_moves
from engine.history.entry import new_entry, read_entry, read_summary, write_entry
from engine.history.files import FILE_LIMIT, FileError, read_file, write_files
from engine.history.links import LINK_LIMIT, HandLinkError, hand_link, read_hand_link
from engine.record import write_record
from tests.deals import hand_after
from tests.test_review import BEFORE_THE_ROYAL, ROYAL_DEAL, finished

NOW = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
SITE = "https://example.test/poker/"
FIXTURES = Path(__file__).with_name("fixtures")
RECORD = {**ROYAL_DEAL, "moves": [*BEFORE_THE_ROYAL, "swap 2d Ts"]}
LINE = json.dumps(RECORD)


def entry_for(seed, knock_rate=0.1):
    hand, seat, level = finished(seed, knock_rate), seed % 4, LEVELS[seed % 3]
    opponents = "unknown" if seed % 5 == 0 else level
    bot_moves = own_moves(hand, seat)[1::2] if seed % 2 else ()
    return new_entry(hand, seat, played=NOW, level=level, opponents=opponents, bot_moves=bot_moves)


def graded(entry):
    own = own_moves(entry.replay(), entry.seat, entry.bot_moves)
    return replace(entry, marks=tuple(Mark(number, 0.4321, 0.1234) for number in own), solved=own[:1])


def read(content):
    return list(read_file(content if isinstance(content, bytes) else content.encode(), NOW))


def line_with(**fields):
    return json.dumps({**RECORD, **fields})


def test_files_round_trip():
    entries = [graded(entry_for(seed)) if seed % 3 else entry_for(seed) for seed in range(30)]
    entries.append(replace(entry_for(32), names=("You", 'a "b" <c>', "李雷", "مريم")))
    (text,) = write_files(map(write_entry, entries))
    assert read(text) == entries
    assert [read_entry(line) for line in text.splitlines()] == entries


def test_a_history_too_large_for_one_file_is_split_between_hands():
    entries = [entry_for(seed) for seed in range(20)]
    files = write_files(map(write_entry, entries), limit=2000)
    assert max(len(text.encode()) for text in files) <= 2000
    assert [entry for text in files for entry in read(text)] == entries


def test_format_1_as_a_browser_wrote_it_still_reads():
    exported = read((FIXTURES / "history-1.jsonl").read_bytes())
    stored = (FIXTURES / "history-entry-1.json").read_text("utf-8")
    linked = read_hand_link((FIXTURES / "hand-link-1.txt").read_text("utf-8"), NOW)
    assert len(exported) == 3
    assert exported[0] == read_entry(stored)
    assert exported[0].replay() == linked.replay() == hand_after(*BEFORE_THE_ROYAL, "knock", **ROYAL_DEAL)
    assert (linked.key, linked.seat, linked.level) == (exported[0].key, 0, "normal")
    assert (read_summary(stored).marks[-1].grade, read_summary(stored).solved) == ("blunder", (7,))


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + LINE,
        f"\r\n\r\n{LINE}\r\n \t\r\n",
        LINE + "\r",
        LINE.encode("utf-16"),
        json.dumps(RECORD, indent=2),
        json.dumps([RECORD], indent=2),
        line_with(widow="10♠, 9H,7C  4♦️ 3c", moves=[*BEFORE_THE_ROYAL, " Swap 2D, 10♠"]),
        line_with(note='my "best" hand :-] }\\', key="made up", won=7, dealt=8),
    ],
    ids=["BOM", "CRLF and blanks", "CR", "UTF-16", "indented", "a list", "typed cards", "other fields"],
)
def test_an_untidy_file_reads_like_a_clean_one(content):
    assert read(content) == read(LINE)


def test_a_bare_record_is_the_same_hand_as_its_export_and_keeps_its_place():
    entries = [graded(entry_for(seed)) for seed in (0, 4, 8)]
    bare = read("\n".join(json.dumps(write_record(entry.replay())) for entry in entries))
    assert [(entry.key, entry.marks) for entry in bare] == [(entry.key, None) for entry in entries]
    assert bare[0].played < bare[1].played < bare[2].played


def test_marks_for_other_moves_are_dropped_and_names_are_cleaned():
    (entry,) = read(line_with(marks=[[0, 0.5, 0.1]], solved=[0], names=["Me", "a\u202eb\n", "", "x" * 99]))
    assert (entry.marks, entry.solved, entry.names) == (None, (), ("You", "ab", "Seat 3", "x" * 24))


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (LINE[:-20], "not a whole hand record"),
        ("hello", "not a whole hand record"),
        ("7", "not a whole hand record"),
        ('{"a":' + "[" * 9900 + "]" * 9900 + "}", "not a whole hand record"),
        (line_with(widow="As 9h 7c 4d 3c"), "As appears twice"),
        (line_with(widow="1s 9h 7c 4d 3c"), "'1s' is not a card"),
        (line_with(moves=["swap-all"]), "move 1"),
        (line_with(moves=["pass"]), "before the showdown"),
        (line_with(seat=4), "seat"),
        (line_with(level="expert"), "level"),
        (line_with(level="\ud800"), "level"),
        (line_with(format="1"), "format: the number 1 is needed"),
        (line_with(played="yesterday"), "played"),
        (line_with(played="0001-01-01T00:00:00Z"), "played"),
        (line_with(marks=[[3, float("nan"), 0]]), "marks"),
        (line_with(format=2), "newer version"),
    ],
    ids=range(16),
)
def test_a_bad_line_is_named(bad, complaint):
    with pytest.raises(FileError, match=f"^Line 3: .*{complaint}"):
        read(f"{LINE}\r\n\r\n{bad}\r\n{LINE}\r\n")


def test_files_that_are_no_history_are_refused():
    for content, complaint in ((b" \n", "no hands"), (b"\x89PNG\r\n", "UTF-8"), (bytes(FILE_LIMIT + 1), "32 MB")):
        with pytest.raises(FileError, match=complaint):
            read(content)


def test_a_stored_text_that_is_damaged_or_newer_is_passed_over():
    for text in ("", "{}", write_entry(replace(entry_for(1), format=2))):
        assert (read_entry(text), read_summary(text)) == (None, None)
    assert read_entry(write_entry(replace(entry_for(1), widow="none"))) is None


def test_links_round_trip():
    for entry in [*map(entry_for, range(40)), entry_for(1, knock_rate=0)]:
        link = hand_link(SITE, entry)
        assert read_hand_link(link, NOW) == entry
        assert len(link) - len(SITE) < 140


def test_a_link_holds_no_names():
    entry = entry_for(0)
    assert hand_link(SITE, replace(entry, names=("You", "Ann", "Bob", "Cy"))) == hand_link(SITE, entry)


@pytest.mark.parametrize("tail", [".", ").", "!", "%20", "%E2%80%9D", "?utm_source=chat", "&fbclid=Ab3", "/", "_"])
def test_a_link_survives_what_messengers_add(tail):
    entry = entry_for(3)
    assert read_hand_link(hand_link(SITE + "?ref=a", entry) + tail, NOW) == entry


def test_a_link_cut_anywhere_is_refused():
    link = hand_link(SITE, entry_for(3))
    for length in range(link.index("=") + 1, len(link)):
        with pytest.raises(HandLinkError, match="cut off"):
            read_hand_link(link[:length], NOW)


def test_a_mistyped_link_is_refused_or_is_a_whole_hand():
    rng, link, refused = Random(1), hand_link(SITE, entry_for(3)), 0
    for _ in range(300):
        at = rng.randrange(link.index("=") + 1, len(link))
        try:
            assert read_hand_link(link[:at] + rng.choice("09azAZ-é") + link[at + 1 :], NOW).replay().turn is None
        except HandLinkError:
            refused += 1
    assert refused > 200


def test_an_oversized_or_newer_link_says_so():
    link = hand_link(SITE, entry_for(3))
    with pytest.raises(HandLinkError, match="too long"):
        read_hand_link(link + "." * LINK_LIMIT, NOW)
    with pytest.raises(HandLinkError, match="newer version"):
        read_hand_link(link.replace("#hand=1", "#hand=2"), NOW)
