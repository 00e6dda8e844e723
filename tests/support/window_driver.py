"""The window's part, played with no window: host keys go in to the application."""

from retroplay.cli import launch
from retroplay.cli.main import retroplay
from retroplay.shell.app import App
from retroplay.shell.programs.game import GameProgram
from tests.support.frame import (
    click_at,
    click_in_frame,
    place_of,
    shown_words,
    tap,
    touch_in_machine,
)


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
            tap(self.program, name)

    def type(self, text):
        self.program.type_text(text)

    def wait(self, ms):
        for _ in range(ms // 20):
            while self.program.think():
                pass
            self.program.tick(20)

    def click(self, x, y):
        """Click a pixel of the machine's screen in a game, and otherwise of the frame."""
        app = self.program
        app.now_ms += 500  # too late to be half of a double click
        if not self.in_game:
            click_at(app, x, y)
            return
        touch = touch_in_machine(app, x, y, "left", app.layout.touch)
        app.point(touch)
        app.point(touch._replace(button=None))

    def click_on(self, words):
        if self.in_game and (place := place_of(words, self.stack.canvas())):
            self.click(*place.centre)
        else:
            click_in_frame(self.program, words)

    def words(self):
        return shown_words(self.program)


def viewer_of(record, platform, storage):
    app = App(storage)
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
