"""Playing as a person does, with no window: pressing keys, and reading what is on the screen."""

from dataclasses import replace
from datetime import date

from retroplay.api import Play
from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import Notice, Quit, Watch
from retroplay.platforms.catalogue import find_platform
from retroplay.session.session import Session
from retroplay.shell.app import App
from retroplay.shell.programs.game import GameProgram
from retroplay.storage.storage import Storage
from tests.support.frame import click_in_frame, place_of, shown_words, tap, touch_in_machine
from tests.support.legibility import text_faults

TODAY = date(2026, 3, 14)


class PatientApp(App):
    """Its ticks wait for the computer's move. It notes each request that a session passes on."""

    patient = True

    def __init__(self, storage):
        super().__init__(storage)
        self.asked = []

    def serve(self, request):
        if not isinstance(request, Notice):
            self.asked.append(request)
        leaves_the_game = isinstance(request, Watch | Quit) and isinstance(self.top, GameProgram)
        if not leaves_the_game:
            super().serve(request)


class Player(Play):
    """The public API inside the application: with the title, the frame and the screen's words."""

    def __init__(self, game, platform, storage=None, online=None, **arguments):
        storage = storage or replace(Storage.in_memory(), today=lambda: TODAY)
        self.app = PatientApp(storage)
        if online:
            self.app.club.client = online
        self.session = Session(
            find_game(game), find_platform(platform), storage, self.app, **arguments
        )
        self.app.programs.append(GameProgram(self.app, self.session))
        super().__init__(None, self.session.platform)
        self._opened = self.session

    @property
    def in_frame(self):
        """Whether the menu, or another page of the frame, covers the game."""
        return not isinstance(self.app.top, GameProgram)

    def _tick(self, ms):
        self.app.tick(ms)

    def press(self, keys, ms=0):
        if self.in_frame or keys == "TAB":
            tap(self.app, keys)
            self.wait(ms)
        else:
            super().press(keys, ms)

    def pointer(self, x, y, button=None):
        self.app.now_ms = max(self.app.now_ms, self.session.stack.now_ms)  # it may tick alone
        self.app.point(touch_in_machine(self.app, x, y, button))

    def keys(self, names):
        for name in names.split():
            self.press(name)

    def click(self, x, y, button="left"):
        self.pointer(x, y, button)
        self.pointer(x, y, None)

    def click_on(self, words):
        """Click the line, or pair of lines, that reads exactly so, on the machine or the frame."""
        if not self.in_frame and (place := place_of(words, self.session.stack.canvas())):
            self.click(*place.centre)
        else:
            click_in_frame(self.app, words)

    def read_every_help_page(self):
        """From the title. The result is the faults in their text."""
        self.click_on("How to play")
        faults = []
        while len(self.session.stack.scenes) > 1:
            faults += text_faults(self.session)
            self.press("RETURN")
        return faults

    def words(self):
        return shown_words(self.app)


def at_title(game, platform, storage=None, seed=None, settled=None):
    player = Player(game, platform, storage, chosen_seed=seed, settled=settled)
    player.session.to_title()
    return player


def in_play(game, platform, seed=1, storage=None, **options):
    """The seed is fixed for the test's sake, so the game does not count as assisted."""
    player = Player(game, platform, storage)
    player.session.start(options, seed)
    player.session.timeline.assisted = False
    return player
