"""The settings: declared as data, stored in one TOML file, and overridden by flags."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from retroplay.errors import Error, brief, known_name
from retroplay.games.catalogue import all_games, built_in_games
from retroplay.games.kit.options import Number, OneOf, Option, Switch, Text
from retroplay.platforms.catalogue import TITLES, machine_name
from retroplay.storage.files import shown
from retroplay.storage.lock import locked
from retroplay.storage.pending import Pending
from retroplay.storage.toml_file import Key, TextFile, read_text, values_in, write_changed

VERSION = 1
LOOK = OneOf("look", "Picture", "sharp", ("sharp", "crt", "green"))
_SET_UP = "set_up"
_PLAYER_NAME = "player_name"


def declared() -> dict[str, Option]:
    """Return every setting, by its dotted key."""
    return _declared(tuple(all_games()))


@cache
def _declared(offered: tuple[str, ...]) -> dict[str, Option]:
    games = built_in_games()
    options: list[Option] = [
        LOOK,
        Number("scale", "Window scale (0 fits the screen)", 0, 0, 8),
        Switch("whole_scaling", "Whole-number scaling"),
        Switch("fullscreen", "Full screen"),
        Number("volume", "Volume", 7, 0, 10),
        Switch("mute", "Mute"),
        Switch("music", "Music in play", True),
        Switch("calm", "Calm mode"),
        Switch("colour_marks", "Colour-blind marks"),
        OneOf("loader", "Loading", "fast", ("fast", "real", "manual", "off")),
        Text(_PLAYER_NAME, "Name in the score tables", 40),
        OneOf("launcher.game", "The game last chosen", next(iter(games)), tuple(games)),
        OneOf("launcher.platform", "The machine last chosen", "spectrum", tuple(TITLES)),
        Text("server.address", "The score server (empty for none)", 200),
    ]
    for game in games.values():
        options += [option._replace(name=f"{game.name}.{option.name}") for option in game.settings]
        options.append(_set_up(game.name))
    options += [_set_up(name) for name in offered if name not in games]
    return {option.name: option for option in options}


def _set_up(game_name: str) -> Text:
    return Text(f"{game_name}.{_SET_UP}", "The last answers on the set-up page", 400)


def _absent_games(values: Mapping[Key, object]) -> set[str]:
    """Return the authors' own games that a file has settings for, but that are not open now."""
    named = {key[0].lower() for key in values if key[1:] == (_SET_UP,)}
    return named - {*all_games(), *built_in_games()}


