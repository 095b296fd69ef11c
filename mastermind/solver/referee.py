"""Ask a strategy for a guess, and report its faults with the board that caused them."""

from random import Random

from mastermind.engine.board import Board
from mastermind.engine.chance import digest
from mastermind.engine.code import Code
from mastermind.engine.rules import variant_of
from mastermind.errors import MastermindError, TooLargeError
from mastermind.formats.text import printable, quote
from mastermind.solver.strategies import Strategy, is_built_in

_ROWS_SHOWN = 12


def rng_for(board: Board, seed: str) -> Random:
    """A source of chance that depends on the seed and the turns alone."""
    variant = variant_of(board.rules)
    clues = [(*guess, *variant.replies(feedback)) for guess, feedback in board.turns]
    return Random(digest(f"{seed}:{clues}"))


def ask(strategy: Strategy, board: Board, seed: str) -> Code:
    """The strategy's guess for this board, checked to be legal."""
    try:
        guess = strategy(board, rng_for(board, seed))
    except KeyboardInterrupt as interrupt:
        if not is_built_in(strategy):
            interrupt.add_note(fault(strategy, board, "was interrupted"))
        raise
    except (Exception, SystemExit) as error:
        if is_built_in(strategy):
            raise
        kind = TooLargeError if isinstance(error, TooLargeError) else MastermindError
        raised = f"raised {type(error).__name__}"
        raise kind(fault(strategy, board, raised, printable(str(error)[:300]))) from error
    try:
        return variant_of(board.rules).read_guess(guess)
    except MastermindError as error:
        illegal = f"returned the illegal guess {quote(guess)}"
        raise MastermindError(fault(strategy, board, illegal, str(error))) from None


def fault(strategy: Strategy, board: Board, what: str, detail: str = "") -> str:
    """Say what a strategy did, and draw the board on which it did so."""
    name = quote(getattr(strategy, "__name__", type(strategy).__name__))
    rows = repr(board).splitlines()
    if len(rows) > _ROWS_SHOWN + 2:
        rows[_ROWS_SHOWN - 2 : -3] = ["    ..."]
    heading = f"The strategy {name} {what} on the board below. {detail}"
    return "\n".join([heading.rstrip(), *rows])
