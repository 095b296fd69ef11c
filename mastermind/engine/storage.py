"""Games to and from IDs and saves. Everything read is checked by replaying it."""

import numpy as np

from mastermind.engine.code import Code
from mastermind.engine.history import History
from mastermind.engine.rules import Rules, family_of, of_family, variant_of
from mastermind.engine.seeds import draw_as_guess_does, draw_secret, seed_text
from mastermind.errors import MastermindError, TooLargeError
from mastermind.formats.guess_save import SIGNATURE, read_guess_save, write_guess_save
from mastermind.formats.ids import GameId, read_id, write_id
from mastermind.formats.json_save import read_json_save, write_json_save
from mastermind.formats.saved import MAX_MOVES, Row, SavedGame


def id_of(history: History) -> str:
    """The ID that replays this game."""
    rules = history.rules
    return write_id(
        GameId(
            family=family_of(rules),
            pegs=rules.pegs,
            colors=rules.colors,
            repeats=rules.repeats,
            blanks=rules.blanks,
            attempts=history.attempts,
            secret=(variant_of(rules).encode([history.secret]) + 1).tobytes(),
        )
    )


def from_id(text: str) -> History:
    """Start the game that an ID names."""
    game = read_id(text)
    rules = of_family(
        game.family, pegs=game.pegs, colors=game.colors, repeats=game.repeats, blanks=game.blanks
    )
    if game.secret is not None:
        secret = _checked_secret(rules, game.secret)
    elif game.seed is not None:
        secret = draw_as_guess_does(rules, game.seed)
    else:
        secret = draw_secret(rules, None)
    history = History(rules, game.attempts, secret)
    history.guess_seed = game.seed
    return history


def _checked_secret(rules: Rules, places: bytes) -> Code:
    variant = variant_of(rules)
    # The reason is withheld: it would give away part of the code.
    refusal = MastermindError(
        "The game ID does not hold a code that fits its settings. Check it for a typing slip."
    )
    if not all(1 <= place <= rules.colors for place in places):
        raise refusal
    try:
        return variant.read_secret(variant.decode(np.array([list(places)], np.uint8) - 1)[0])
    except MastermindError:
        raise refusal from None


def can_write_for_guess(rules: Rules) -> bool:
    """Whether Guess has this game."""
    return family_of(rules) == "pegs"


def write_save(history: History, *, for_guess: bool = False) -> str:
    """A save file's text, in our format or in that of Guess."""
    if for_guess and not can_write_for_guess(history.rules):
        raise MastermindError("Guess's .sav format holds peg games only. Save this one as .json.")
    saved = SavedGame(
        id=id_of(history),
        seed=history.seed,
        guess_seed=history.guess_seed,
        moves=tuple(history.moves),
        position=history.position,
        row=history.row,
        help=history.help,
        marks=history.marks,
    )
    return write_guess_save(saved) if for_guess else write_json_save(saved)


def read_save(text: str, source: str = "the saved game") -> History:
    """Read either format, told apart by content. `source` names the text in an error."""
    text = text.lstrip()
    try:
        if not text:
            raise MastermindError("it is empty")
        if not text.startswith(("{", SIGNATURE)):
            raise MastermindError("it is not a game saved by mastermind (.json) or Guess (.sav)")
        return _replay(read_json_save(text) if text.startswith("{") else read_guess_save(text))
    except MastermindError as error:
        raise type(error)(f"Cannot load {source}: {str(error).rstrip('.')}.") from None


def _replay(saved: SavedGame) -> History:
    if len(saved.moves) > MAX_MOVES:
        raise TooLargeError(f"it has more than the limit of {MAX_MOVES:,} moves")
    if read_id(saved.id).secret is None:
        raise MastermindError("its game ID does not hold a code")
    history = from_id(saved.id)
    for number, move in enumerate(saved.moves, start=1):
        if isinstance(move, str):
            history.push(move)  # Guess records a Solve even after the end.
            continue
        try:
            history.require_playing()
            history.push(Row(variant_of(history.rules).read_guess(move.symbols), move.holds))
        except MastermindError as error:
            raise MastermindError(f"move {number} is not legal. {error}") from None
    if not 0 <= saved.position <= len(saved.moves):
        raise MastermindError("its position is outside its history")
    history.go_to(saved.position)
    if saved.row is not None:
        history.edit(saved.row)
    for letter, present in saved.marks.items():
        history.mark([letter], present)
    history.seed = None if saved.seed is None else seed_text(saved.seed)
    history.guess_seed = saved.guess_seed
    history.help = saved.help
    return history
