"""Firefox and WebKit as Debian ships them, behind the three calls that a smoke test needs."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.05)
    return result


class Firefox:
    def __init__(self, page):
        self.open = page.goto
        self.evaluate = page.evaluate
        self.click_at = page.mouse.click


@contextlib.contextmanager
def firefox(playwright):
    program = shutil.which("firefox-esr")
    if not program:
        pytest.skip("firefox-esr is not installed")
    # Without name look-ups it cannot call home. The site is served at a numeric address.
    options = {"executable_path": program, "firefox_user_prefs": {"network.dns.disabled": True}}
    with playwright.firefox.launch(channel="moz-firefox", **options) as browser:
        yield Firefox(browser.new_page())


class WebKit:
    """Playwright drives only its own build of WebKit, so this speaks WebDriver to WebKitGTK."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}"
        wait_for(self._is_listening)
        self.address += "/session/" + self._call("/session", {"capabilities": {}})["sessionId"]
        self._call("/window/rect", {"width": 1200, "height": 850})

    def open(self, url):
        self._call("/url", {"url": url})

    def evaluate(self, expression):
        return self._call("/execute/sync", {"script": f"return ({expression})", "args": []})

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def _is_listening(self):
        with contextlib.suppress(URLError):
            return self._call("/status")

    def _call(self, path, body=None):
        request = Request(self.address + path, None if body is None else json.dumps(body).encode())
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=90) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(f"WebDriver refused {path}: {error.read().decode()}") from None


@contextlib.contextmanager
def webkit(_playwright):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("webkit2gtk-driver and xvfb are not installed")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
