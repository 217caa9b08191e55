"""Print the rooms' tables of docs/figures.md: `python -m tools.bench.rooms`."""

import argparse
import os
import platform
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from e2e.relays import Mosquitto, NostrRelay
from e2e.rooms.browser import CHROMIUM_FLAGS, CONTEXT_OPTIONS, ONLY_THROUGH_TURN
from e2e.rooms.party import Party, close_panel, kill, open_solo
from e2e.server import copy_site
from e2e.table import PATIENCE, PHONE, button, open_game
from tools.bench.startup_load import SETTLE_MS, serve_like_pages, throttle
from tools.browsers import QUIET, ensure_chromium, launch_chromium
from tools.build.site import build_site

MOVES = 18
RESAMPLES = 2000
# A visitor who types a name and presses Join in no time. The clock stops after the frame that shows their seat.
TIME_TO_SEAT = """window.seated = new Promise((resolve) => new MutationObserver((_, observer) => {
  const box = document.querySelector("#cover #name");
  if (box && !window.joined) {
    window.joined = box.value = "Ben";
    setTimeout(() => box.form.querySelector("[type=submit]").click());
  }
  if (!document.querySelector(".seat.mine .chips")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
}).observe(document, { childList: true, subtree: true }))"""
# All pages read the same system clock. A move has arrived after the frame in which the hand's log grew.
WATCH_NEXT_MOVE = """() => {
  const log = document.getElementById("side-log");
  const before = log.textContent;
  window.drawn = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (log.textContent === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(log, { childList: true, subtree: true, characterData: true }));
}"""
WATCH_TAP = """addEventListener("click", () => { window.tapped = Date.now(); }, { capture: true, once: true })"""
WATCH_RETURN = """() => {
  window.returned = new Promise((resolve, fail) => {
    setTimeout(fail, 60_000);
    new MutationObserver((_, observer) => {
      const waits = document.getElementById("prompt").textContent === "Waiting for the host…";
      if (waits || !document.querySelector(".seat.mine .chips")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(document, { childList: true, subtree: true, characterData: true });
  });
}"""


def time_to_seat(playwright: Playwright, profile: str, url: str, script: str = "", *, throttled: bool = False) -> float:
    """Seconds from navigation, in a browser of its own. It stays until the site is stored."""
    flags = [*QUIET, *CHROMIUM_FLAGS]
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=ensure_chromium(playwright), args=flags, **CONTEXT_OPTIONS, **PHONE
    ) as context:
        page = context.pages[0]
        page.add_init_script(f"{script}\n{TIME_TO_SEAT}")
        if throttled:
            throttle(page)
        page.wait_for_timeout(SETTLE_MS)
        page.goto(url, wait_until="commit")
        seconds = page.evaluate(f"Promise.race([seated, new Promise((_, fail) => setTimeout(fail, {PATIENCE}))])")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.wait_for_timeout(SETTLE_MS)
        return float(seconds)


@contextmanager
def new_room(host: Page) -> Iterator[str]:
    """Its link. Each start has a room of its own, since a newcomer waits for the next deal once someone has left."""
    party = Party(host, planted=False)
    close_panel(host)
    party.let_bots_play()
    yield party.link
    button(host, "Play with friends").click()
    button(host, "Close the room").click()
    expect(host.get_by_role("heading", name="Close the room?")).to_be_visible()
    button(host, "Close the room").click()
    expect(host.get_by_role("dialog")).to_be_hidden()


def likely_ratios(direct: list[float], solo: list[float]) -> str:
    """The range that holds the ratio of the medians in 90% of resamplings of the runs."""
    rng, runs = Random(0), list(zip(direct, solo, strict=True))
    resamples = (zip(*rng.choices(runs, k=len(runs)), strict=True) for _ in range(RESAMPLES))
    low, *_, high = quantiles((median(joins) / median(starts) for joins, starts in resamples), n=20)
    return f"{low:.2f}–{high:.2f}"


