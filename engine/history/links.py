"""A finished hand as a link. All of it is in the fragment, which no server sees, and it holds no names."""

import re
from datetime import datetime

from engine.bots.levels import Level, Opponents
from engine.cards import NotationError, require_distinct
from engine.history.entry import CARD_CODES, MOVE_CODES, Entry, new_entry
from engine.rules import Hand, IllegalMoveError, Move, deal_from, play, start

MARKER = "#hand="
VERSION = "1"
LINK_LIMIT = 2000  # characters after the marker; the longest hand needs under 140

_LEVELS: dict[str, Level] = {"e": "easy", "n": "normal", "h": "hard"}
_MOVES = {code: move for move, code in MOVE_CODES.items()}
# Letters and digits only, so whatever a messenger adds at the end is plainly not part of it.
_LINK = re.compile(
    r"(?P<level>[enh])(?P<company>[bp])(?P<bot_moves>[a-zA-Z]{0,11})"
    r"(?P<seat>[0-3])(?P<dealer>[0-3])(?P<cards>[a-zA-Z]{25})(?P<moves>(?:[0-3]|[a-zA-Z]{2})+)(?![0-9a-zA-Z])"
)
_DAMAGED = "This link is cut off or damaged. Ask for it again, and copy all of it."


class HandLinkError(ValueError):
    """Its text is a sentence for the player."""


def hand_link(site: str, entry: Entry) -> str:
    company = "p" if entry.opponents == "unknown" else "b"
    bot_moves = "".join(CARD_CODES[number] for number in entry.bot_moves)
    return f"{site}{MARKER}{VERSION}{entry.level[0]}{company}{bot_moves}{entry.key}"


def read_hand_link(address: str, now: datetime) -> Entry:
    text = address.partition(MARKER)[2]
    if len(text) > LINK_LIMIT:
        raise HandLinkError(f"This link is too long to be a hand: the limit is {LINK_LIMIT:,} characters.")
    version = re.match(r"[0-9]+(?=[a-z])", text)
    if version and version[0] != VERSION:
        raise HandLinkError("This link comes from a newer version of the game. Update the game, then open it again.")
    parts = _LINK.match(text, version.end()) if version else None
    hand = parts and _replay(parts)
    if not parts or not hand or hand.turn is not None:
        raise HandLinkError(_DAMAGED)
    level = _LEVELS[parts["level"]]
    opponents: Opponents = "unknown" if parts["company"] == "p" else level
    bot_moves = [CARD_CODES.index(code) for code in parts["bot_moves"]]
    return new_entry(hand, int(parts["seat"]), played=now, level=level, opponents=opponents, bot_moves=bot_moves)


def _replay(parts: re.Match[str]) -> Hand | None:
    cards = [CARD_CODES.index(code) for code in parts["cards"]]
    try:
        require_distinct(cards)
        hand = start(deal_from(int(parts["dealer"]), cards))
        for code in re.findall(r"\d|\D\D", parts["moves"]):
            hand = play(hand, _MOVES.get(code) or Move("swap", *map(CARD_CODES.index, code)))
    except (NotationError, IllegalMoveError):
        return None
    return hand
