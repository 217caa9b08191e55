"""The room's panels: inviting friends, who is seated, connecting without a relay, and reactions."""

from typing import NamedTuple

from app.ui.markup import button, button_row, escape, icon, panel, text_box
from app.ui.words import REACTIONS
from engine.room.messages import Presence, Snapshot
from engine.room.names import NAME_LENGTH

_PRESENCE: dict[Presence, str] = {
    "bot": "Bot, until a friend joins",
    "here": "At the table",
    "idle": "Idle: a bot is playing",
    "away": "Reconnecting",
    "gone": "Away: a bot is playing",
}
_NO_CODE = '<p class="quiet">The QR code could not be loaded. The link works without it.</p>'


class Shareable(NamedTuple):
    """A link to hand to someone."""

    url: str
    qr_html: str | None = ""  # empty while it is being drawn, None if it cannot be
    can_share: bool = False


def link_box(label: str, link: Shareable, note: str = "") -> str:
    share = button("Share", "share", link.url) if link.can_share else ""
    code = _NO_CODE if link.qr_html is None else f'<div class="qr">{link.qr_html}</div>'
    return (
        '<div class="link-box"><div>'
        + text_box(label, label.lower().replace(" ", "-"), link.url, "readonly data-select")
        + button_row(button("Copy", "copy", link.url, kind="primary"), share)
        + (f'<p class="quiet">{escape(note)}</p>' if note else "")
        + f"</div>{code}</div>"
    )


def name_box(name: str, attributes: str = "") -> str:
    return text_box("Your name", "name", name, f'maxlength="{NAME_LENGTH}" autocomplete="nickname" {attributes}')


def warning(text: str) -> str:
    return f'<div role="status">{f"<p class=warning>{escape(text)}</p>" if text else ""}</div>'


def room_panel(snapshot: Snapshot, link: Shareable, trouble: str, note: str) -> str:
    hosting = snapshot.view.seat == snapshot.owner
    direct = button("Connect without a relay", "invite-directly") if hosting else ""
    leave = button("Close the room", "ask-close-room") if hosting else button("Leave the room", "leave-room")
    # When the link cannot work, the way round it belongs beside the warning.
    remedy, exits = (button_row(direct), leave) if trouble and hosting else ("", direct + leave)
    return panel(
        "Play with friends",
        f"<p>Send this link. Up to three friends can join with it, now or later.</p>{warning(trouble)}"
        f"<div>{remedy}</div>{link_box('Invite link', link, note)}"
        + name_box(snapshot.me.name, 'data-change="rename"')
        + f"<h3>Seats</h3>{_seats(snapshot, hosting=hosting)}{button_row(exits)}",
    )


def _seats(snapshot: Snapshot, *, hosting: bool) -> str:
    rows = []
    host_caption = "Hosting: keep this tab open" if hosting else "Hosting"
    for seat, info in enumerate(snapshot.seats):
        bot = info.presence == "bot"
        label = f'aria-label="Remove {escape(info.name)}"'
        removable = hosting and not bot and seat != snapshot.owner
        rows.append(
            f'<li id="listed-{seat}">{icon(info.character.lower() if bot else "stranger", f"portrait tint-{seat}")}'
            f"<span><b><bdi>{escape(info.name)}</bdi>{' (you)' if info is snapshot.me else ''}</b>"
            f"{host_caption if seat == snapshot.owner else _PRESENCE[info.presence]}</span>"
            f"{button('Remove', 'ask-remove', seat, attributes=label) if removable else ''}</li>"
        )
    return f'<ul class="people">{"".join(rows)}</ul>'


def direct_panel(link: Shareable | None, trouble: str) -> str:
    invite = link_box("Direct invite", link) if link else "<p>Making an invite…</p>"
    return panel(
        "Without a relay",
        "<p>For a friend on the same network. Each friend needs an invite of their own.</p>"
        f"<h3>1. Give them this invite</h3>{invite}<h3>2. Open their reply</h3>"
        "<p>Their screen shows a reply link. Open it in this browser, or paste it here.</p>"
        f'<form data-submit="accept-reply">{text_box("Reply link", "reply", "", "autocomplete=off")}{warning(trouble)}'
        + button_row('<button class="button primary">Connect</button>', button("New invite", "invite-directly"))
        + "</form>",
    )


def close_room_panel() -> str:
    return panel(
        "Close the room?",
        "<p>Your friends are disconnected and the link stops working. You go back to your solo game.</p>"
        + button_row(button("Keep playing", "close-panel"), button("Close the room", "close-room", kind="primary")),
    )


def remove_panel(name: str) -> str:
    return panel(
        "Remove this player?",
        f"<p><b><bdi>{escape(name)}</bdi></b> loses the seat, and cannot come back to this room from that browser.</p>"
        + button_row(button("Cancel", "friends"), button("Remove", "remove", kind="primary")),
    )


def open_room_panel(link: str) -> str:
    return panel(
        "You have a room open",
        "<p>Friends may be waiting on its link. A new room starts from this table and has a new link.</p>"
        + button_row(button("Return to it", "go", link, kind="primary"), button("Open a new room", "open-new-room")),
    )


def cannot_host_panel(reason: str) -> str:
    return panel(
        "Play with friends",
        f"<p>{escape(reason)}</p>{button_row(button('Play solo', 'close-panel', kind='primary'))}",
    )


def reactions_panel() -> str:
    buttons = "".join(button(text, "react", reaction) for reaction, text in REACTIONS.items())
    return panel("Say something", f'<div class="reactions">{buttons}</div>')
