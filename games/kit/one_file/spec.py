"""Checks what an author's class declares, and describes it as the catalogue does any game."""

import inspect
import re
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from retroplay.errors import Error, GameFault, brief
from retroplay.games.kit.game import GameSpec, Scoring
from retroplay.games.kit.one_file.art import Sprite
from retroplay.games.kit.one_file.game import Game, writes
from retroplay.games.kit.one_file.rules import FRAME_MS, KEEP_ON, ClassRules
from retroplay.games.kit.one_file.source import Source
from retroplay.games.kit.one_file.stage import LARGEST
from retroplay.games.kit.options import Number
from retroplay.platforms.catalogue import machine_name
from retroplay.platforms.sound.notes import Sound

if TYPE_CHECKING:
    from retroplay.games.kit.presentation import Presentation

_TABLE = "Best"
_SMALLEST_SIDE = 8
_MOST_KEYS = 12
_MOST_OPTIONS = 6
_LONGEST_NAME = 24
_TAKEN_BY_SETTINGS = (
    "calm", "fullscreen", "keys", "launcher", "loader", "look", "music", "mute", "scale",
    "server", "version", "volume",
)  # fmt: skip
_TAKEN_BY_FLAGS = (
    "at", "border", "calm", "fullscreen", "game", "help", "join", "load", "loader", "look",
    "media", "mute", "output", "over", "platform", "player", "rom", "scale", "seed",
    "true_aspect", "watch", "windowed",
)  # fmt: skip


class OneFile:
    """The parts of an author's game, which a built-in one keeps in its package."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.rules = ClassRules(source.kind)
        self.title = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", source.kind.__name__).strip()
        words = inspect.cleandoc(source.kind.__doc__ or self.title)
        blurb, _, help_text = words.partition("\n")
        self.blurb = blurb.strip().removesuffix(".")
        self._help_text = help_text.strip() or blurb

    @cached_property
    def presentation(self) -> "Presentation":
        from retroplay.games.kit.one_file.presentation import presentation_for

        source = self.source
        return presentation_for(source.kind, self.title, self._help_text, source.sprites)


def described(source: Source) -> GameSpec:
    kind = source.kind
    try:
        _check(kind)
        home = machine_name(kind.home)
    except Error as error:
        raise GameFault(f"{error}\n  {source.path.name}, class {kind.__name__}") from None
    parts = OneFile(source)
    real_time = parts.rules.real_time
    defaults = {option.name: option.default for option in kind.options}
    scoring = Scoring(
        table=lambda options: _TABLE if options == defaults else None,
        tables=(_TABLE,),
        places=10,
        lowest_wins=bool(kind.lowest_wins),
        daily={} if kind.daily else None,
    )
    return GameSpec(
        name=_name_of(kind),
        title=parts.title,
        blurb=parts.blurb,
        package="",
        home=home,
        options=tuple(kind.options),
        pace_ms=2 * FRAME_MS if real_time else 250,
        scoring=scoring,
        timed=real_time,
        rewind_ms=3000 if real_time else 0,
        checkpoint_ms=2000 if real_time else 0,
        revision=kind.revision,
        has_bot=writes(kind, "think"),
        one_file=parts,
    )


def parts_of(game: GameSpec) -> OneFile:
    assert isinstance(game.one_file, OneFile)
    return game.one_file


def _name_of(kind: type[Game]) -> str:
    return kind.__name__.lower().replace("_", "")


def _check(kind: type[Game]) -> None:
    name = _name_of(kind)
    if not re.fullmatch(rf"[a-z][a-z0-9]{{0,{_LONGEST_NAME - 1}}}", name):
        raise Error(f"the class's name must be up to {_LONGEST_NAME} English letters and digits")
    if name in _TAKEN_BY_SETTINGS:
        raise Error(f"{name} is the name of a setting, so the class needs another")
    if writes(kind, "__init__"):
        raise Error("write start(self) in place of __init__")
    if not writes(kind, "draw"):
        raise Error("a game needs draw(self, screen)")
    if not (writes(kind, "act") or writes(kind, "update")):
        raise Error("a game needs act(self, action), to go by turns, or update(self)")
    for method in ("start", "act", "update", "draw", "actions", "click", "think"):
        _check_arguments(kind, method)
    _check_size(kind.size)
    _check_keys(kind.keys)
    _check_options(kind.options)
    Number("revision", "", 1, 1, 1_000_000).check(kind.revision)
    if not isinstance(kind.music, Sound | None):
        raise Error(f'music must be such as tune(120, lead="C5 E5"), not {brief(kind.music)}')
    if not isinstance(kind.poster, Sprite | None):
        raise Error(f'poster must be such as Sprite("poster.png"), not {brief(kind.poster)}')


def _check_arguments(kind: type[Game], method: str) -> None:
    wanted = list(inspect.signature(getattr(Game, method)).parameters)
    try:
        inspect.signature(getattr(kind, method)).bind(*wanted)
    except TypeError:
        raise Error(f"{method} must be written def {method}({', '.join(wanted)})") from None


def _check_size(size: object) -> None:
    match size:
        case (int(width), int(height)) if min(width, height) >= _SMALLEST_SIDE:
            if width <= LARGEST[0] and height <= LARGEST[1]:
                return
    raise Error(
        f"size must be from {_SMALLEST_SIDE, _SMALLEST_SIDE} to {LARGEST}, the most that fits "
        f"every machine, not {brief(size)}"
    )


def _check_keys(keys: object) -> None:
    if isinstance(keys, str | set) or not isinstance(keys, Collection) or len(keys) > _MOST_KEYS:
        raise Error(
            f'keys must list up to {_MOST_KEYS} names, such as ["left", "fire"], not {brief(keys)}'
        )
    for key in keys:
        if not (isinstance(key, str) and re.fullmatch("[a-z]{1,12}", key)):
            raise Error(f'a key is a word in small letters, such as "jump", not {brief(key)}')
        if key in ("space", "enter"):
            raise Error(f'Space and Enter are the key "fire", so write that in place of {key!r}')
        if key in ("select", "back", KEEP_ON):
            raise Error(f"retroplay has its own use for {key!r}, so that key needs another name")


def _check_options(options: object) -> None:
    example = 'Number("lives", "Lives", 3, 1, 9)'
    listed = isinstance(options, list | tuple) and all(type(each) is Number for each in options)
    if not (isinstance(options, list | tuple) and listed and len(options) <= _MOST_OPTIONS):
        raise Error(f"options must be a list of up to {_MOST_OPTIONS}, such as [{example}]")
    taken = {*_TAKEN_BY_FLAGS, *vars(Game), *Game.__annotations__}
    for option in options:
        name, label, *numbers = option
        if not (isinstance(label, str) and all(type(number) is int for number in numbers)):
            raise Error(f"an option has a name, a label, a default and a range, as in {example}")
        if not re.fullmatch("[a-z][a-z0-9_]*", str(name)):
            raise Error(f'an option\'s name is in small letters, such as "lives", not {name!r}')
        if name in taken:
            raise Error(f"{name!r} already has a meaning, so the option needs another name")
        option.check(option.default)
        taken.add(name)
