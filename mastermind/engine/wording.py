"""Rules and replies in plain words, the same in every front end."""

from collections.abc import Sequence

from mastermind.engine.codeset import Turn
from mastermind.engine.feedback import Feedback
from mastermind.engine.rules import NAMED, Rules, name_of_rules, variant_of
from mastermind.formats.symbols import TILES
from mastermind.formats.text import plural

_WORD_REPLIES = {"pegs": "bulls and cows", "shared": "shared letters", "tiles": "tiles"}


def describe(rules: Rules) -> str:
    """The settings in a phrase, such as `4 pegs, 6 colors`."""
    variant = variant_of(rules)
    if variant.alphabet.colors:
        parts = [f"{rules.pegs} pegs", f"{rules.colors} colors"]
    else:
        parts = [plural(rules.pegs, variant.alphabet.noun)]
    if not variant.every_row:
        parts.append(_WORD_REPLIES[variant.feedback])
    if not rules.repeats:
        parts.append("no repeats")
    if rules.blanks:
        parts.append("blanks allowed")
    return ", ".join(parts)


def title(rules: Rules) -> str:
    """The game's name, or its settings if it has none."""
    name = name_of_rules(rules)
    return NAMED[name].title if name else describe(rules)


def full_title(rules: Rules) -> str:
    """The game's name with its settings in brackets, or the settings alone if it has no name."""
    return f"{title(rules)} ({describe(rules)})" if name_of_rules(rules) else describe(rules)


def count_text(rules: Rules, count: int) -> str:
    """`230 codes`, or `1 word`."""
    return plural(count, variant_of(rules).alphabet.code_noun)


def feedback_text(rules: Rules, feedback: Feedback) -> str:
    """A reply in words: `1 black, 2 white`, `1 bull, 2 cows`, `3 letters shared`."""
    if feedback.tiles is not None:
        counts = ((feedback.tiles.count(mark), TILES[mark].name) for mark in "GY")
        return ", ".join(f"{count} {name}" for count, name in counts)
    if feedback.shared is not None:
        shared = f"{plural(feedback.shared, 'letter')} shared"
        if feedback.shared < rules.pegs or feedback.solved is None:
            return shared
        return f"{shared}, {'the word' if feedback.solved else 'not the word'}"
    alphabet = variant_of(rules).alphabet
    marks = zip((feedback.black or 0, feedback.white or 0), alphabet.marks, strict=True)
    return ", ".join(f"{n} {mark}" if alphabet.colors else plural(n, mark) for n, mark in marks)


def clue_text(rules: Rules, feedback: Feedback) -> str:
    """A reply in full where nothing is drawn: tiles as their marks, the rest in words."""
    return feedback.tiles or feedback_text(rules, feedback)


def rows_text(rules: Rules, turns: Sequence[Turn]) -> list[str]:
    """One plain line for each turn."""
    return [
        f"{number:>2}. {guess}  {clue_text(rules, feedback)}"
        for number, (guess, feedback) in enumerate(turns, start=1)
    ]
