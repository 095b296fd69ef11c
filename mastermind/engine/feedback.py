"""What a guess is told."""

from dataclasses import dataclass, fields


@dataclass(frozen=True, eq=False, repr=False)
class Feedback:
    """The reply to a guess. What the game's rule does not disclose is None.

    black, white: symbols in the right place, and right symbols in the wrong place.
    shared: letters in common, in Jotto.
    tiles: `G` (in place), `Y` (elsewhere) or `-` (absent) for each letter.
    solved: whether the guess is the secret. It is None only for a Jotto clue that gives full
        marks without saying whether the guess won or was an anagram.
    """

    black: int | None = None
    white: int | None = None
    shared: int | None = None
    tiles: str | None = None
    solved: bool | None = False

    def _key(self) -> tuple[object, ...]:
        # Only in Jotto does `solved` say more than the marks do, so elsewhere
        # `Feedback(4, 0)` equals the reply that wins on four pegs.
        return self.black, self.white, self.shared, self.tiles, self.shared and self.solved

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Feedback) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        values = ((field, getattr(self, field.name)) for field in fields(self))
        shown = [f"{field.name}={value!r}" for field, value in values if value is not field.default]
        return f"Feedback({', '.join(shown)})"


FeedbackLike = Feedback | str | int | tuple[int, int] | list[int]