def joining_rows(playwright: Playwright, host: Page, solo: str, runs: int) -> list[str]:
    """The kinds of start take turns, so that all meet the same noise. A carried guest is one that finds no route."""
    seconds = defaultdict(list)
    kinds = [("solo", ""), ("direct", ""), ("carried", ONLY_THROUGH_TURN)]
    for run in range(runs):
        # A carried start is mostly a fixed wait, so one in three runs is enough.
        for kind, script in kinds[:2] if run % 3 else kinds:
            with tempfile.TemporaryDirectory() as profile:
                for visit in ("First", "Second"):
                    with nullcontext(solo) if kind == "solo" else new_room(host) as url:
                        seconds[kind, visit].append(time_to_seat(playwright, profile, url, script))
    rows = [
        "| Visit | Solo start | Link to seat | Ratio (target 1.25) | Through a relay | Longer by (target 10 s) |",
        "|---" * 6 + "|",
    ]
    for visit in ("First", "Second"):
        alone, direct, carried = (median(seconds[kind, visit]) for kind in ("solo", "direct", "carried"))
        rows.append(
            f"| {visit} | {alone:.2f} s | {direct:.2f} s | **{direct / alone:.2f}** "
            f"({likely_ratios(seconds['direct', visit], seconds['solo', visit])}) "
            f"| {carried:.2f} s | **{carried - direct:.2f} s** |"
        )
    return [*rows, throttled_row(playwright, host, solo)]


def throttled_row(playwright: Playwright, host: Page, solo: str) -> str:
    """One first visit of each kind, since the download sets the time and hardly varies."""
    with tempfile.TemporaryDirectory() as profile:
        alone = time_to_seat(playwright, profile, solo, throttled=True)
    with tempfile.TemporaryDirectory() as profile, new_room(host) as url:
        direct = time_to_seat(playwright, profile, url, throttled=True)
    return f"| First, throttled | {alone:.2f} s | {direct:.2f} s | **{direct / alone:.2f}** | | |"


def seat_people(browser: Browser, party: Party, people: int) -> None:
    if more_seats := people - len(party.game.players):
        for name in ("Play with friends", "Change table", *["More seats"] * more_seats, "Deal", "Start over"):
            button(party.host, name).click()
    while len(party.pages) < people:
        party.join(open_game(new_device(browser), party.link, speed="normal"), f"Guest {len(party.pages)}")
    if more_seats:  # A new deal, in which nobody can swap until the middle cards are face up.
        party.let_bots_play()
        take = button(party.pages[party.game.table.hand.turn], "Take the middle cards")
        if take.or_(button(take.page, "Swap all five")).inner_text().startswith("Take"):
            take.click()
    party.host.wait_for_timeout(5 * SETTLE_MS)


def tapping_rows(party: Party) -> list[str]:
    delays = defaultdict(list)
    for _ in range(MOVES):
        mover = party.pages[party.game.table.hand.turn]
        for page in party.pages.values():
            page.evaluate(WATCH_NEXT_MOVE)
        mover.evaluate(WATCH_TAP)
        button(mover, "Swap all five").click()
        mover.wait_for_timeout(SETTLE_MS)
        tapped = mover.evaluate("tapped")
        others = [page.evaluate("drawn") - tapped for page in party.pages.values() if page is not mover]
        delays["The host" if mover is party.host else "A guest"].append((mover.evaluate("drawn") - tapped, max(others)))
    rows = []
    for who, pairs in sorted(delays.items(), reverse=True):
        own, last = zip(*pairs, strict=True)
        rows.append(
            f"| {len(party.pages)} | {who} | {len(pairs)} | {median(own):.0f} ms | {median(last):.0f} ms "
            f"| {median(last) / median(own):.2f} | {max(last)} ms |"
        )
    return rows


def hand_over_seconds(party: Party) -> float:
    """The host's tab dies. From one guest's tap until the last of the others is at the table again."""
    heir, *others = (page for page in party.pages.values() if page is not party.host)
    kill(party.host)
    for page in (heir, *others):
        expect(button(page, "Carry the table on")).to_be_visible()
    for page in others:
        page.evaluate(WATCH_RETURN)
    heir.evaluate(WATCH_TAP)
    button(heir, "Carry the table on").click()
    return float(max(page.evaluate("returned") for page in others) - heir.evaluate("tapped")) / 1000


def new_device(browser: Browser) -> Page:
    context = browser.new_context(service_workers="block", **CONTEXT_OPTIONS, **PHONE)
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.rooms", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="solo and direct starts (default: 3)")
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
            host = open_solo(new_device(browser), site, speed="normal", name="Ada")
            print(*joining_rows(playwright, host, site.url, options.runs), "", sep="\n", flush=True)
            party = Party(host)
            close_panel(host)
            print(
                "| People | Who taps | Taps | Own screen | All other screens | Ratio | Slowest |",
                "|---" * 7 + "|",
                sep="\n",
            )
            for people in (4, 9):
                seat_people(browser, party, people)
                print(*tapping_rows(party), sep="\n", flush=True)
            seconds = hand_over_seconds(party)
            print(f"\nHand-over, from the tap until the other seven are seated (target 10 s): {seconds:.2f} s")


if __name__ == "__main__":
    main()
