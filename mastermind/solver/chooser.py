"""Choose the guess whose groups cost least."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind.engine.board import Board
from mastermind.engine.code import Code
from mastermind.engine.remaining import codeset_of
from mastermind.engine.rules import variant_of

Sizes = NDArray[np.int64]
Costs = NDArray[Any]
Cost = Callable[[Sizes], Costs]


def choose(board: Board, cost: Cost) -> Code:
    """The cheapest legal guess. Ties go to a possible secret, then to the lowest code."""
    variant, left = variant_of(board.rules), codeset_of(board.remaining)
    secrets = left.take(range(0, left.size, 1 + left.size // 2000))
    guesses = np.vstack([secrets, variant.guesses[:11000]])
    table = variant.scoring.table(guesses, secrets)
    sizes = np.stack([np.bincount(row, minlength=variant.win + 1) for row in table], axis=1)
    return variant.decode(guesses[[int(cost(sizes).round(6).argmin())]])[0]
