"""Choose the guess whose groups cost least."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind.engine.board import Board
from mastermind.engine.code import Code
from mastermind.engine.remaining import codeset_of
from mastermind.engine.rules import variant_of
from mastermind.engine.scoring import Codes, Layout, Terms
from mastermind.engine.variant import Variant
from mastermind.errors import MastermindError
from mastermind.solver.candidates import Candidates, candidates_of, played_on
from mastermind.solver.groups import Sizes, group_sizes
from mastermind.solver.sampling import SAMPLE, best_by_trial, sample

Costs = NDArray[Any]
Cost = Callable[[Sizes], Costs]
"""The cost of each guess. No split may cost less than one into more groups, or more even ones."""

_ALWAYS_IN_FULL = 32_768
_FULL_SEARCH_STEPS = 1_200_000_000
_TIE = 1e-6
"""Costs this close are equal: rounding must not tell equal splits apart."""


def choose(board: Board, cost: Cost) -> Code:
    """The cheapest legal guess. Ties go to a possible secret, and then to the lowest code."""
    variant, left = variant_of(board.rules), count_left(board)
    if left <= 2:
        return board.remaining[0]
    if candidates := full_search(board):
        secrets = codeset_of(board.remaining).take(np.arange(left))
        return variant.decode(_best_of_all(board, secrets, candidates, cost))[0]
    secrets = sample(board, SAMPLE, "secrets")
    terms = variant.scoring.terms(secrets, guessing=False)

    def judge(guesses: Codes) -> Costs:
        return np.concatenate(list(_costs(variant, terms, variant.scoring.lay_out(guesses), cost)))

    if left <= len(variant.feedbacks):
        costs = judge(secrets)
        if costs.min() <= _least_cost(cost, left, len(variant.feedbacks)) + _TIE:
            return variant.decode(secrets[_first_of(costs)][None])[0]
    return variant.decode(best_by_trial(board, secrets, judge))[0]


def count_left(board: Board) -> int:
    """How many codes remain, which must be at least one."""
    if left := len(board.remaining):
        return left
    noun = variant_of(board.rules).alphabet.code_noun
    raise MastermindError(f"No {noun} fits all of these clues. Check the replies.")


def full_search(board: Board) -> Candidates | None:
    """The legal guesses, if there is time to try them all on all the remaining codes."""
    variant = variant_of(board.rules)
    candidates = candidates_of(variant)
    if candidates is None or not variant.every_row:
        return candidates
    if len(candidates.codes) <= _ALWAYS_IN_FULL and variant.pegs <= 5:
        return candidates
    guesses = _FULL_SEARCH_STEPS // (len(board.remaining) * (len(variant.feedbacks) + 10))
    affordable = guesses >= len(candidates.codes)
    return candidates if affordable or guesses >= len(candidates.unlike(played_on(board))) else None


def _best_of_all(board: Board, secrets: Codes, candidates: Candidates, cost: Cost) -> Codes:
    variant = variant_of(board.rules)
    terms = variant.scoring.terms(secrets, guessing=False)
    floor = _least_cost(cost, len(secrets), len(variant.feedbacks))
    possible = secrets
    if variant.every_row and len(secrets) > 200:
        unlike = candidates.codes[candidates.unlike(played_on(board))]
        possible = secrets[np.isin(_numbers(secrets), _numbers(unlike), assume_unique=True)]
    least, index = _cheapest(_costs(variant, terms, variant.scoring.lay_out(possible), cost), floor)
    if least > floor + _TIE:
        places, layout = candidates.worth_trying(board, secrets)
        rival, place = _cheapest(_costs(variant, terms, layout, cost), floor)
        if rival < least - _TIE:
            return candidates.codes[[place if places is None else places[place]]]
    return possible[index : index + 1]


def _costs(variant: Variant, secrets: Terms, guesses: Layout, cost: Cost) -> Iterator[Costs]:
    """The costs of the guesses, in batches whose tables fit the processor's cache."""
    count = secrets.picks.shape[1]
    width = min(4096, max(64, 400_000 // count)) if len(variant.feedbacks) > 64 else 4096
    for start in range(0, guesses.shape[1], width):
        batch = np.ascontiguousarray(guesses[:, start : start + width])
        blocks = variant.scoring.blocks(secrets, batch)
        yield cost(group_sizes(variant, blocks, count, batch.shape[1]))


def _cheapest(batches: Iterator[Costs], floor: float) -> tuple[float, int]:
    """The least cost and where it first comes. Nothing can beat the floor, so stop there."""
    least, index, seen = np.inf, 0, 0
    for costs in batches:
        if (lowest := float(costs.min())) < least - _TIE:
            least, index = lowest, seen + _first_of(costs)
            if least <= floor + _TIE:
                break
        seen += len(costs)
    return least, index


def _first_of(costs: Costs) -> int:
    return int((costs <= costs.min() + _TIE).argmax())


@lru_cache(maxsize=1024)
def _least_cost(cost: Cost, secrets: int, replies: int) -> float:
    """The cost of a perfect split: one code wins, and the rest are spread evenly."""
    size, larger = divmod(secrets - 1, replies - 1)
    sizes = [1] + [size + 1] * larger + [size] * (replies - 1 - larger)
    return float(cost(np.array(sizes)[:, None])[0])


def _numbers(codes: Codes) -> NDArray[np.int64]:
    return codes @ 11 ** np.arange(codes.shape[1])
