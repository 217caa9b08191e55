"""Whiskey Poker in pure Python: no browser, clock, storage or network."""
