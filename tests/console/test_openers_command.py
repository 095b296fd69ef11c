"""`mastermind openers`."""

import json
from pathlib import Path

from mastermind.cli import main

GUIDE = Path(__file__).parents[2] / "docs" / "teaching.md"


def test_the_guide_shows_what_the_command_prints(capsys):
    assert main(["openers"]) == 0
    assert capsys.readouterr().out in GUIDE.read_text(encoding="utf-8")


def test_a_word_game_compares_the_rules_on_its_pool(capsys):
    assert main(["openers", "--rules", "words-4", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["openers"]
    assert [row["feedback"] for row in rows] == ["shared", "pegs", "tiles"]
    assert all(len(row["guess"]) == 4 for row in rows)


def test_a_peg_game_ranks_its_openers(capsys):
    assert main(["openers", "--rules", "standard", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["secrets"] == 1296
    assert [row["worst"] for row in found["openers"]] == [276, 312, 256, 317, 625]
