"""The shipped word lists are frozen, well formed and screened."""

import hashlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WORDS = ROOT / "mastermind" / "engine" / "words"
LABELS = ROOT / ".ci" / "wordlists"
LENGTHS = (4, 5, 6)

# Any edit to a list changes seeded and daily games. If a hash fails, restore the list.
SHA256 = {
    "answers-4": "c267683e88c2cdf0d13a4dfc2aeed775c61cbdf28fdf1ee7363bd67444b7e03a",
    "answers-5": "df15082d5d62679f3e17c9dab1cfe97722474f27da53e7bf657122c7c2961179",
    "answers-6": "09239a408e9dbc19e95b3428bb316b99bf74ea2eb4f26b9a37c8a4cb65a17edf",
    "dictionary-4": "8775878dba13ff184955f84a99f64142a58d3c900d3f60539ddb1ca325a703a0",
    "dictionary-5": "99835cb1bed7abddb7e551afed47c63ba27cbc3a85f6e73b301bba67294e57cd",
    "dictionary-6": "96d1911c94580030ebc9672677295bfed1ebf7f6b2cc98acb25ec9699c6c5b4a",
}


def read(name: str) -> list[str]:
    return (WORDS / f"{name}.txt").read_text(encoding="ascii").splitlines()


def labelled(name: str) -> set[str]:
    if not LABELS.is_dir():
        pytest.skip("the labelled inputs are only in a repository checkout")
    lines = (LABELS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    words = {word for line in lines for word in line.partition("#")[0].split()}
    assert words
    return words


def shipped(kind: str) -> set[str]:
    return {word for length in LENGTHS for word in read(f"{kind}-{length}")}


def test_every_list_is_pinned() -> None:
    assert {path.stem for path in WORDS.glob("*.txt")} == set(SHA256)


@pytest.mark.parametrize("name", SHA256)
def test_list_is_frozen(name: str) -> None:
    assert hashlib.sha256((WORDS / f"{name}.txt").read_bytes()).hexdigest() == SHA256[name]


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("kind", ["answers", "dictionary"])
def test_list_has_one_lower_case_word_a_line(kind: str, length: int) -> None:
    content = (WORDS / f"{kind}-{length}.txt").read_bytes()
    assert re.fullmatch(rb"(?:[a-z]{%d}\n)+" % length, content)


@pytest.mark.parametrize("name", SHA256)
def test_list_is_sorted_without_duplicates(name: str) -> None:
    words = read(name)
    assert words == sorted(set(words))


@pytest.mark.parametrize(
    ("length", "repeats", "minimum"),
    [(4, False, 650), (5, False, 650), (5, True, 900), (6, True, 1100)],
)
def test_pool_is_large_enough(length: int, repeats: bool, minimum: int) -> None:
    pool = [word for word in read(f"answers-{length}") if repeats or len(set(word)) == length]
    assert len(pool) >= minimum


def test_every_answer_is_a_legal_guess() -> None:
    assert shipped("answers") <= shipped("dictionary")


def test_no_removed_word_is_shipped() -> None:
    assert not labelled("removed") & (shipped("dictionary") | shipped("answers"))


def test_no_dropped_word_is_an_answer() -> None:
    assert not labelled("dropped") & shipped("answers")


@pytest.mark.parametrize("word", ["grape", "melon", "zebra", "camel", "peach", "crane"])
def test_everyday_word_is_an_answer(word: str) -> None:
    assert word in read("answers-5")


def test_copyright_credits_scowl() -> None:
    notice, _, licence = (WORDS / "COPYRIGHT").read_text(encoding="utf-8").partition("\n")
    assert "filtered from SCOWL 2020.12.07" in notice
    assert "Kevin Atkinson" in licence
