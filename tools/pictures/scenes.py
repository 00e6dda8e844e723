"""Seeded positions that have something to see, on a machine's screen or in the whole window."""

from collections.abc import Sequence

from PIL import Image

from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.scene import Push
from retroplay.host.geometry import trimmed
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.video.display import Frame
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.launch import Launch
from retroplay.session.session import Session
from retroplay.shell.app import App
from retroplay.storage.storage import Storage
from tools.benchmarks.pit import well_filled

_ZOOM = 2


def _session(game: GameSpec, machine: str) -> Session:
    return Session(game, find_platform(machine), Storage.in_memory())


def _by_the_computer(game: GameSpec, seed: int, actions: int, **options: object) -> Timeline:
    session = _session(game, game.home)
    session.start(options, seed)
    for _ in range(actions):
        session.act(session.hint())
        session.tick(game.pace_ms)
    session.timeline.assisted = False  # hints only served to reach the position
    return session.timeline


def position(game: GameSpec) -> Timeline:
    match game.name:
        case "eye":
            return _by_the_computer(game, 3, 12)
        case "pentiles":
            return _by_the_computer(game, 3, 110, level=2, depth=5)
        case "tiles":
            return _by_the_computer(game, 90, 6)
        case "3dris":
            return well_filled(cubes=110)
    return Timeline(game, {}, 1)


def in_play(game: GameSpec, machines: Sequence[str]) -> list[Frame]:
    """Return the game's position on each machine."""
    session = _session(game, game.home)
    session.begin(LocalGame(position(game)))
    session.timeline.assisted = False
    frames = []
    for name in machines:
        session.switch(find_platform(name))
        frames.append(session.stack.frame())
    return frames


def after(game: GameSpec, machine: str, ms: int, *actions: str) -> Frame:
    """Return a new game's frame after some actions and a wait."""
    session = _session(game, machine)
    session.start({}, 2)
    for action in actions:
        session.act(action)
    for _ in range(ms // 20):
        session.tick(20)
    return session.stack.frame()


def help_page(game: GameSpec, machine: str, number: int) -> Frame:
    """Return a page of How to play, counted from 1."""
    session = _session(game, machine)
    session.to_title()
    session.stack.carry_out([Push(session.presentation.how_to_play())])
    for _ in range(number - 1):
        session.stack.key_down("RIGHT")
        session.stack.key_up("RIGHT")
    return session.stack.frame()


def opened(launch: Launch) -> App:
    storage = Storage.in_memory()
    app = App(storage)
    app.open(launch)
    return app


def press(app: App, *keys: str) -> None:
    for key in keys:
        app.key_down(key)
        app.key_up(key)


def wait(app: App, ms: int) -> None:
    for _ in range(ms // 20):
        while app.think():
            pass
        app.tick(20)


def window(app: App) -> Image.Image:
    """Return what the window would show with the sharp look."""
    whole = Image.fromarray(app.frame().rgb())
    whole = whole.resize((whole.width * _ZOOM, whole.height * _ZOOM), Image.Resampling.NEAREST)
    if inset := app.inset():
        frame, area = inset
        seen = trimmed(frame.display)
        x, y = frame.display.border
        machine = Image.fromarray(frame.rgb(border=True))
        machine = machine.crop((x + seen.x, y + seen.y, x + seen.right, y + seen.bottom))
        size = (area.width * _ZOOM, area.height * _ZOOM)
        machine = machine.resize(size, Image.Resampling.NEAREST)
        whole.paste(machine, (area.x * _ZOOM, area.y * _ZOOM))
    return whole
