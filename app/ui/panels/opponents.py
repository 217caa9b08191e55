"""Choosing how well the bots play, and who they are."""

from app.ui.markup import choices, icon, panel
from engine.bots.levels import LEVELS, TEMPERAMENTS, Level

_ABOUT: dict[Level, str] = {
    "easy": "They overlook things and knock too soon.",
    "normal": "They play soundly, with the odd slip.",
    "hard": "They remember what you took, and keep it from you.",
}


def opponents_panel(level: Level, *, may_change: bool) -> str:
    levels = choices("Level", "level", ((each, each.title()) for each in LEVELS), level, enabled=may_change)
    note = "A change applies at once. It never affects the deal." if may_change else "The host sets the level."
    people = "".join(
        f"<li>{icon(name.lower(), 'portrait')}<span><b>{name}</b>{temperament}</span></li>"
        for name, temperament in TEMPERAMENTS.items()
    )
    return panel(
        "Opponents", f'{levels}<p>{_ABOUT[level]}</p><ul class="people">{people}</ul><p class="quiet">{note}</p>'
    )
