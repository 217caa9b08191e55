"""Measures the bots and the coach through the engine itself, on seeded deals."""
