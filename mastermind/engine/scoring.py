"""The three scoring rules, on arrays.

A code is a row of bytes, each a symbol's place in its alphabet. A blank is the first place past
the alphabet, so it matches nothing. A reply is a small whole number, whose meaning is the rule's.
The order of arguments is always (guess, secret): tiles are not symmetric.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind.engine.feedback import Feedback

Codes = NDArray[np.uint8]
"""One code in each row."""
Replies = NDArray[np.unsignedinteger[Any]]


class Scoring(ABC):
    """One rule for codes of one length."""

    def __init__(self, pegs: int) -> None:
        self.pegs = pegs

    @abstractmethod
    def table(self, guesses: Codes, secrets: Codes) -> Replies:
        """The reply that each guess (a row) gets from each secret (a column)."""

    @abstractmethod
    def feedbacks(self) -> dict[int, Feedback]:
        """Every reply that some pair of codes can give, in rising order. The last is the win."""


class TwoCounts(Scoring):
    """Black and white pegs, or bulls and cows."""

    def table(self, guesses: Codes, secrets: Codes) -> Replies:
        black = _in_place(guesses, secrets).astype(np.uint16)
        replies: Replies = black * self.pegs + _shared(guesses, secrets)
        return replies

    def feedbacks(self) -> dict[int, Feedback]:
        return {
            black * (self.pegs + 1) + white: Feedback(black, white, solved=black == self.pegs)
            for black in range(self.pegs + 1)
            for white in range(self.pegs + 1 - black)
            if (black, white) != (self.pegs - 1, 1)
        }


class SharedLetters(Scoring):
    """Jotto. An anagram shares every letter, so the win has a reply of its own."""

    def table(self, guesses: Codes, secrets: Codes) -> Replies:
        replies: Replies = _shared(guesses, secrets) + (_in_place(guesses, secrets) == self.pegs)
        return replies

    def feedbacks(self) -> dict[int, Feedback]:
        misses = {shared: Feedback(shared=shared) for shared in range(self.pegs + 1)}
        return {**misses, self.pegs + 1: Feedback(shared=self.pegs, solved=True)}


class Tiles(Scoring):
    """A mark for each letter, as a digit in base 3. Spare letters turn yellow from the left."""

    def table(self, guesses: Codes, secrets: Codes) -> Replies:
        places = range(self.pegs)
        missed = [guesses[:, [place]] != secrets[:, place] for place in places]
        replies = np.zeros((len(guesses), len(secrets)), np.uint16)
        for place in places:
            letter = guesses[:, [place]]
            spare = np.zeros(replies.shape, np.int8)
            for other in places:
                spare += missed[other] & (letter == secrets[:, other])
                if other < place:
                    spare -= missed[other] & (letter == guesses[:, [other]])
            replies = replies * 3 + np.where(missed[place], spare > 0, np.uint8(2))
        return replies

    def feedbacks(self) -> dict[int, Feedback]:
        marks = str.maketrans("012", "-YG")
        rows = (np.base_repr(n, 3).zfill(self.pegs).translate(marks) for n in range(3**self.pegs))
        return {
            reply: Feedback(tiles=tiles, solved=set(tiles) == {"G"})
            for reply, tiles in enumerate(rows)
            if tiles.replace("G", "") != "Y"
        }


RULES: dict[str, type[Scoring]] = {"pegs": TwoCounts, "shared": SharedLetters, "tiles": Tiles}


def _in_place(guesses: Codes, secrets: Codes) -> NDArray[np.uint8]:
    total = np.zeros((len(guesses), len(secrets)), np.uint8)
    for place in range(guesses.shape[1]):
        total += guesses[:, [place]] == secrets[:, place]
    return total


def _shared(guesses: Codes, secrets: Codes) -> NDArray[np.uint8]:
    total = np.zeros((len(guesses), len(secrets)), np.uint8)
    for symbol in np.unique(guesses):
        in_guess = (guesses == symbol).sum(axis=1, dtype=np.uint8)
        total += np.minimum(in_guess[:, None], (secrets == symbol).sum(axis=1, dtype=np.uint8))
    return total
