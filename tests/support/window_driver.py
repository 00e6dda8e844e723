"""The window's part, played with no window: host keys go in to the application."""

from retroplay.cli import launch
from retroplay.cli.main import retroplay
from retroplay.online.worker import OnlineWorker
from retroplay.shell.app import App
from retroplay.shell.programs.game import GameProgram


class Host:
    def __init__(self, app, settings):
        self.program, self.settings = app, settings

    @property
    def stack(self):
        return self.program.top.stack

    @property
    def session(self):
        return self.program.top.session

    @property
    def in_game(self):
        return isinstance(self.program.top, GameProgram)

    def status(self):
        return self.session.timeline.seen.status()

    def keys(self, names):
        for name in names.split():
            self.program.key_down(name)
            if len(name) == 1:
                self.program.type_text(name.lower())
            self.program.key_up(name.removeprefix("CTRL+"))

    def type(self, text):
        self.program.type_text(text)

    def wait(self, ms):
        for _ in range(ms // 20):
            while self.program.think():
                pass
            self.program.tick(20)

    def click(self, x, y):
        self.program._now_ms += 1000  # too late to be half of a double click
        self.program.point(x, y, "left")
        self.program.point(x, y, None)

    def click_on(self, words):
        places = [
            rect for text, rect in self.stack.canvas().written if text.removeprefix("▶ ") == words
        ]
        assert places, f"{words!r} is not on the screen: {self.words()}"
        self.click(*places[-1].centre)

    def words(self):
        return " ".join(text for text, _ in self.stack.canvas().written)


def viewer_of(record, platform, storage):
    app = App(storage, OnlineWorker(storage))
    app.watch(record, platform)
    return Host(app, storage.settings)


def opened(command_line):
    """Runs `retroplay ...` as far as the opening of its window."""
    hosts = []
    real = launch.run_in_window
    launch.run_in_window = lambda program, settings: hosts.append(Host(program, settings))
    try:
        retroplay.main(command_line.split(), standalone_mode=False)
    finally:
        launch.run_in_window = real
    return hosts[0]
