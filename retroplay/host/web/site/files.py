"""A built site in memory, with the headers and compression that a server should give each file."""

import gzip
from pathlib import Path
from threading import Lock

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_ALREADY_COMPRESSED = (".pack", ".png")


class SiteFile:
    def __init__(self, name: str, data: bytes) -> None:
        self._name = name
        self._suffix = Path(name).suffix
        self._data = data
        self._compressed = b""
        self._compressing = Lock()

    def response(self, accept_encoding: str) -> tuple[dict[str, str], bytes]:
        """The headers and body for a request. A file in a hashed folder is cached for good."""
        headers = {
            "Content-Type": _TYPES[self._suffix],
            "Cache-Control": "max-age=31536000, immutable" if "/" in self._name else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in accept_encoding and self._suffix not in _ALREADY_COMPRESSED:
            return headers | {"Content-Encoding": "gzip"}, self._gzipped()
        return headers, self._data

    def _gzipped(self) -> bytes:
        with self._compressing:  # visitors who arrive together wait for one of them
            self._compressed = self._compressed or gzip.compress(self._data, 6)
        return self._compressed


def site_files(site: Path, server: str = "") -> dict[str, SiteFile]:
    """The site's files by their path in a URL. `server` is the default one, as a relative URL."""
    data = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.*")}
    data["index.html"] = data["index.html"].replace(
        b'data-server=""', f'data-server="{server}"'.encode()
    )
    files = {name: SiteFile(name, content) for name, content in data.items()}
    return files | {"": files["index.html"]}
