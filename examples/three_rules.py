"""The same words under three kinds of reply: the more a reply tells, the fewer words are left."""

import mastermind as mm

for feedback in ("shared", "pegs", "tiles"):
    rules = mm.Rules.words(5, feedback, repeats=False)
    board = mm.Board(rules)
    best = mm.hint(board, "expected")
    print(f"{feedback}: CRATE against REACT gets {rules.score('crate', 'react')}")
    print(
        f"  The best opener, {str(best.guess).upper()}, has {len(board.partition(best.guess))} "
        f"replies and leaves {best.expected / rules.size:.0%} of the words on average."
    )
