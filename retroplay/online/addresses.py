"""Checks a server's address, and reads and writes the links that give a friend a seat."""

import ipaddress
import re
from urllib.parse import urlsplit

from retroplay.errors import UsageError

PLAIN_HTTP_WARNING = (
    "This address is plain HTTP, so others on the network could read your password."
)

_DEFAULT_PORTS = {"http": 80, "https": 443}
_LINK = re.compile(
    r"(?P<address>[^#?]+?)/(join|play)(/|/index\.html)?(\?[^#]*)?#seat=(?P<secret>.*)", re.I
)
_SECRET = re.compile(r"[0-9A-Z]{20}")


def checked_address(given: str) -> str:
    """The one spelling of a server's address. The scheme defaults to HTTPS, or HTTP on loopback."""
    text = given.strip()
    if not text:
        raise UsageError(
            "no score server is set; give its address with `retroplay scores address URL`"
        )
    wrong = UsageError(
        f"{text[:60]!r} is not a server's address, such as https://scores.example.org"
    )
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port
    except ValueError:
        raise wrong from None
    scheme = parts.scheme or ("http" if _is_loopback(host) else "https")
    plain = (
        re.fullmatch(r"[\w.:-]+", host)
        and re.fullmatch(r"[!-~]*", parts.path)
        and text.isprintable()
    )
    if not plain or scheme not in _DEFAULT_PORTS or "@" in parts.netloc or parts.query or port == 0:
        raise wrong
    host = f"[{host}]" if ":" in host else host
    suffix = "" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{host}{suffix}{parts.path.rstrip('/')}"


def needs_plain_http_warning(address: str) -> bool:
    """Whether to show PLAIN_HTTP_WARNING, and get a yes, before a password is sent."""
    parts = urlsplit(checked_address(address))
    return parts.scheme == "http" and not _is_loopback(parts.hostname or "")


def seat_link(address: str, secret: str) -> str:
    """The link for a seat. The secret is in the fragment, which a browser sends to no server."""
    return f"{address}/join#seat={secret}"


def parse_link(link: str) -> tuple[str, str]:
    """Return a link's address and secret. Punctuation picked up from a message is ignored."""
    found = _LINK.fullmatch("".join(link.split()).strip("<>()\"'.,\u201c\u201d\u200e\u200f"))
    code = found["secret"].upper().replace("-", "") if found else ""
    if not found or not _SECRET.fullmatch(code):
        raise UsageError(
            "that is not a whole link to a game, such as https://example.org/join#seat=..."
        )
    return checked_address(found["address"]), "-".join(re.findall("....", code))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
