"""Sources of chance that give the same numbers on every platform, for ever."""

import hashlib
import itertools
import random
from collections.abc import Iterator

from mastermind.engine.variant import Below


def r_source(seed: int) -> Below:
    """What R 3.6 and later draws for `sample` after `set.seed(seed)`.

    R fills a Mersenne Twister from a linear congruential generator. It then takes the top 16 bits
    of as many outputs as a draw needs, keeps the low bits, and rejects a number that is too large.
    """
    words = [seed % 2**32]
    for _ in range(675):
        words.append((69069 * words[-1] + 1) % 2**32)
    twister = random.Random()
    twister.setstate((3, (*words[-624:], 624), None))

    def below(limit: int) -> int:
        bits = (limit - 1).bit_length()
        while True:
            number = 0
            for _ in range(bits // 16 + 1):
                number = number << 16 | twister.getrandbits(32) >> 16
            number %= 1 << bits
            if number < limit:
                return number

    return below


def digest(text: str) -> int:
    """A 256-bit number that depends on the text alone."""
    return int.from_bytes(hashlib.sha256(text.encode(errors="surrogatepass")).digest(), "big")


def digest_source(text: str) -> Below:
    """Draw number n is the digest of `n:text`, modulo the limit."""
    draws = itertools.count()
    return lambda limit: digest(f"{next(draws)}:{text}") % limit


def guess_source(seed: str) -> Below:
    """What Simon Tatham's Guess draws for the seed after `#`, for limits up to 31."""
    stream = _guess_bytes(seed.encode(errors="surrogatepass"))

    def below(limit: int) -> int:
        span = 1 << (limit.bit_length() + 3)
        draws = (byte % span // (span // limit) for byte in stream)
        return next(draw for draw in draws if draw < limit)

    return below


def _guess_bytes(seed: bytes) -> Iterator[int]:
    first = hashlib.sha1(seed).digest()
    second = hashlib.sha1(first).digest()
    for counter in itertools.count(int.from_bytes(first, "little")):
        yield from hashlib.sha1((counter % 2**160).to_bytes(20, "little") + second).digest()
