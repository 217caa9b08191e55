"""Wires the page together."""

from app.browser import shell
from app.browser.events import guarded
from app.control.learning import Learning
from app.control.menus import Menus
from app.control.offline import Offline
from app.control.preferences import Preferences
from app.control.recovery import offer_recovery
from app.control.router import Router
from app.control.saves import Saves
from app.control.screen import Screen
from app.control.stage import Stage


def main() -> None:
    screen = Screen()
    saves = Saves(screen)
    offer_recovery(screen, saves)
    preferences = Preferences(screen, saves)
    stage = Stage(screen, preferences)
    Menus(screen, saves, preferences, stage, Offline(screen, stage))
    Learning(screen, stage)
    guarded(Router(screen, saves, preferences, stage).enter)()
    guarded(screen.draw)()
    shell.announce_ready()
