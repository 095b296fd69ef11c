"""One seed hides the same code on every computer, so a class can compare its games."""

import mastermind as mm

game = mm.Game(seed="7b")
game.guess("1 1 1 1")  # A poor start, for the review to find.
while game.status == "playing":
    game.guess(game.board.remaining[0])  # Any code that fits the clues so far.

print(mm.review(game.board))
print("\nThe same game on another computer:", mm.Game(seed="7b").id == game.id)
