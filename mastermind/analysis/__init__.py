"""Questions about a board: mistakes, reviews, openers and worksheets."""
