"""A hand, a reload and a visit with the server gone, in the two other browser engines."""

import json

import pytest

from e2e import table
from e2e.other_browsers import firefox, wait_for, webkit
from e2e.server import copy_site

ACTIONS = "#actions button:not([aria-disabled=true])"
MINE = "[aria-label='Your cards'] button"
MIDDLE = "[aria-label='Middle cards'] button"


def texts(browser, selector):
    nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return browser.evaluate(f"{nodes}.map((node) => node.getAttribute('aria-label') ?? node.textContent)")


def click(browser, selector, index=0):
    node = f"document.querySelectorAll({json.dumps(selector)})[{index}]"
    box = browser.evaluate(f"{node}.getBoundingClientRect().toJSON()")
    browser.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def swap_a_card(browser):
    wanted = texts(browser, MIDDLE)[0]
    click(browser, MINE)
    click(browser, MIDDLE)
    wait_for(lambda: wanted in texts(browser, MINE))


def open_game(browser, url):
    browser.open(url)
    wait_for(lambda: texts(browser, "#boot[hidden]"))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_hand_is_played_saved_and_there_offline(launch, playwright, serve, site_dir, tmp_path):
    server = serve(copy_site(site_dir, tmp_path / "site"))
    with launch(playwright) as browser:
        browser.open(server.url + "third-party-notices.txt")
        settings = json.dumps({"format": 1, "content": {"speed": "instant"}})
        browser.evaluate(
            f"localStorage.setItem(...{json.dumps([table.storage_key(server.url, 'settings'), settings])})"
        )
        open_game(browser, server.url)

        dealt = texts(browser, MINE)
        while "Next hand" not in (offered := wait_for(lambda: texts(browser, ACTIONS))):
            if "Pass" in offered:
                click(browser, ACTIONS, offered.index("Pass"))
            elif texts(browser, MINE) == dealt:
                swap_a_card(browser)
            else:
                click(browser, ACTIONS, offered.index("Knock" if "Knock" in offered else "Keep my hand"))
        hand = texts(browser, MINE)
        assert len(hand) == 5

        wait_for(lambda: browser.evaluate("navigator.serviceWorker.controller?.state") == "activated")
        server.stop()
        open_game(browser, server.url + "?again")
        assert texts(browser, MINE) == hand
        assert "Next hand" in wait_for(lambda: texts(browser, ACTIONS))
