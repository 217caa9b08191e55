"""A static server for one player, on loopback only."""

import contextlib
import os
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO

# The system's own table can be wrong about these, notably on Windows, and browsers insist on them.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def send_head(self) -> BinaryIO | None:
        # Another version may be installed with older file dates, so dates decide nothing.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The tab was closed mid-download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers take one port.
    allow_reuse_address = os.name != "nt"


def open_server(site: Path, ports: Sequence[int]) -> Server:
    """Listen on the first of these ports that is free."""
    handler = partial(Handler, directory=str(site))
    for port in ports[:-1]:
        with contextlib.suppress(OSError):
            return Server(("127.0.0.1", port), handler)
    return Server(("127.0.0.1", ports[-1]), handler)
