"""A strategy is a function from a board to a guess.

Run this file, or rank its function from the command line:

    mastermind benchmark --strategy own_strategy.py:guess
"""

from random import Random

import mastermind as mm


def guess(board: mm.Board, rng: Random) -> mm.Code:
    """Of the codes that could be the secret, play the one whose largest group is smallest."""
    return min(board.remaining, key=lambda code: max(board.partition(code).values()))


if __name__ == "__main__":
    print("First guess:", mm.hint(mm.Board(), guess).guess)
    for name, result in [("mine", mm.benchmark(guess)), ("knuth", mm.benchmark("knuth"))]:
        print(f"{name:<6} {result.mean:.3f} guesses on average, {result.worst} at worst")
