"""Print the tables of docs/rooms.md: `python -m tools.bench.rooms`."""

import argparse
import os
import platform
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from e2e.relays import Mosquitto, NostrRelay
from e2e.rooms.browser import CHROMIUM_FLAGS, CONTEXT_OPTIONS
from e2e.rooms.party import Party, close_panel, open_solo
from e2e.server import copy_site
from e2e.table import PATIENCE, PHONE, button, open_game
from tools.bench.startup_load import SETTLE_MS, serve_like_pages
from tools.browsers import QUIET, ensure_chromium, launch_chromium
from tools.build.site import build_site

MOVES = 32
# A visitor who types a name and presses Join in no time. The clock stops after the frame that shows their seat.
TIME_TO_SEAT = """window.seated = new Promise((resolve) => new MutationObserver((_, observer) => {
  const form = document.querySelector("form[data-submit=join]");
  if (form && !window.joined) {
    window.joined = form.elements.name.value = "Ben";
    setTimeout(() => form.requestSubmit());
  }
  if (!document.querySelector(".seat.mine .chips")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
}).observe(document, { childList: true, subtree: true }))"""
# All pages read the same system clock. A move has arrived after the frame in which the hand's log grew.
WATCH_NEXT_MOVE = """() => {
  addEventListener("click", () => { window.tapped = Date.now(); }, { capture: true, once: true });
  const log = document.getElementById("side-log");
  const before = log.textContent;
  window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (log.textContent === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(log, { childList: true, subtree: true, characterData: true }));
}"""


def time_to_seat(playwright: Playwright, profile: str, url: str) -> float:
    """Seconds from navigation, in a browser of its own. It stays until the site is stored, then gives up its seat."""
    flags = [*QUIET, *CHROMIUM_FLAGS]
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=ensure_chromium(playwright), args=flags, **CONTEXT_OPTIONS, **PHONE
    ) as context:
        page = context.pages[0]
        page.add_init_script(TIME_TO_SEAT)
        page.wait_for_timeout(SETTLE_MS)
        page.goto(url, wait_until="commit")
        seconds = page.evaluate(f"Promise.race([seated, new Promise((_, fail) => setTimeout(fail, {PATIENCE}))])")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        if "#room=" in url:
            button(page, "Play with friends").click()
            button(page, "Leave the room").click()
        page.wait_for_timeout(SETTLE_MS)
        return float(seconds)


def joining_rows(playwright: Playwright, solo: str, link: str, runs: int) -> list[str]:
    """The two kinds of start take turns, so that both meet the same noise."""
    seconds = defaultdict(list)
    for _ in range(runs):
        for url in (solo, link):
            with tempfile.TemporaryDirectory() as profile:
                for visit in ("First", "Second"):
                    seconds[url, visit].append(time_to_seat(playwright, profile, url))
    rows = ["| Visit | Solo start | Link to seat | Ratio |", "|---|---|---|---|"]
    for visit in ("First", "Second"):
        alone, joined = median(seconds[solo, visit]), median(seconds[link, visit])
        rows.append(f"| {visit} | {alone:.2f} s | {joined:.2f} s | **{joined / alone:.2f}** |")
    return rows


def tapping_rows(browser: Browser, party: Party) -> list[str]:
    for name in ("Ben", "Cy", "Di"):
        party.join(open_game(new_device(browser), party.link, speed="normal"), name)
    party.host.wait_for_timeout(5 * SETTLE_MS)
    delays = defaultdict(list)
    for _ in range(MOVES):
        mover = party.pages[party.game.table.hand.turn]
        for page in party.pages.values():
            page.evaluate(WATCH_NEXT_MOVE)
        button(mover, "Swap all five").click()
        mover.wait_for_timeout(SETTLE_MS)
        tapped = mover.evaluate("tapped")
        others = [page.evaluate("drawn") - tapped for page in party.pages.values() if page is not mover]
        delays["The host" if mover is party.host else "A guest"].append((mover.evaluate("drawn") - tapped, max(others)))
    rows = ["| Who taps | Taps | Own screen | All three other screens | Ratio | Slowest |", "|---" * 6 + "|"]
    for who, pairs in delays.items():
        own, last = zip(*pairs, strict=True)
        rows.append(
            f"| {who} | {len(pairs)} | {median(own):.0f} ms | {median(last):.0f} ms "
            f"| {median(last) / median(own):.2f} | {max(last)} ms |"
        )
    return rows


def new_device(browser: Browser) -> Page:
    context = browser.new_context(service_workers="block", **CONTEXT_OPTIONS, **PHONE)
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.rooms", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="starts of each kind (default: 5)")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("at least 1 run is needed")
    expect.set_options(timeout=PATIENCE)

    with tempfile.TemporaryDirectory() as scratch, Mosquitto(scratch) as mqtt, NostrRelay(scratch) as nostr:
        build_site(Path(scratch, "build"))
        network = {"nostr": [nostr.url], "mqtt": [mqtt.url], "iceServers": []}
        with (
            serve_like_pages(copy_site(Path(scratch, "build"), Path(scratch, "site"), network)) as site,
            sync_playwright() as playwright,
            launch_chromium(playwright, CHROMIUM_FLAGS) as browser,
        ):
            print(f"Chromium {browser.version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
            party = Party(open_solo(new_device(browser), site, speed="normal"))
            close_panel(party.host)
            print(*joining_rows(playwright, site.url, party.link, options.runs), "", sep="\n", flush=True)
            print(*tapping_rows(browser, party), sep="\n")


if __name__ == "__main__":
    main()
