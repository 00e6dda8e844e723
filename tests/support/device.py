"""A computer's online client with no window, whose calls are answered at once."""

from retroplay.errors import Error
from retroplay.games.kit.requests import Invite, Join, LogIn, Register
from retroplay.online import transport
from retroplay.online.worker import OnlineWorker, Welcome
from retroplay.storage.storage import Storage


class Device:
    """`lose` is a test of each call. It is sent, but if the test holds its reply never comes."""

    def __init__(self, folder, address, monkeypatch):
        self.now = 0.0
        self.lose = lambda call: False
        self.news = []
        with monkeypatch.context() as patch:
            patch.setenv("RETROPLAY_HOME", str(folder))
            self.storage = Storage.on_disk()
        self.storage.settings.override("server.address", address)
        self.client = OnlineWorker(self.storage, self._fetch, lambda: self.now)

    def _fetch(self, call, done):
        reply = transport._result(call)
        done(Error("cannot reach the server") if self.lose(call) else reply)

    def do(self, request):
        self.client.start(request, "eye")
        outcome = self.client.poll()
        if isinstance(outcome, Welcome) and outcome.storage is not self.storage:
            self.storage = outcome.storage
            self.client = self.client.of(self.storage)
        return outcome

    def register(self, name):
        self.do(Register(name, "p", ""))
        return self

    def log_in(self, name):
        return self.do(LogIn(name, "p"))

    def invite(self):
        """Return the host's connection and the friend's link."""
        connection = self.do(Invite({}, ("blue",)))
        return connection, connection.game.links["blue"]

    def join(self, link, guest_name=""):
        return self.do(Join(link, guest_name))

    def games(self):
        """Let a minute pass, so that the client sends what it can and asks for news."""
        for _ in range(3):
            self.now += 60
            self.client.games("eye")
            polled = [self.client.poll(), self.client.poll(), self.storage.pending.tick(0)]
            self.news += filter(None, polled)
        return self.client.games("eye")
