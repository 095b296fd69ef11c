"""Hints: a strategy's next guess, and what any guess can be expected to do."""

import math
from dataclasses import dataclass
from functools import lru_cache

from mastermind.engine.board import Board, as_board
from mastermind.engine.code import Code
from mastermind.engine.rules import variant_of
from mastermind.errors import MastermindError
from mastermind.formats.codes import CodeLike
from mastermind.solver.referee import ask
from mastermind.solver.strategies import Strategy, StrategyLike, as_strategy, is_built_in


@dataclass(frozen=True)
class Hint:
    """A guess to play next.

    worst, expected: how many codes it leaves at most, and on average.
    possible: whether it could be the secret. If not, it is a probe.
    exact: false when the guess or the figures came from a sample.
    """

    guess: Code
    worst: int
    expected: float
    possible: bool
    exact: bool


@dataclass(frozen=True)
class Assessment:
    """How a guess splits the remaining codes.

    worst, expected: how many codes it leaves at most, and on average.
    bits: the information in its reply, on average.
    parts: how many different replies it can get.
    possible: whether it could be the secret.
    exact: false when the figures were estimated from a sample.
    """

    guess: Code
    worst: int
    expected: float
    bits: float
    parts: int
    possible: bool
    exact: bool


def hint(board: Board, strategy: StrategyLike = "knuth") -> Hint:
    """The guess that a strategy, given by name or as a function, would play next.

    >>> print(hint(Board()).guess)
    1 1 2 2
    """
    play = as_strategy(strategy)
    _require_codes(as_board(board))
    return (_remembered if is_built_in(play) else _hint)(board, play)


def assess(board: Board, guess: CodeLike) -> Assessment:
    """What any guess would do to the codes that remain."""
    code = variant_of(as_board(board).rules).read_clue(guess)
    _require_codes(board)
    sizes = list(board.partition(code).values())
    total = sum(sizes)
    return Assessment(
        guess=code,
        worst=max(sizes),
        expected=sum(size * size for size in sizes) / total,
        bits=sum(size * math.log2(total / size) for size in sizes) / total,
        parts=len(sizes),
        possible=code in board.remaining,
        exact=True,
    )


def _hint(board: Board, strategy: Strategy) -> Hint:
    split = assess(board, ask(strategy, board, "0"))
    return Hint(split.guess, split.worst, split.expected, split.possible, split.exact)


_remembered = lru_cache(maxsize=256)(_hint)


def _require_codes(board: Board) -> None:
    if not board.remaining:
        noun = variant_of(board.rules).alphabet.code_noun
        raise MastermindError(f"No {noun} fits all of these clues. Check the replies.")
