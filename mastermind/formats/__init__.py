"""Text to and from plain values: codes, replies, clue files, IDs, links and saves."""
