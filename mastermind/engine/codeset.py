"""The codes that fit some clues, as a sorted set that can be counted and indexed."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from mastermind.engine.code import Code
from mastermind.engine.feedback import Feedback
from mastermind.engine.scoring import Codes
from mastermind.engine.variant import Variant

Turn = tuple[Code, Feedback]


class CodeSet(Protocol):
    """A sorted set of secrets, listed or not."""

    @property
    def size(self) -> int:
        """How many codes there are."""

    def take(self, ranks: Sequence[int]) -> Codes:
        """The codes at these places in sorted order, each from 0 to size - 1."""

    def split(self, guess: Code) -> dict[int, int]:
        """How many codes give each reply to a guess, in rising order of reply, without zeros."""


class Listed:
    """A set that is small enough to hold as an array."""

    def __init__(self, variant: Variant, codes: Codes) -> None:
        self.variant = variant
        self.codes = codes

    @property
    def size(self) -> int:
        return len(self.codes)

    def take(self, ranks: Sequence[int]) -> Codes:
        return self.codes[np.asarray(ranks, np.intp)]

    def split(self, guess: Code) -> dict[int, int]:
        replies = self.variant.scoring.table(self.variant.encode([guess]), self.codes)[0]
        return {reply: count for reply, count in enumerate(np.bincount(replies).tolist()) if count}

    def keep(self, turns: Sequence[Turn]) -> "Listed":
        """The codes that also fit these clues."""
        variant, codes = self.variant, self.codes
        for guess, feedback in turns:
            replies = variant.scoring.table(variant.encode([guess]), codes)[0]
            codes = codes[np.isin(replies, variant.replies(feedback))]
        return Listed(variant, codes)


def codes_that_fit(variant: Variant, turns: Sequence[Turn]) -> CodeSet:
    """Find the secrets that fit the clues, or raise `TooLargeError`."""
    return Listed(variant, variant.secrets).keep(turns)
