"""What a guest sees on the way to a seat, and the words for all that can go wrong with a room."""

from app.ui.markup import button, button_row, escape
from app.ui.page import cover
from app.ui.panels.room import Shareable, link_box, name_box, warning

_UNSUPPORTED = "This browser cannot connect to friends. Try a current Chrome, Firefox or Safari."
_NOT_LOADED = "The part of the page that connects friends did not load. Check your connection. We keep trying."
_BAD_CONFIG = "This site’s network.json cannot be read, so rooms cannot meet. Tell whoever runs the site."
PLAIN_HTTP = "Rooms need a secure page, and this one is on plain http. Open the game at an https address instead."
LOCALHOST = "This page runs on your own computer. Friends elsewhere need a link from the published page."

HOST_TROUBLE = {
    "no-relays": "This site uses no relays, so the link below cannot find you. Friends on your network can still join.",
    "relays-down": "No relay can be reached, so new friends cannot find you. We keep trying. Friends on your "
    "network can still join.",
    "no-route": "A friend answered, but your networks have no route between them. Try both on the same Wi-Fi.",
    "bad-identity": "This room’s key is damaged. Close the room and open a new one.",
    "bad-config": _BAD_CONFIG,
    "unsupported": _UNSUPPORTED,
    "not-loaded": _NOT_LOADED,
}

GUEST_TROUBLE = {
    "no-relays": "This site uses no relays. Ask the host to choose “Connect without a relay”.",
    "relays-down": "No relay can be reached. Check your connection, or ask the host to choose “Connect without a "
    "relay”. We keep trying.",
    "no-answer": "The host is not answering. Ask them to open the game’s tab. We keep trying.",
    "no-route": "We found the host, but there is no route between your networks. Try the same Wi-Fi, or mobile data. "
    "Some networks need the site to have a TURN server.",
    "impostor": "Someone answered who is not this link’s host, so we hung up. We keep trying. If it lasts, ask for a "
    "new link.",
    "bad-config": _BAD_CONFIG,
    "unsupported": _UNSUPPORTED,
    "not-loaded": _NOT_LOADED,
}

REPLY_FAILED = (
    "This reply has run out of time, or there is no route to the host. Join the same Wi-Fi and ask for a new invite. "
    "Firefox gives up soonest, so another browser may help."
)

DEAD_ENDS = {
    "cut-off": ("This link is cut off", "Part of the invite is missing. Ask your friend to send the whole link again."),
    "version": (
        "A different version",
        "You and the host have different versions of the game. Both of you should reload and accept any update.",
    ),
    "http": ("This page is not secure", PLAIN_HTTP),
    "unreadable": (
        "This room cannot be reopened",
        "You hosted this room, but its save is damaged or from a newer version. Reload and accept any update, or go "
        "back to your solo game and open a new room.",
    ),
    "removed": ("You have been removed", "The host has removed you from this room."),
    "replaced": ("Open in another tab", "You took this seat in a newer tab, so this one has stopped."),
    "closed": ("The room is closed", "The host has closed this room."),
}

PLAY_SOLO = button("Play solo", "play-solo")
HOST_ANEW = button("Host a new room", "ask-host-anew")


def join_cover(name: str, complaint: str) -> str:
    return cover(
        "Pull up a chair",
        f'<p>A friend has invited you to a game of Whiskey Poker.</p><form data-submit="join">{name_box(name)}'
        + warning(complaint)
        + button_row('<button class="button primary">Join</button>', PLAY_SOLO)
        + "</form>",
    )


def waiting_cover(trouble: str, *, may_host: bool) -> str:
    return cover(
        "Finding the table",
        f"{warning(trouble)}{'' if trouble else '<p>Calling the host…</p>'}"
        + button_row(PLAY_SOLO, HOST_ANEW if may_host and trouble else ""),
    )


def reply_cover(reply: Shareable, trouble: str) -> str:
    return cover(
        "Send this reply",
        "<p>You are seated once the host opens or scans it.</p>"
        f"{warning(trouble)}{link_box('Reply link', reply)}{button_row(PLAY_SOLO)}",
    )


def full_cover(trouble: str) -> str:
    return cover(
        "The table is full",
        "<p>All four seats are taken. Stay on this page and you get the next free seat.</p>"
        f"{warning(trouble)}{button_row(PLAY_SOLO)}",
    )


def dead_end_cover(kind: str, *, may_host: bool = False) -> str:
    title, text = DEAD_ENDS[kind]
    onward = {
        "replaced": button("Play here", "enter", kind="primary"),
        "version": button("Reload", "reload", kind="primary"),
        "closed": HOST_ANEW if may_host else "",
    }
    return cover(title, f"<p>{escape(text)}</p>{button_row(onward.get(kind, ''), PLAY_SOLO)}")


HOST_ANEW_QUESTION = (
    "<p>Do this if the host is gone for good. Chips stay as they stood, and an unfinished hand’s antes are returned. "
    "You get a new link to send, and friends who join under the same name get their own chips back.</p>"
    + button_row(button("Keep waiting", "close-panel"), button("Open the room", "host-anew", kind="primary"))
)
