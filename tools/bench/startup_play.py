"""Whether a long sitting slows the game down: the first hands against the last."""

import statistics
import tempfile
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import CDPSession, Page, Playwright

from e2e.table import open_game
from tools.bench.startup_load import SETTLE_MS
from tools.browsers import launch_profile

WINDOW = 50
SWAP_RATE = 0.6
THINKING_MS = 700
PROBE = Path(__file__).with_name("startup-probe.js")

Sample = dict[str, Any]


def play_hand(page: Page, rng: Random, thinking_ms: int = 0) -> None:
    """Pass, swap at random and knock, by real taps, and ask for the next hand."""
    while True:
        table = page.evaluate("probe.myTurn()")
        buttons = table["buttons"]
        page.wait_for_timeout(thinking_ms)
        if onward := buttons.get("Next hand"):
            page.touchscreen.tap(*onward)
            return
        if "Pass" in buttons:
            page.touchscreen.tap(*buttons["Pass"])
        elif table["middle"] and rng.random() < SWAP_RATE:
            page.touchscreen.tap(*rng.choice(table["mine"]))
            page.evaluate("probe.drawn()")
            page.wait_for_timeout(thinking_ms)
            page.touchscreen.tap(*rng.choice(table["middle"]))
        else:
            page.touchscreen.tap(*(buttons.get("Knock") or buttons["Keep my hand"]))


def busy_seconds(devtools: CDPSession) -> float:
    """Processor time that the main thread has used, which other programs on the machine hardly change."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))


def play(page: Page, devtools: CDPSession, rng: Random, hands: int) -> Sample:
    page.evaluate("probe.reset()")
    began = busy_seconds(devtools)
    for _ in range(hands):
        play_hand(page, rng)
    page.evaluate("probe.myTurn()")
    sample: Sample = page.evaluate("probe.read()")
    sample["busy"] = busy_seconds(devtools) - began
    devtools.send("HeapProfiler.collectGarbage")
    sample["heap"] = devtools.send("Runtime.getHeapUsage")["usedSize"]
    sample["nodes"] = devtools.send("Memory.getDOMCounters")["nodes"]
    return sample


def figures(sample: Sample) -> dict[str, float]:
    return {
        "Tap to paint, median (ms)": statistics.median(sample["taps"]),
        "Tap to paint, 95th percentile (ms)": statistics.quantiles(sample["taps"], n=20)[-1],
        "Main-thread processor time per tap (ms)": 1000 * sample["busy"] / len(sample["taps"]),
        "Memory: Python and JavaScript (MB)": (sample["wasm"] + sample["heap"]) / 1e6,
        "Memory: JavaScript alone (MB)": sample["heap"] / 1e6,
        "DOM nodes": sample["nodes"],
        "Storage write, mean (µs)": 1000 * sample["saveTime"] / sample["saves"],
        "Storage write, mean (characters)": sample["saveSize"] / sample["saves"],
    }


def first_hands(playwright: Playwright, url: str, runs: int) -> str:
    """A first visit's first hand at its real pace, while the rest of the game loads and is stored."""
    visits = []
    for run in range(runs):
        with tempfile.TemporaryDirectory() as profile, launch_profile(playwright, Path(profile)) as context:
            page = context.pages[0]
            page.add_init_script(f"window.realPace = true;\n{PROBE.read_text('utf-8')}")
            page.wait_for_timeout(SETTLE_MS)
            open_game(page, url, speed="normal", remarks=True)
            play_hand(page, Random(run), THINKING_MS)
            visits.append(page.evaluate("probe.drawn().then(probe.read)")["longTasks"])
    tasks = [task for visit in visits for task in visit]
    longest = f" (the longest {max(tasks):.0f} ms)" if tasks else ""
    return f"First hands with a main-thread task over 50 ms: {sum(map(bool, visits))} of {runs}{longest}."


def measure(playwright: Playwright, url: str, hands: int) -> list[str]:
    """Play WINDOW hands and then `hands` more, and return the table's lines."""
    rng = Random(1)
    with tempfile.TemporaryDirectory() as profile, launch_profile(playwright, Path(profile)) as context:
        page = context.pages[0]
        page.add_init_script(path=PROBE)
        open_game(page, url, speed="fast", remarks=True)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        samples = [play(page, devtools, rng, count) for count in (WINDOW, hands - WINDOW, WINDOW)]
    first, last = figures(samples[0]), figures(samples[-1])
    long_tasks = [task for sample in samples for task in sample["longTasks"]]
    taps = sum(len(sample["taps"]) for sample in samples)
    return [
        f"| Measure | Hands 1–{WINDOW} | Hands {hands + 1}–{hands + WINDOW} | Ratio |",
        "|---|---|---|---|",
        *(f"| {name} | {first[name]:.1f} | {last[name]:.1f} | **{last[name] / first[name]:.2f}** |" for name in first),
        "",
        f"Main-thread tasks over 50 ms in {hands + WINDOW} hands and {taps} taps: {len(long_tasks)}"
        + (f" (the longest {max(long_tasks):.0f} ms)." if long_tasks else "."),
    ]
