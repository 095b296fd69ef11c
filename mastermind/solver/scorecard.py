"""Score a strategy over many secrets by walking its decision tree once."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from mastermind.engine.board import Board, extended
from mastermind.engine.chance import digest_source
from mastermind.engine.code import Code
from mastermind.engine.codeset import Listed
from mastermind.engine.rules import RulesLike, as_rules, variant_of
from mastermind.engine.scoring import Codes
from mastermind.engine.seeds import SeedLike, seed_text
from mastermind.engine.variant import MAX_LISTED, Variant
from mastermind.errors import MastermindError, TooLargeError
from mastermind.formats.text import plural, whole_number
from mastermind.solver.referee import Referee
from mastermind.solver.search import LIMITS, PATIENT
from mastermind.solver.strategies import StrategyLike, as_strategy, is_built_in

Progress = Callable[[int, int], None]
"""Told how many secrets are done, and how many there are. It may raise to stop the run."""

MAX_GUESSES = 100
"""A game that lasts longer never ends, unless the board has more pegs times colors."""
_CELL = "padding:1px 8px;border:0;text-align:right"


@dataclass(frozen=True, repr=False)
class Benchmark:
    """How a strategy did.

    games: how many secrets it played.
    total, mean, worst: the guesses it needed in all, on average, and at most.
    counts: how many secrets needed each number of guesses.
    """

    games: int
    total: int
    mean: float
    worst: int
    counts: dict[int, int]

    def __hash__(self) -> int:
        return hash(frozenset(self.counts.items()))

    def __repr__(self) -> str:
        return (
            f"Benchmark(games={self.games}, total={self.total}, mean={self.mean:.3f}, "
            f"worst={self.worst}, counts={self.counts})"
        )

    def _repr_html_(self) -> str:
        tallest = max(self.counts.values())
        rows = "".join(
            f'<tr><td style="{_CELL}">{guesses:d}</td><td style="{_CELL}">{count:,d}</td>'
            f'<td style="{_CELL}"><div style="height:1em;min-width:1px;background:#2560d8;'
            f'width:{20 * count / tallest:.2f}em"></div></td></tr>'
            for guesses, count in self.counts.items()
        )
        return (
            f"<div><strong>{plural(self.games, 'game')}: {self.mean:.3f} guesses on average, "
            f"{self.worst:d} at worst, {self.total:,d} in all</strong><table>"
            f'<tr><th style="{_CELL}">Guesses</th><th style="{_CELL}">Games</th></tr>'
            f"{rows}</table></div>"
        )


def benchmark(
    strategy: StrategyLike = "knuth",
    rules: RulesLike = "standard",
    *,
    games: int | None = None,
    seed: SeedLike = 0,
) -> Benchmark:
    """Play a strategy against every secret, or against a seeded sample of `games` different ones.

    >>> benchmark("first").total
    7471
    """
    return run_benchmark(strategy, rules, games=games, seed=seed, progress=None)


def run_benchmark(
    strategy: StrategyLike,
    rules: RulesLike,
    *,
    games: int | None = None,
    seed: SeedLike = 0,
    progress: Progress | None = None,
) -> Benchmark:
    """`benchmark` for front ends, which show progress."""
    play, rules, text = as_strategy(strategy), as_rules(rules), seed_text(seed)
    secrets = _secrets(variant_of(rules), games, text)
    counts: Counter[int] = Counter()

    def report() -> None:
        if progress:
            progress(counts.total(), len(secrets))

    limits = LIMITS.set(replace(PATIENT, pulse=report))
    try:
        with Referee(play, text) as referee:
            for found in _walk(referee, Board(rules), secrets, is_built_in(play)):
                counts.update(found)
                report()
    finally:
        LIMITS.reset(limits)
    total = sum(guesses * count for guesses, count in counts.items())
    ordered = dict(sorted(counts.items()))
    return Benchmark(len(secrets), total, total / len(secrets), max(counts), ordered)


def _walk(referee: Referee, start: Board, everyone: Codes, built_in: bool) -> Iterator[list[int]]:
    """Visit each board that the secrets lead to, and yield the lengths of the games that end."""
    variant = variant_of(start.rules)
    limit = max(MAX_GUESSES, start.rules.pegs * start.rules.colors)
    whole = len(everyone) == variant.size
    waiting = [(start, everyone)]
    while waiting:
        board, secrets = waiting.pop()
        turn = len(board.turns) + 1
        if turn > limit:
            advice = "It must play the secret in the end, even when only one code is left."
            raise MastermindError(referee.fault(board, f"had not won in {limit} guesses", advice))
        guess = referee.ask(board)
        replies = variant.scoring.table(variant.encode([guess]), secrets)[0]
        ended = []
        for reply, size in enumerate(np.bincount(replies).tolist()):
            if size and reply == variant.win:
                ended.append(turn)
            elif size > 2 or (size and not (whole and built_in)):
                group = secrets.compress(replies == reply, axis=0)
                known = Listed(variant, group) if whole else None
                waiting.append((extended(board, (guess, variant.feedbacks[reply]), known), group))
            elif size:
                # Every built-in strategy plays the last two codes one after the other.
                ended.extend(range(turn + 1, turn + 1 + size))
        yield ended


def _secrets(variant: Variant, games: int | None, seed: str) -> Codes:
    if games is None and variant.size > MAX_LISTED:
        raise TooLargeError(
            f"This game has more than {MAX_LISTED:,} secrets, too many to play them all. "
            "Give a number of games to sample."
        )
    if games is None or (games := whole_number("games", games, 1, MAX_LISTED)) >= variant.size:
        return variant.secrets
    below = digest_source(f"benchmark:{seed}")
    drawn: set[Code] = set()
    while len(drawn) < games:
        drawn.add(variant.draw(below))
    return variant.encode(sorted(drawn))
