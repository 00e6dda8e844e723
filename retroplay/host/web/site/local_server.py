"""Serves a built site, for `retroplay web`."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import ifaddr

from retroplay.errors import Error, brief
from retroplay.host.web.site.files import SiteFile

LOOPBACK = "127.0.0.1"


def local_server(
    files: Mapping[str, SiteFile], port: int, host: str = LOOPBACK
) -> ThreadingHTTPServer:
    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            file = files.get(self.path.partition("?")[0].removeprefix("/"))
            if file is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            headers, body = file.response(self.headers.get("Accept-Encoding", ""))
            self.send_response(HTTPStatus.OK)
            for name, value in (headers | {"Content-Length": str(len(body))}).items():
                self.send_header(name, value)
            with suppress(ConnectionError):  # the tab was closed
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            return

    try:
        return Server((host, port), Handler)
    except (OSError, TypeError) as error:  # the second, for a name that no host could have
        reason = (getattr(error, "strerror", None) or str(error)).lower()
        remedy = "choose another with --host or --port"
        raise Error(f"cannot listen on {brief(host)}, port {port}: {reason}; {remedy}") from None


def addresses(host: str, port: int) -> list[str]:
    """Return the URLs of a server that is bound to this IP address, the likeliest first."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        name = f"[{host}]" if bound.version == 6 else host
        return [f"http://{name}:{port}/"]
    named = [each.ip for card in ifaddr.get_adapters() for each in card.ips]
    found = [ip_address(each) for each in named if isinstance(each, str)]  # IPv6's are tuples
    usable = [each for each in found if not each.is_link_local]
    # A home network's comes before those of containers and tunnels.
    usable.sort(key=lambda each: (each.is_loopback, not str(each).startswith("192.168.")))
    return [f"http://{each}:{port}/" for each in usable]
