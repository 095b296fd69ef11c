"""The rules of the games: scoring, counting, boards, games and seeds."""
