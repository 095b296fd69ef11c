"""A saved game as plain values: what both save formats read and write."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mastermind.formats.symbols import Symbol

MAX_MOVES = 2500
"""The longest history. It keeps a save of the largest board under the limit for a file."""


class Row(NamedTuple):
    """Symbols, with None for a gap, and the places (from 0) that are held."""

    symbols: tuple[Symbol, ...]
    holds: frozenset[int] = frozenset()


Move = Row | Literal["restart", "reveal"]
"""An entry in the history. A row is a guess."""


@dataclass(frozen=True)
class Help:
    """The help taken in a game. Undo does not erase it."""

    hints: int = 0
    undos: int = 0
    restarts: int = 0
    revealed: bool = False


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """A game that has been read, but not yet checked against its rules."""

    id: str
    seed: str | None = None
    guess_seed: str | None = None
    """The text after `#` in the ID that the game came from."""
    moves: tuple[Move, ...]
    position: int
    """How many of the moves are on the board. The rest can be redone."""
    row: Row | None
    help: Help
    marks: dict[str, bool] = field(default_factory=dict)
    """Letters that the player has marked as in (True) or out (False)."""
