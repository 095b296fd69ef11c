"""Replies as people write them."""

import re
from typing import NamedTuple

from mastermind.errors import MastermindError
from mastermind.formats.text import fold, quote


class Reply(NamedTuple):
    """The fields of a `Feedback`, not yet checked against a board."""

    black: int | None = None
    white: int | None = None
    shared: int | None = None
    tiles: str | None = None
    solved: bool | None = False


def read_reply(text: str, feedback: str, pegs: int) -> Reply:
    """Read a reply under the rule `feedback`: `pegs`, `shared` or `tiles`."""
    text = fold(text)
    if feedback == "pegs" and (counts := re.fullmatch(r"([0-9]{1,2})\s+([0-9]{1,2})", text)):
        return Reply(int(counts[1]), int(counts[2]))
    if feedback == "shared" and re.fullmatch("[0-9]", text):
        return Reply(shared=int(text), solved=None if int(text) == pegs else False)
    if feedback == "tiles" and re.fullmatch("[gy-]+", text):
        return Reply(tiles=text.upper())
    raise MastermindError(f"Cannot read the reply {quote(text)}.")
