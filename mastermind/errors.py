"""The two errors that the package raises."""


class MastermindError(ValueError):
    """Bad input or an illegal move. The message names the cause, and nothing was changed."""


class TooLargeError(MastermindError):
    """The job is past a stated limit, which the message names."""
