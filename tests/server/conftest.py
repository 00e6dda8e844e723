import json
import threading
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from typing import NamedTuple

import pytest

from retroplay.records.record import record_bytes
from retroplay.server.accounts import Accounts
from retroplay.server.app import listen, make_app, make_server
from retroplay.server.database import Database
from retroplay.server.tables import Tables


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json.get("error")


class Running:
    """A real server on a loopback port, in a thread, with a client. Its clock is `now`."""

    def __init__(self, path, open_registration, port, site):
        self.database = Database(path)
        self.now = time.time()
        self.accounts, self.tables = Accounts(self.database), Tables(self.database)
        listener = listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"
        self._server = make_server(
            make_app(self.database, open_registration, site, lambda: self.now)
        )
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def close(self):
        self._server.should_exit = True
        self._thread.join()

    def request(self, method, path, body=None, headers=()):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path):
        return self.request("GET", path)

    def get_as(self, token, route):
        return self.request("GET", f"/api/v1/{route}", None, {"Authorization": f"Bearer {token}"})

    def post(self, route, body=b"", token="", headers=()):
        body = json.dumps(body) if isinstance(body, dict) else body
        return self.request(
            "POST", f"/api/v1/{route}", body, {"Authorization": f"Bearer {token}", **dict(headers)}
        )

    def user(self, name):
        """A token, without the cost of hashing a password."""
        return self.accounts.register(name, "no password", None)[1]

    def report(self, token, record, platform="pocketpc"):
        return self.post(f"scores?platform={platform}", record_bytes(record), token)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def start_server(home):
    with ExitStack() as stack:

        def start(open_registration=True, port=0, site=None):
            return stack.enter_context(
                closing(Running(home / "server/scores.sqlite3", open_registration, port, site))
            )

        yield start


@pytest.fixture
def server(start_server):
    return start_server()
