"""Code-breaking games to play, solve and teach with."""

from mastermind.engine.board import Board
from mastermind.engine.code import Code
from mastermind.engine.feedback import Feedback
from mastermind.engine.game import Game
from mastermind.engine.rules import Rules
from mastermind.errors import MastermindError, TooLargeError

__all__ = ["Board", "Code", "Feedback", "Game", "MastermindError", "Rules", "TooLargeError"]