class Settings:
    def __init__(self, path: Path | None, pending: Pending | None = None) -> None:
        """Load the settings from `path`, or keep them in memory if it is None."""
        self.path = path
        self._pending = pending or Pending()
        self._unwritten: dict[Key, object] = {}
        self.problems: list[str] = []
        self._values: dict[str, Any] = {key: option.default for key, option in declared().items()}
        self.later_players_name: str | None = None
        """Stands in for `player_name` while anyone but the first player, whose it is, plays."""
        self._keys: dict[tuple[str, str], dict[str, str]] = {}
        if path is not None:
            self._load(path)
            for problem in self.problems[:1]:  # the folder is left out, to fit a notice
                self._pending.report(problem.replace(shown(path), path.name))

    @property
    def first_players_name(self) -> str:
        return str(self._values[_PLAYER_NAME])

    def get(self, key: str) -> Any:
        if key == "colour_marks" and self._values["look"] == "green":
            return True
        if key == _PLAYER_NAME and self.later_players_name is not None:
            return self.later_players_name
        if key in self._values:
            return self._values[key]
        option = _option(key)
        return self._values.get(option.name, option.default)

    def override(self, key: str, value: object) -> None:
        """Change a setting for this run, without writing it."""
        option = _option(key)
        self._values[option.name] = option.check(value)

    def set(self, key: str, value: object) -> None:
        """Change a setting and write it. If that fails, it applies and is written later."""
        if key == _PLAYER_NAME and self.later_players_name is not None:
            self.later_players_name = str(_option(key).check(value))
            return
        self.override(key, value)
        self._store({tuple(_option(key).name.split(".")): self.get(key)})

    def remember(self, values: Mapping[str, object]) -> None:
        """Change settings that nobody would miss, such as the last choice. The write may fail."""
        changed = [key for key, value in values.items() if value != self.get(key)]
        for key in changed:
            self.override(key, values[key])
        if self.path and changed:
            with suppress(Error):
                _write(self.path, {tuple(key.split(".")): self.get(key) for key in changed})

    def keys(self, game_name: str, platform_name: str) -> dict[str, str]:
        """Return the rebound keys, by command."""
        return dict(self._keys.get((game_name, platform_name), {}))

    def set_keys(self, game_name: str, platform_name: str, mapping: Mapping[str, str]) -> None:
        """Rebind keys. Writing only those that differ keeps comments and another copy's keys."""
        before = self.keys(game_name, platform_name)
        self._keys[game_name, platform_name] = dict(mapping)
        changes: dict[Key, object] = {}
        for command in {**before, **mapping}:
            if before.get(command) != mapping.get(command):
                changes["keys", game_name, platform_name, command] = mapping.get(command)
        if changes and game_name not in built_in_games():  # which marks the game as a real one
            changes[game_name, _SET_UP] = self.get(_set_up(game_name).name)
        self._store(changes)

    def _load(self, path: Path) -> None:
        try:
            file = read_text(path)
            values = values_in(path, file.text) if file else {}
        except Error as error:
            self.problems.append(str(error))
            return
        absent = _absent_games(values)
        for key, value in values.items():
            table = key[1:2] if key[0].lower() == "keys" else key[:1]
            if absent & {name.lower() for name in table}:
                continue
            try:
                self._take(key, value)
            except Error as error:
                self.problems.append(f"{shown(path)}: {error}")

    def _take(self, key: Key, value: object) -> None:
        if key == ("version",):
            if problem := _version_problem(value):
                raise Error(problem)
        elif key[0].lower() != "keys":
            self.override(".".join(key), _unquoted(value, _option(".".join(key))))
        elif len(key) == len(("keys", "game", "platform", "command")) and isinstance(value, str):
            _, game, platform, command = key
            game = known_name(game, built_in_games() | all_games(), "game")
            platform = machine_name(platform)
            self._keys.setdefault((game, platform), {})[command] = value
        else:
            raise Error(
                f'{".".join(key)[:60]!r} must be command = "KEY", under [keys.GAME.PLATFORM]'
            )

    def _store(self, changes: dict[Key, object]) -> None:
        if self.path is None or not changes:
            return
        self._unwritten |= changes
        write = partial(self._write_unwritten, self.path)
        if error := self._pending.write(self, "the changed settings", write):
            raise error

    def _write_unwritten(self, path: Path) -> None:
        _write(path, self._unwritten)
        self._unwritten = {}


def _write(path: Path, changes: Mapping[Key, object]) -> None:
    """Change values in the file. It is read again first, since someone may have edited it."""
    with locked(path.parent):
        file = read_text(path)
        is_new = file is None or not file.text
        if file is None or is_new:
            file = TextFile(_first_file())
        values = values_in(path, file.text)
        if problem := _version_problem(values.get(("version",), VERSION)):
            raise Error(f"{shown(path)} was left as it is: {problem}")
        differs = any(value is None or values.get(key) != value for key, value in changes.items())
        if is_new or differs:
            write_changed(path, file, changes)


def _unquoted(value: object, option: Option) -> object:
    """Read a number or a switch that was typed in quotation marks."""
    if isinstance(value, str) and isinstance(option, Number | Switch):
        with suppress(ValueError, RecursionError):
            return json.loads(value.lower())
    return value


def _version_problem(version: object) -> str | None:
    text = str(version).strip().removesuffix(".0")
    if text == str(VERSION):
        return None
    if text.isdecimal() and text.strip("0"):
        return f"its version, {text:.20}, needs a newer retroplay"
    return f"its version must be {VERSION}, not {brief(version)}"


def _option(key: str) -> Option:
    return declared()[known_name(key, declared(), "setting")]


def _first_file() -> str:
    """Return the text of a new settings file, which lists every setting with its default."""
    lines = [
        "# Settings for retroplay. Flags on the command line override them.",
        f"version = {VERSION}",
    ]
    heading = ""
    for option in declared().values():
        table, _, name = option.name.rpartition(".")
        if table != heading:
            heading = table
            lines += ["", f"[{table}]"]
        lines.append(f"{name} = {json.dumps(option.default)}  # {option.label}{_allowed(option)}")
    return "\n".join(lines) + "\n"


def _allowed(option: Option) -> str:
    if isinstance(option, Number):
        return f": {option.low} to {option.high}"
    return f": {', '.join(option.choices)}" if isinstance(option, OneOf) else ""
