"""Sending a hand as a link, and receiving one."""

from app.ui.markup import button, button_row, escape, panel, text_box


def share_panel(link: str, *, can_share: bool) -> str:
    return panel(
        "Share this hand",
        "<p>Whoever opens this link can try your deal for themselves, or see how you played it. It holds no names.</p>"
        + text_box("Link to this hand", "hand-link", link, "readonly data-select")
        + button_row(
            button("Copy link", "copy", link, kind="primary"), button("Send", "share", link) if can_share else ""
        )
        + button_row(button("Back to the review", "back-to-review")),
    )


def shared_hand_panel() -> str:
    """No card is shown yet, so that the deal can be tried fairly."""
    return panel(
        "Shared hand",
        '<p class="lead">Someone sent you a hand they played.</p><ul class="options">'
        f"<li>{button('Try this deal', 'try-deal', kind='primary')}<span>Play their cards against the bots.</span></li>"
        f"<li>{button('Review it', 'back-to-review')}<span>See each move they made, and who won.</span></li></ul>"
        '<p class="quiet">Your own game, chips and statistics are not touched.</p>',
    )


def bad_link_panel(text: str) -> str:
    return panel(
        "Cannot open this hand", f"<p>{escape(text)}</p>{button_row(button('Back to my game', 'close-panel'))}"
    )
