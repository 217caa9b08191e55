"""The menu: a new game, and the settings."""

from app.ui.markup import button, button_row, choices, panel, switch
from app.ui.settings import BOT_PAUSE, Settings

SWITCHES = {
    "coach": ("Coach", "Shows your chance of winning and the best move."),
    "seen_cards": ("Show cards seen taken", "Keeps them face up at each opponent’s seat."),
    "tutor": ("Tutor", "Asks before you make a costly move."),
    "confirm": ("Confirm moves", "Asks before any move is played."),
    "sound": ("Sound", "Quiet cards, chips and knocks."),
    "four_colours": ("Four-colour deck", "Green clubs and blue diamonds."),
}


def menu_panel(settings: Settings, *, may_start: bool, offline_ready: bool, kept_aside: bool) -> str:
    games = button_row(button("New game", "new-game", kind="primary"), button("Puzzles", "puzzles"))
    speeds = choices("Speed", "speed", ((speed, speed.title()) for speed in BOT_PAUSE), settings.speed)
    switches = "".join(
        switch(label, note, "toggle", name, on=getattr(settings, name)) for name, (label, note) in SWITCHES.items()
    )
    aside = button_row(button("Download saves kept aside", "download-aside")) if kept_aside else ""
    offline = "Ready to play offline." if offline_ready else "Not yet stored for offline play."
    top = games if may_start else button_row(button("Puzzles", "puzzles"))
    return panel("Menu", f'{top}{speeds}{switches}{aside}<p class="quiet">{offline}</p>')
