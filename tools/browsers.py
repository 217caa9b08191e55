"""Find or install Chromium, and start it. `python -m tools.browsers` makes sure that there is one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FEATURES_OFF = (
    # Each window would load these two pages of its own, which costs as much as starting Python.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # Playwright turns these off, but our list replaces its list.
    "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval,DestroyProfileOnBrowserClose,"
    "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,PaintHolding,"
    "ThirdPartyStoragePartitioning,Translate,AutoDeElevate,RenderDocument,OptimizationHints"
)
QUIET = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    f"--disable-features={FEATURES_OFF}",
)
# For tests, not benchmarks: their pages close before optimised WebAssembly would repay its compilation.
SHORT_LIVED = ("--js-flags=--liftoff-only",)


def find_chromium(playwright: Playwright) -> str | None:
    """The browser named by WHISKEY_CHROMIUM, else Playwright's own, else one on PATH."""
    if chosen := os.environ.get("WHISKEY_CHROMIUM"):
        return chosen
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else next(filter(None, map(shutil.which, NAMES)), None)


def ensure_chromium(playwright: Playwright) -> str:
    download = [sys.executable, "-m", "playwright", "install", "--no-shell"]
    attempts = [[[*download, "chromium"]]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        from_debian = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", "chromium"]]
        attempts = [[[*download, "--with-deps", "chromium"]], from_debian]
    while (path := find_chromium(playwright)) is None:
        if not attempts:
            raise SystemExit("Chromium could not be installed. Install it, or set WHISKEY_CHROMIUM to its path.")
        for command in attempts.pop(0):
            subprocess.run(command, check=False)
    return path


def launch_chromium(playwright: Playwright, args: Sequence[str] = ()) -> Browser:
    """A headless Chromium that makes no requests of its own."""
    return playwright.chromium.launch(executable_path=ensure_chromium(playwright), args=[*QUIET, *args])


def launch_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    """The same on a phone-sized touch screen, with a profile on disk: a private one has no room to cache Python."""
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=ensure_chromium(playwright),
        args=QUIET,
        viewport={"width": 375, "height": 667},
        has_touch=True,
    )


if __name__ == "__main__":
    with sync_playwright() as started:
        print(f"Chromium: {ensure_chromium(started)}")
