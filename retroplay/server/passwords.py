"""Hashes and checks passwords with Argon2id."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from retroplay.server.errors import Refusal

LONGEST_PASSWORD = 200

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
"""Cheap enough for a class to register at once on a small machine. Each hash records its costs."""


def hashed(password: str) -> str:
    if not 1 <= len(password) <= LONGEST_PASSWORD:
        raise Refusal("bad-request", f"a password needs 1 to {LONGEST_PASSWORD} characters")
    return _HASHER.hash(_encoded(password))


def matches(password_hash: str, password: str) -> bool:
    try:
        return _HASHER.verify(password_hash, _encoded(password))
    except (VerificationError, InvalidHashError):
        return False


def _encoded(password: str) -> bytes:
    """A password as bytes, normalised because keyboards encode accented letters differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
