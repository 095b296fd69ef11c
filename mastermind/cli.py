"""The `mastermind` command: arguments in, one call out."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from mastermind.engine.rules import ATTEMPTS, COLORS, NAMED, PEGS
from mastermind.engine.settings import Settings
from mastermind.errors import MastermindError
from mastermind.formats.links import DEFAULT_HOST, DEFAULT_PORT
from mastermind.formats.text import printable

_EXAMPLES = """\
examples:
  mastermind --seed 123             play the code that R draws for seed 123
  mastermind web --rules jotto      play Jotto in the browser
  mastermind solve clues.txt        find the codes that fit lines such as: RRGG 1 1
  mastermind COMMAND --help         show a command's options

exit status: 0 done, 1 no code fits the clues, 2 bad input"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A flag added later could make an abbreviation ambiguous, and break a script.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _add_rules(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--rules", metavar="NAME", help=", ".join(NAMED))
    add("--pegs", type=int, metavar="N", help="the length of a code, {} to {}".format(*PEGS))
    add("--colors", type=int, metavar="N", help="{} to {}".format(*COLORS))
    add("--repeats", action=argparse.BooleanOptionalAction, help="let a symbol repeat, or not")
    add("--blanks", action="store_const", const=True, help="let a guess leave places empty")


def _add_game(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--attempts", type=int, metavar="N", help="guesses allowed, {} to {}".format(*ATTEMPTS))
    add("--seed", help="a number, text, a date or 'today': the same seed hides the same code")
    add("--game", metavar="ID_OR_FILE", help="replay a game ID, or resume a saved game")
    add("--no-assist", dest="assist", action="store_false", help="no hints, undo or restart")
    _add_rules(parser)


def build_parser() -> argparse.ArgumentParser:
    """Every command and flag."""
    parser = _Parser(
        prog="mastermind",
        description="Play, solve and teach code-breaking games. With no command, play.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=version("mastermind-games"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    as_json: dict[str, Any] = {"action": "store_true", "help": "print JSON"}

    _add_game(command("play", "play in this terminal"))

    web = command("web", "play in the browser")
    _add_game(web)
    web.add_argument("--port", type=int, help=f"by default {DEFAULT_PORT}, or the next free one")
    web.add_argument("--host", default=DEFAULT_HOST, help="by default this computer only")
    web.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the URL"
    )
    web.add_argument("--keep-running", action="store_true", help="go on when the last tab closes")

    solve = command("solve", "find the codes that fit some clues, and the next guess")
    solve.add_argument(
        "file", nargs="?", metavar="FILE", help="clues, or - for standard input; without it, ask"
    )
    solve.add_argument("--strategy", default="knuth", metavar="NAME", help="by default knuth")
    solve.add_argument("--json", **as_json)
    _add_rules(solve)

    benchmark = command("benchmark", "score strategies side by side")
    benchmark.add_argument(
        "--strategy", action="append", metavar="NAME", help="a name or file.py:function; repeatable"
    )
    benchmark.add_argument("--games", type=int, metavar="N", help="a sample, not every secret")
    benchmark.add_argument("--seed", default="0", help="the seed of the sample and of chance")
    benchmark.add_argument("--json", **as_json)
    _add_rules(benchmark)

    openers = command("openers", "rank first guesses")
    openers.add_argument("--json", **as_json)
    _add_rules(openers)

    review = command("review", "review a saved game, or tabulate many")
    review.add_argument("saves", nargs="+", metavar="SAVE")
    review.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")

    worksheet = command("worksheet", "make printable puzzles")
    worksheet.add_argument("--puzzles", type=int, default=6, metavar="N", help="by default 6")
    worksheet.add_argument("--seed", help="the same seed makes the same sheet")
    worksheet.add_argument("--output", metavar="FILE", help="by default standard output")
    worksheet.add_argument("--answers", action="store_true", help="make the answer key instead")
    _add_rules(worksheet)
    return parser


def _run(args: argparse.Namespace) -> int:
    # Each command imports its own front end, so that none pays for another's libraries.
    settings = Settings(**{key: getattr(args, key, None) for key in Settings._fields})
    match args.command:
        case "play":
            from mastermind.console.game import play_game

            play_game(settings.start(args.game), assist=args.assist)
            return 0
        case "web":
            from mastermind.dashboard.launcher import launch

            launch(
                settings,
                args.game,
                assist=args.assist,
                port=args.port,
                host=args.host,
                browser=args.browser,
                keep_running=args.keep_running,
            )
            return 0
        case "solve":
            from mastermind.console.solve import run_solve

            return run_solve(args.file, settings, strategy=args.strategy, as_json=args.json)
        case "benchmark":
            from mastermind.console.benchmark import run_benchmark

            return run_benchmark(
                args.strategy,
                settings.to_rules(),
                games=args.games,
                seed=args.seed,
                as_json=args.json,
            )
        case "openers":
            from mastermind.console.openers import run_openers

            return run_openers(settings, as_json=args.json)
        case "review":
            from mastermind.console.review import run_review

            return run_review(args.saves, as_csv=args.csv)
        case _:
            from mastermind.console.worksheet import run_worksheet

            return run_worksheet(
                settings.to_rules(),
                puzzles=args.puzzles,
                seed=args.seed,
                output=args.output,
                answers=args.answers,
            )


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed before we started.
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8"))
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    args = build_parser().parse_args(words)
    from mastermind.console.output import say

    try:
        status = _run(args)
        sys.stdout.flush()
    except MastermindError as error:
        say(f"mastermind: {error}", stderr=True)
        return 2
    except KeyboardInterrupt:
        say("Stopped.", stderr=True)
        return 130
    except OSError as error:
        # Python flushes standard output once more at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        say(f"mastermind: {printable(str(error))}", stderr=True)
        return 2
    return status
