"""Players' names: any script, one line, short enough for a seat."""

from collections.abc import Container

NAME_LENGTH = 24
# Unprintable, yet Persian and Indic spelling and joined emoji need them.
_JOINERS = "\u200c\u200d"


def clean_name(text: str) -> str:
    """The name as it may be sent, or '' if nothing is left. Control and direction characters are dropped."""
    kept = "".join(letter for letter in text if letter.isprintable() or letter.isspace() or letter in _JOINERS)
    return " ".join(kept.split())[:NAME_LENGTH].strip(" " + _JOINERS)


def distinct_name(name: str, taken: Container[str]) -> str:
    """`name`, numbered if need be. `taken` holds case-folded names."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name[: NAME_LENGTH - 2].rstrip()} {number}"
    return candidate


def stands_for(shown: str, typed: str) -> bool:
    """Whether `shown` is `typed`, or what `distinct_name` may have made of it."""
    unnumbered, _, number = shown.rpartition(" ")
    return typed.casefold() in (shown.casefold(), unnumbered.casefold() if number.isdigit() else None)
