"""Serve the engine protocol on standard input and output."""

import sys

from engine.protocol import answer

if __name__ == "__main__":
    # Bytes, so that requests are read as UTF-8 whatever the locale.
    for line in sys.stdin.buffer:
        print(answer(line), flush=True)
