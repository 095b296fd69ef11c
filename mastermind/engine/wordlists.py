"""The frozen word lists. Any edit to them would change seeded and daily games."""

from functools import cache
from importlib.resources import files

LENGTHS = (4, 5, 6)


@cache
def word_list(name: str, length: int, repeats: bool = True) -> tuple[str, ...]:
    """The sorted `answers` or `dictionary`, without words that repeat a letter if so asked."""
    path = files("mastermind.engine") / "words" / f"{name}-{length}.txt"
    words = path.read_text(encoding="ascii").split()
    return tuple(word for word in words if repeats or len(set(word)) == length)


@cache
def word_set(name: str, length: int) -> frozenset[str]:
    """The same list, for looking words up."""
    return frozenset(word_list(name, length))
