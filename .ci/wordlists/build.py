"""Build the shipped word lists from Debian's ``scowl`` package, version 2020.12.07.

Usage::

    apt-get install scowl
    python .ci/wordlists/build.py           # write the lists
    python .ci/wordlists/build.py --check   # compare only; exit 1 on a difference

The lists are frozen. Seeded and daily games pick their secrets from them, so adding or removing
one word changes those games. This script records how the lists were made and shows that they can
be made again.

Method
------
SCOWL files its words by spelling and by "size": the smaller the size, the commoner the word.
Only entries of 4, 5 or 6 letters from a to z are shipped.

The *dictionary* (legal guesses, and the source of hints) takes the common, American and British
spellings and the first two levels of variants, up to size 70. Larger sizes draw on a source with
stricter licence terms. The words in ``removed.txt`` are then taken out.

The *answers* start from the common and American spellings up to size 20. A word is discarded if
undoing a regular -s, -ed or -ing ending leads to a word of size 35 or less, apart from the few in
``NOT_INFLECTED``. Suffix rules cannot judge irregular forms, difficulty or tone, so the words in
``dropped.txt`` go too, as does anything missing from the dictionary. Last, ``additions.txt``
supplies everyday words that SCOWL files at size 35. Words that repeat a letter stay in the files;
the engine filters them out for games without repeats.

The three text files beside this script are model-labelled. They are kept outside the package so
that the wheel does not carry them.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "mastermind" / "engine" / "words"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

NOTICE = "The word lists in this directory are filtered from SCOWL 2020.12.07.\n\n"
LENGTHS = (4, 5, 6)
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
DICTIONARY_SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
ANSWER_SPELLINGS = ("english", "american")
WORD = re.compile(r"[a-z]+")

# Base words that the suffix rules mistake for inflections (fee + d, new + s, the + ing).
NOT_INFLECTED = frozenset({"feed", "news", "seed", "shed", "thing", "wicked"})


class BuildError(Exception):
    """An input is missing or inconsistent."""


def read_scowl(spellings: Iterable[str], max_size: int) -> set[str]:
    """Return SCOWL's a-z entries for these spellings, up to and including ``max_size``."""
    words: set[str] = set()
    for spelling in spellings:
        for size in SIZES:
            if size <= max_size:
                # Latin-1 decodes any byte, and accented entries are discarded either way.
                text = (SCOWL / f"{spelling}-words.{size}").read_text(encoding="latin-1")
                words.update(line for line in text.split("\n") if WORD.fullmatch(line))
    return words


def read_labels(name: str, allowed: set[str]) -> set[str]:
    """Return the words of a labelled file, refusing any that could have no effect."""
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    words = {word for line in lines for word in line.partition("#")[0].split()}
    strays = sorted(word for word in words if word not in allowed or len(word) not in LENGTHS)
    if strays:
        raise BuildError(f"{name} lists words that it cannot apply to: {' '.join(strays)}")
    return words


def possible_stems(word: str) -> set[str]:
    """Return the strings of which ``word`` could be a regular -s, -ed or -ing form."""
    if word.endswith("s") and not word.endswith("ss"):
        stems = {word[:-1]}
        if word.endswith("es"):
            stems.add(word[:-2])
        if word.endswith("ies"):
            stems.add(word[:-3] + "y")
        return stems
    for ending in ("ed", "ing"):
        root = word.removesuffix(ending)
        if root and root != word:
            stems = {root, root + "e"}  # walked, baked
            if root[-2:] == root[-1] * 2:
                stems.add(root[:-1])  # hopped
            if root.endswith("i"):
                stems.add(root[:-1] + "y")  # tried
            if root.endswith("y"):
                stems.add(root[:-1] + "ie")  # lying
            return {stem for stem in stems if len(stem) >= 3}
    return set()


def build() -> dict[str, bytes]:
    """Return the content of every shipped file, by file name."""
    for path in (SCOWL, SCOWL_COPYRIGHT):
        if not path.exists():
            raise BuildError(
                f"{path} is missing. Install Debian's scowl package (2020.12.07), "
                "documentation included: apt-get install scowl"
            )

    dictionary = read_scowl(DICTIONARY_SPELLINGS, 70)
    dictionary -= read_labels("removed.txt", dictionary)

    familiar = read_scowl(ANSWER_SPELLINGS, 35)
    common = read_scowl(ANSWER_SPELLINGS, 20)
    answers = {w for w in common if w in NOT_INFLECTED or familiar.isdisjoint(possible_stems(w))}
    additions = read_labels("additions.txt", (familiar & dictionary) - answers)
    answers -= read_labels("dropped.txt", answers)
    answers = (answers & dictionary) | additions

    files = {"COPYRIGHT": NOTICE.encode("ascii") + SCOWL_COPYRIGHT.read_bytes()}
    for kind, words in (("dictionary", dictionary), ("answers", answers)):
        for length in LENGTHS:
            text = "".join(f"{word}\n" for word in sorted(words) if len(word) == length)
            files[f"{kind}-{length}.txt"] = text.encode("ascii")
    return files


def check(files: dict[str, bytes]) -> int:
    """Compare the built files with the shipped ones and return the exit status."""
    status = 0
    for name, content in files.items():
        path = OUTPUT / name
        if not path.is_file() or path.read_bytes() != content:
            print(f"{name} is missing or differs from a fresh build", file=sys.stderr)
            status = 1
    if status == 0:
        print(f"All {len(files)} files match a fresh build.")
    return status


def write(files: dict[str, bytes]) -> None:
    """Write the built files into the package."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (OUTPUT / name).write_bytes(content)
        print(f"Wrote {name} ({len(content.splitlines())} lines)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The status is 0 on success, 1 on a difference and 2 on an error."""
    parser = argparse.ArgumentParser(description="Build the word lists from SCOWL 2020.12.07.")
    parser.add_argument(
        "--check", action="store_true", help="compare instead of writing; exit 1 on a difference"
    )
    args = parser.parse_args(argv)
    try:
        files = build()
        if args.check:
            return check(files)
        write(files)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
