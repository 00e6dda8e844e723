"""The title, the set-up page and the settings."""

from collections.abc import Iterator

from retroplay.games.kit.options import Options
from retroplay.games.kit.scene import Context, Item, Scene
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp
from retroplay.games.kit.screens.settings import SettingsMenu
from retroplay.games.kit.screens.title import Title
from retroplay.games.kit.widgets.menu import Menu, opens
from retroplay.games.threedris.music import TUNE
from retroplay.games.threedris.rules.levels import LEVELS, Level
from retroplay.games.threedris.scenes.stylus_settings import StylusSettings
from retroplay.games.threedris.view.layout import has_perspective
from retroplay.games.threedris.view.poster import draw_title_art
from retroplay.games.threedris.view.samples import draw_samples

_MODES = {
    "classic": "Score all that you can before the pit fills.",
    "sprint": "Clear ten planes against the clock.",
    "practice": "Nothing falls until you drop it.",
}


def title() -> Scene:
    further = [opens("Scores", ScorePage), opens("Settings", Settings)]
    return Title(TUNE, _set_up, further, draw_title_art)


class Settings(Menu):
    """The manual's settings, and ours. A machine is offered only those that it can use."""

    heading = "Settings"

    def items(self, context: Context) -> list[Item]:
        names = ["ghost", "preview", "heights", "lesson"]
        if has_perspective(context.screen):
            names.insert(0, "view")
        further = [opens("Stylus settings", StylusSettings)]
        if context.controls.stylus:
            further.append(opens("User settings", lambda: UserSettings(in_frame=False)))
        return SettingsMenu(self.heading, names, further).items(context)


def _set_up() -> Scene:
    return SetUp(_questions, seeded=True, picture=draw_samples)


def _questions(answers: Options) -> Iterator[Question]:
    choices = [
        Answer(str(level.number), f"{level.number}: {level.name}", level.number, _about(level))
        for level in LEVELS
    ]
    yield Question("level", "Level", "Which pieces, and which pit?", choices)
    modes = [Answer(mode[0].upper(), mode.title(), mode, about) for mode, about in _MODES.items()]
    yield Question("mode", "Mode", "Which kind of game?", modes)


def _about(level: Level) -> str:
    width, depth, height = level.pit_size
    kind = "Flat" if level.flat else "All"
    return f"{kind} {level.piece_size}-cube pieces. Pit: {width}x{depth}x{height}"
