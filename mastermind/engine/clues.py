"""Clue text to rules and checked turns."""

from mastermind.engine.codeset import Turn
from mastermind.engine.rules import Rules, variant_of


def read_clues(text: str, rules: Rules | None) -> tuple[Rules, tuple[Turn, ...]]:
    """Read one clue from each line."""
    rules = rules or Rules()
    variant = variant_of(rules)
    lines = (line.split(maxsplit=1) for line in text.splitlines() if line.strip())
    return rules, tuple((variant.read_clue(a), variant.read_feedback(b)) for a, b in lines)
