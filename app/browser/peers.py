"""Connections to friends: opaque texts in and out of the signaling page, which owns WebRTC and the relays."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import js

from app.browser.shell import site_url
from app.browser.signal_frame import PeersError, SignalFrame

__all__ = [
    "Closed",
    "Event",
    "Identity",
    "Opened",
    "Peers",
    "PeersError",
    "Received",
    "Trouble",
    "TroubleKind",
    "available",
    "new_identity",
]

TroubleKind = Literal[
    "none",  # The last trouble has cleared.
    "no-relays",  # network.json lists none.
    "relays-down",
    "no-answer",  # A relay works, but the host is silent. We keep calling.
    "no-route",  # The two browsers found each other, but no path between them.
    "impostor",  # Whoever answered does not hold the room's key.
    "bad-config",  # network.json cannot be read.
    "bad-identity",  # The saved key is damaged, or is not this room's.
    "unsupported",  # The browser has no WebRTC or no WebCrypto.
    "not-loaded",  # The signaling page did not load.
]


class Identity(NamedTuple):
    room_id: str  # Public: a hash of the host's key.
    secret: str  # The key itself. Whoever holds it can host the room.


class Opened(NamedTuple):
    """A guest hears this only once the host has proved that it holds the room's key."""

    connection: str


class Received(NamedTuple):
    connection: str
    text: str


class Closed(NamedTuple):
    connection: str


class Trouble(NamedTuple):
    kind: TroubleKind


Event = Opened | Received | Closed | Trouble


def available() -> bool:
    """Browsers keep WebCrypto from pages on plain http, localhost excepted."""
    return bool(js.isSecureContext)


async def new_identity() -> Identity:
    """The key for a new room, made without any relay. Raises PeersError."""
    frame = SignalFrame(lambda _message: None)
    try:
        identity = await frame.ask("newIdentity")
    finally:
        frame.close()
    return Identity(identity["roomId"], identity["secret"])


class Peers:
    """One side of one room: call `host` or `join` once, and `close` at the end. Connection ids are never reused."""

    def __init__(self, on_event: Callable[[Event], None]) -> None:
        self._on_event = on_event
        self._frame = SignalFrame(self._receive)

    def host(self, identity: Identity) -> None:
        self._frame.tell("host", identity.room_id, identity.secret)

    def join(self, room_id: str) -> None:
        """Call the host, and again whenever the connection is lost. At most one connection is open at a time."""
        self._frame.tell("join", room_id)

    def send(self, connection: str, text: str) -> None:
        """Texts arrive whole and in order. One that is too long, or for a closed connection, is dropped."""
        self._frame.tell("send", connection, text)

    def drop(self, connection: str) -> None:
        """Hang up once what was sent has left. `Closed` follows."""
        self._frame.tell("drop", connection)

    def reconnect(self) -> None:
        """The host has gone silent: `Closed` follows, then `Opened` when it answers. Harmless to repeat."""
        self._frame.tell("reconnect")

    def close(self) -> None:
        """Hang up on everyone once what was sent has left. No event follows."""
        self._frame.close()

    async def make_offer(self) -> str:
        """Host: an offer for one friend, to put in a `direct_link`. Raises PeersError."""
        return str(await self._frame.ask("makeOffer"))

    async def accept_reply(self, text: str) -> bool:
        """Host: take a pasted reply link. False if its offer is used or not ours; PeersError if it is no reply."""
        return bool(await self._frame.ask("acceptReply", text))

    async def answer_offer(self, room_id: str, offer: str) -> str:
        """Guest: the reply link to hand back to the host. This also joins the room. Raises PeersError."""
        reply = await self._frame.ask("answerOffer", room_id, offer)
        return f"{site_url()}static/signal.html#reply={reply}"

    def _receive(self, message: dict[str, Any]) -> None:
        match message["event"]:
            case "opened":
                self._on_event(Opened(message["connection"]))
            case "received":
                self._on_event(Received(message["connection"], message["text"]))
            case "closed":
                self._on_event(Closed(message["connection"]))
            case "trouble":
                self._on_event(Trouble(message["kind"]))
