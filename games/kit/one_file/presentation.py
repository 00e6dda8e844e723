"""The palette, keys and pages that an author's game is given."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from textwrap import wrap

from retroplay.games.kit.commands import PAUSE_KEY, STEPS, Command
from retroplay.games.kit.one_file.art import Sprite
from retroplay.games.kit.one_file.fitter import chief_tones
from retroplay.games.kit.one_file.game import Game
from retroplay.games.kit.one_file.playing import Playing
from retroplay.games.kit.one_file.rules import ClassRules
from retroplay.games.kit.one_file.view import View
from retroplay.games.kit.presentation import Presentation
from retroplay.games.kit.scene import Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.set_up import Question, SetUp
from retroplay.games.kit.screens.title import Title
from retroplay.games.kit.widgets.menu import opens
from retroplay.platforms.drawing.inks import Ink, Tone
from retroplay.platforms.drawing.screen import Brand
from retroplay.platforms.sound.notes import song

_ACCENTS: tuple[Ink, ...] = ("cyan", "red", "orange", "yellow", "green", "blue", "mauve", "pink")
_PAGE_TONES: tuple[Tone, ...] = (("white", 0), ("yellow", 0), ("blue", -1))
_OTHER_TONES: tuple[Tone, ...] = tuple((ink, 0) for ink in (*_ACCENTS, "grey"))
_LETTERS_A_PAGE = 170
_QUIET = 0.5


def presentation_for(
    kind: type[Game], title: str, help_text: str, sprites: Sequence[Sprite]
) -> Presentation:
    """Return the presentation of an author's class. `sprites` are all that it is known to have."""
    rules = ClassRules(kind)
    in_play = [sprite for sprite in sprites if sprite is not kind.poster]
    tones = chief_tones(in_play)
    view = View(kind, title, in_play)
    questions = [Question(option.name, option.label, "", option) for option in kind.options]

    def set_up() -> Scene:
        return SetUp(lambda answers: iter(questions), seeded=True)

    paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", help_text)]
    parts = [part for paragraph in paragraphs for part in wrap(paragraph, _LETTERS_A_PAGE)]
    pages = [HelpPage(title, words, None) for words in parts]
    return Presentation(
        tones=tuple(dict.fromkeys((*_PAGE_TONES, *tones[:8], *_OTHER_TONES, *tones))),
        poster=view.poster,
        title=lambda: Title(kind.music, set_up, [opens("Scores", ScorePage)], view.title_art),
        playing=lambda: Playing(kind, rules, view),
        how_to_play=lambda: HelpPages(pages),
        commands=_commands(kind),
        play_music=kind.music and song(kind.music, volume=_QUIET),
        brand=Brand(title, next((ink for ink, _ in tones if ink in _ACCENTS), "cyan")),
        emblem=view.emblem,
    )


def _commands(kind: type[Game]) -> tuple[Command, ...]:
    """Give each of the game's own keys the first free letter of its name, and then a button."""
    commands = [Command("select", "Fire", ("SPACE",))] if "fire" in kind.keys else []
    taken = {PAUSE_KEY}
    buttons = ["BUTTON_B", "BUTTON_C"]
    own = [name for name in kind.keys if name not in (*STEPS, "fire")]
    for name in own:
        letters = (each for each in name.upper() + ascii_uppercase if each in ascii_uppercase)
        letter = next(each for each in letters if each not in taken)
        taken.add(letter)
        commands.append(Command(name, name.capitalize(), (letter, *buttons[:1])))
        del buttons[:1]
    return tuple(commands)
