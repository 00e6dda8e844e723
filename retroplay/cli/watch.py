"""`--watch`: loads an author's game again whenever it is saved, and outlives their mistakes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from retroplay.cli.output import warn
from retroplay.errors import Error, GameFault, IllegalAction, UsageError
from retroplay.games.catalogue import add_game
from retroplay.games.kit.events import Event
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.one_file.spec import parts_of
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene, Sentence
from retroplay.games.kit.widgets import page
from retroplay.host.program import Program
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.records import counting
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.launch import Launch
from retroplay.shell.app import App

_LOOK_EVERY_MS = 200
_LONGEST_LINE = 120


def watching(app: App, launch: Launch) -> Program:
    """Open a game in play, with no loading. What is played is not saved, since it will change."""
    assert launch.game
    app.storage = replace(app.storage, autosaves=False, vacant=False)
    return cast(Program, _Watcher(app, launch, launch.game))


class _Watcher:
    """Stands in for the application, and passes every call on to it."""

    def __init__(self, app: App, launch: Launch, game: GameSpec) -> None:
        self._app = app
        self._source = parts_of(game).source
        self._game = game
        self._stamps = self._source.stamps()
        self._since_look_ms = 0
        self._played: Timeline | None = None
        """The game that a mistake interrupted."""
        app.open(launch._replace(loads=False))
        if app.session and not app.session.running:
            self._guarded(app.session.start, launch.options or {}, launch.seed)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self._retried, getattr(self._app, name))

    def tick(self, ms: int) -> None:
        self._since_look_ms += ms
        if self._since_look_ms >= _LOOK_EVERY_MS:
            self._since_look_ms = 0
            stamps = self._source.stamps()
            if stamps != self._stamps and stamps[0]:
                self._stamps = stamps
                self._guarded(self._reload)
        self._guarded(self._app.tick, ms)

    def _retried(self, method: Callable[..., Any], *arguments: Any) -> Any:
        """Call a method. After a mistake, call it again, since the host needs its result."""
        try:
            return method(*arguments)
        except GameFault as fault:
            self._halt(fault)
        return method(*arguments)

    def _guarded(self, step: Callable[..., None], *arguments: Any) -> None:
        try:
            step(*arguments)
        except Error as error:
            self._halt(error)

    def _halt(self, error: Error) -> None:
        warn(str(error))
        session = self._app.bring_up(self._game)
        self._played = session.timeline or self._played
        session.running = None
        session.stack.show([_Halted(str(error))])

    def _reload(self) -> None:
        app = self._app
        game = add_game(self._source.path)
        self._source = parts_of(game).source
        self._stamps = self._source.stamps()
        before = app.session
        if before and before.game.name == game.name and isinstance(before.running, LocalGame):
            self._played = before.timeline
        self._game = game
        app.open(Launch(game, before.platform.name if before else None, loads=False))
        session = app.bring_up(game)
        if self._played and not self._played.seen.over:
            session.begin(LocalGame(_played_again(self._played, game)))
            session.stack.release_all()
            app.notify("Reloaded, and your moves played again")
        else:
            session.start({})
            app.notify("Reloaded")
        self._played = None


def _played_again(old: Timeline, game: GameSpec) -> Timeline:
    """Play a game's moves under new rules, passing over any that they refuse."""
    record = old.record()
    options = {}
    for option in game.options:
        with suppress(KeyError, UsageError):
            options[option.name] = option.check(record.options[option.name])
    timeline = counting.dealt(game, options, record.seed)
    for action in record.actions:
        timeline.wait(action.ms - timeline.now_ms)
        with suppress(IllegalAction):
            timeline.act(action.text)
    timeline.wait(record.end_ms - timeline.now_ms)
    return counting.dealt(game, options, None) if timeline.seen.over else timeline


class _Halted(Scene):
    def __init__(self, fault: str) -> None:
        what, *places = fault.splitlines()
        self._words = "\n".join(line.strip()[:_LONGEST_LINE] for line in (what, *places[-1:]))

    def update(self, event: Event, context: Context) -> Requests:
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        page.draw_paragraph(canvas, self._words, page.page_body(context.screen), "white")

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return []

    def sentence(self, context: Context) -> Sentence:
        return Sentence("Mend the file and save it, and the game will go on.", "Stopped")
