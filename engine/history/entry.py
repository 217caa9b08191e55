"""One finished hand from one seat. The same JSON text is a stored value and a line of an exported file."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, MsgspecError, Struct, json

from engine.bots.levels import CHARACTERS, Level, Opponents
from engine.cards import NotationError
from engine.coach.review import Mark
from engine.hands import category, strength
from engine.record import read_record, write_record
from engine.rules import KNOCK, PASS, SEATS, SWAP_ALL, TAKE, Hand, Move, payouts

FORMAT = 1
# Keys and links are written in these, so neither may ever change.
CARD_CODES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOVE_CODES = {PASS: "0", TAKE: "1", SWAP_ALL: "2", KNOCK: "3"}


class Summary(Struct, frozen=True, kw_only=True, gc=False):
    """The part of an entry that statistics and puzzles read, so that they replay nothing."""

    format: int
    key: str
    played: Annotated[datetime, Meta(tz=True)]
    opponents: Opponents
    won: int  # chips from the pot
    dealt: int  # the category of the first five cards
    last_move: int  # the number of this seat's last move
    marks: tuple[Mark, ...] | None = None  # None until graded
    solved: tuple[int, ...] = ()  # the numbers of moves since put right as puzzles


class Entry(Summary, frozen=True, kw_only=True):
    dealer: int
    hands: list[str]
    widow: str
    moves: list[str]
    seat: int
    level: Level
    names: tuple[str, ...]
    bot_moves: tuple[int, ...]

    def replay(self) -> Hand:
        return read_record({"dealer": self.dealer, "hands": self.hands, "widow": self.widow, "moves": self.moves})


def new_entry(
    hand: Hand,
    seat: int,
    *,
    played: datetime,
    level: Level,
    opponents: Opponents,
    names: Sequence[str] | None = None,
    bot_moves: Sequence[int] = (),
) -> Entry:
    """Without names, the other seats are called after the bots that would play them."""
    stand_ins = ("You" if other == seat else CHARACTERS[(other or seat) - 1] for other in range(SEATS))
    return Entry(
        format=FORMAT,
        key=key_of(hand, seat),
        played=played,
        opponents=opponents,
        won=payouts(hand)[seat],
        dealt=category(strength(hand.deal.hands[seat])),
        last_move=max(number for number, made in enumerate(hand.plays) if made.seat == seat),
        **write_record(hand),
        seat=seat,
        level=level,
        names=tuple(names or stand_ins),
        bot_moves=tuple(bot_moves),
    )


def key_of(hand: Hand, seat: int) -> str:
    """The seat, the deal and the moves in letters and digits: equal only for the same hand, wherever it came from."""
    cards = "".join(CARD_CODES[card] for pile in (*hand.deal.hands, hand.deal.widow) for card in pile)
    return f"{seat}{hand.deal.dealer}{cards}{''.join(_move_code(made.move) for made in hand.plays)}"


def _move_code(move: Move) -> str:
    return MOVE_CODES.get(move) or CARD_CODES[move.give] + CARD_CODES[move.get]


def write_entry(entry: Entry) -> str:
    return json.encode(entry).decode()


def read_entry(text: str) -> Entry | None:
    """A stored entry, or None if it is damaged or from a later release."""
    try:
        entry = json.decode(text, type=Entry)
        entry.replay()
    except (MsgspecError, NotationError):
        return None
    return entry if entry.format == FORMAT else None


def read_summary(text: str) -> Summary | None:
    try:
        summary = json.decode(text, type=Summary)
    except MsgspecError:
        return None
    return summary if summary.format == FORMAT else None
