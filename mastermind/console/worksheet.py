"""`mastermind worksheet`: a sheet of puzzles, or its key."""

from mastermind.analysis.worksheet_page import KEY_HEADING, SIGNATURE
from mastermind.analysis.worksheets import page_of, worksheet
from mastermind.console.output import say
from mastermind.engine.rules import Rules
from mastermind.errors import MastermindError, TooLargeError
from mastermind.formats.files import as_path, name_of, read_text
from mastermind.formats.text import plural, quote


def run_worksheet(
    rules: Rules, *, puzzles: int, seed: str | None, output: str | None, answers: bool
) -> int:
    """Write the page to `output`, or else to standard output, and return the exit status."""
    if output == "-":
        output = None
    if output is not None and not _may_replace(output, answers):
        kind = "an answer key" if answers else "a worksheet"
        raise MastermindError(
            f"{name_of(output)} exists and is not {kind}. Choose another name, or delete it."
        )
    sheet = worksheet(rules, puzzles=puzzles, seed=seed)
    if output is None:
        say(page_of(sheet, answers=answers).rstrip("\n"))
    else:
        sheet.save(output, answers)
        made = ("the key to " if answers else "") + plural(puzzles, "puzzle")
        say(f"Wrote {made} to {name_of(output)}. Open it in a browser to print it.", stderr=True)
    if seed is None or seed.strip().lower() == "today":
        other = "the sheet, leave out" if answers else "its key, add"
        say(
            f"The seed is {quote(sheet.seed)}. For {other} --answers and give --seed {sheet.seed}.",
            stderr=True,
        )
    return 0


def _may_replace(output: str, answers: bool) -> bool:
    try:
        if not as_path(output).is_file():
            return True  # Nothing is there, or `write_text` will say what is in the way.
        text = read_text(output)
    except OSError:
        return True
    except TooLargeError:
        return False
    return not text or (SIGNATURE in text[:500] and (f"<title>{KEY_HEADING}" in text) == answers)
