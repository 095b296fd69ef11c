import dataclasses
import pickle

import numpy as np
import pytest

from mastermind import Board, Code, Feedback, Game, MastermindError, Rules, TooLargeError
from tests import oracle


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        (Rules(), 1296),
        (Rules(repeats=False), 360),
        (Rules.named("super"), 32768),
        (Rules(pegs=50, colors=10), 10**50),
        (Rules.named("bulls-and-cows"), 5040),
        (Rules.named("lock"), 1000),
        (Rules.named("jotto"), len(oracle.words("answers", 5, repeats=False))),
        (Rules.named("words-6"), len(oracle.words("answers", 6))),
    ],
)
def test_size(rules, size):
    assert rules.size == size
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules(pegs=1), "pegs must be a whole number from 2 to 50"),
        (lambda: Rules(pegs=51), "pegs must"),
        (lambda: Rules(pegs=10**5000), "pegs must"),
        (lambda: Rules(pegs=True), "pegs must"),
        (lambda: Rules(colors="6"), "colors must be a whole number from 2 to 10"),
        (lambda: Rules(repeats="no"), "repeats must be True or False"),
        (lambda: Rules(pegs=7, repeats=False), "Allow repeats"),
        (lambda: Rules.digits(11), "Allow repeats"),
        (lambda: Rules.words(7), "length must"),
        (lambda: Rules.words(feedback="stars"), "'tiles'"),
        (lambda: Rules.named("chess"), "no game called 'chess'"),
        (lambda: Board(4), "no game called 4"),
    ],
)
def test_impossible_rules_say_why(make, cause):
    with pytest.raises(MastermindError, match=cause):
        make()


def test_rules_and_boards_are_frozen_values():
    board = Board().add("1122", (1, 0))
    assert {board, Board(Rules(pegs=np.int64(4))).add([1, 1, 2, 2], "1 0")} == {board}
    assert pickle.loads(pickle.dumps(board)) == board
    assert Rules.digits(4, repeats=True) != Rules(colors=10)
    for value, name in [(board, "turns"), (board.rules, "pegs")]:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, name, 5)


def test_codes_are_tuples_that_print_as_typed():
    assert Code("3211") == (3, 2, 1, 1)
    assert str(Code([10, None, 1])) == "10 _ 1"
    assert str(Code("042")) == "042"
    assert str(Game("lock", secret=[1, 4, 2]).reveal()) == "142"
    assert Code("Crate") == tuple("crate")
    assert eval(repr(Code([3, 10]))) == pickle.loads(pickle.dumps(Code([3, 10]))) == (3, 10)


def test_feedback_discloses_only_what_the_rule_does():
    assert repr(Rules().score("3211", "3632")) == "Feedback(black=1, white=1)"
    assert Rules().score("3632", "3632") == Feedback(4, 0)
    anagram, win = (Rules.named("jotto").score(word, "least") for word in ("steal", "least"))
    assert (anagram.black, anagram.shared, anagram.solved, win.solved) == (None, 5, False, True)
    assert anagram != win


def test_remaining_is_a_sorted_sequence():
    remaining = Board().add("3211", (1, 1)).remaining
    expected = oracle.fitting(oracle.codes(), [((3, 2, 1, 1), (1, 1))])
    assert list(remaining) == expected
    assert (remaining[-1], remaining[5:50:7]) == (expected[-1], expected[5:50:7])
    assert [code for code in oracle.codes() if code in remaining] == expected
    assert "nonsense" not in remaining
    assert type(remaining[0][0]) is int
    with pytest.raises(IndexError):
        remaining[230]


def test_fifty_pegs_play_without_a_count():
    game = Game(Rules(pegs=50, colors=10), secret=[7] * 50)
    assert game.guess([7] * 20 + [1] * 30) == Feedback(20, 0)
    assert [7] * 50 in game.board.remaining
    assert "too many" in repr(game.board.remaining)
    with pytest.raises(TooLargeError):
        len(game.board.remaining)
