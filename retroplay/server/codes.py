"""Random codes that people can read out and type: order IDs and seats' secrets."""

import hashlib
import secrets

from retroplay.records.match import CODE_LETTERS

SECRET_GROUPS = 5

_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = 4


def random_code(groups: int) -> str:
    """A code such as 7K2M-Q0ZD, with 20 random bits in each group."""
    return as_issued("".join(secrets.choice(CODE_LETTERS) for _ in range(groups * _GROUP)))


def as_issued(typed: str) -> str:
    """The standard spelling of a code. Case, dashes and O for 0 do not matter."""
    code = "".join(filter(str.isalnum, typed)).upper().translate(_LOOKALIKES)
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def digest(secret: str) -> bytes:
    """The hash of a token or secret. Only that is stored, so a stolen database lets nobody in."""
    return hashlib.sha256(secret.encode()).digest()
