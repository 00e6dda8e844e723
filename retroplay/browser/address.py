"""Reads a page's address, such as ?game=eye&platform=c64&seed=7, into a launch, and writes one."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from retroplay.errors import UsageError, brief
from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit import daily
from retroplay.games.kit.options import Number, Option, Switch
from retroplay.platforms.catalogue import find_platform
from retroplay.session.launch import Launch
from retroplay.storage.settings import declared

_LONGEST = 4000
_SETTINGS = ("look", "loader", "mute", "calm")
_ADDED_BY_OTHER_SITES = re.compile(r"utm_\w+|\w*clid|igsh\w*|mc_\w+|ref|si|v")
_SWITCH_WORDS = {
    **dict.fromkeys(("", "1", "true", "yes", "on"), True),
    **dict.fromkeys(("0", "false", "no", "off"), False),
}


class Address(NamedTuple):
    launch: Launch
    settings: dict[str, object]
    """The settings to override for this visit."""
    ignored: list[str]
    """Names that mean nothing here. They only earn a notice, since other sites add to links."""


def read_address(url: str, today: date) -> Address:
    """Raise a UsageError that names the first wrong value."""
    parts = urlsplit(url)
    given = _fields(parts.query)
    link = url if parts.fragment.lower().startswith("seat=") else None
    if link:  # a friend's invitation, which should not keep them waiting
        given = {"game": "eye", "loader": "off", **given}
    if len(all_games()) == 1:
        given = {"game": next(iter(all_games())), **given}
    game = find_game(given.pop("game")) if "game" in given else None
    settings = {
        name: _value(declared()[name], given.pop(name)) for name in _SETTINGS if name in given
    }
    options = {
        option.name: _value(option, given.pop(option.name))
        for option in (game.options if game else ())
        if option.name in given
    }
    seed = _whole(given.pop("seed")) if "seed" in given else None
    if isinstance(seed, str):
        raise UsageError(f"seed must be a whole number, not {brief(seed)}")
    day = _day(given.pop("daily"), today) if "daily" in given else None
    launch = Launch(
        game,
        given.pop("platform", None),
        options,
        seed,
        day,
        media=given.pop("media", None),
        link=link,
    )
    return Address(
        launch.checked(),
        settings,
        [name for name in given if not _ADDED_BY_OTHER_SITES.fullmatch(name)],
    )


@lru_cache(maxsize=1)
def address_for(opened: str, game: str | None, platform: str | None) -> str:
    """Return the address that comes back to a game and machine, or with neither to the launcher.

    It keeps the settings of the address that was `opened`, and its deal and options while the
    game is the same. It has no fragment, which may hold a seat's secret.
    """
    parts = urlsplit(opened)
    given = _fields(parts.query)
    launch = read_address(opened, date.max).launch
    kept = list(_SETTINGS)
    if launch.game and launch.game.name == game:
        kept += ["seed", "daily", *(option.name for option in launch.game.options)]
        if find_platform(launch.platform or launch.game.home).name == platform:
            kept.append("media")
    pair = {"game": game, "platform": platform} if game else {}
    query = urlencode(pair | {name: given[name] for name in given if name in kept}, safe=",")
    return parts._replace(query=query, fragment="").geturl()


def _fields(query: str) -> dict[str, str]:
    if len(query) > _LONGEST:
        raise UsageError(f"the address is too long: the limit is {_LONGEST} characters after the ?")
    fields: dict[str, str] = {}
    for spelt, value in parse_qsl(query, keep_blank_values=True):
        name = spelt.strip().lower().replace("-", "_")
        if fields.setdefault(name, value.strip()) != value.strip():
            raise UsageError(f"{brief(spelt)} is given twice, with different values")
    return fields


def _value(option: Option, text: str) -> object:
    """Convert text to the option's type. The option itself refuses text that does not convert."""
    if isinstance(option, Switch):
        return option.check(_SWITCH_WORDS.get(text.lower(), text))
    return option.check(_whole(text) if isinstance(option, Number) else text)


def _whole(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?[0-9]{1,40}", text) else text


def _day(text: str, today: date) -> date | None:
    switch = _SWITCH_WORDS.get(text.lower())
    return None if switch is False else daily.parse_day(switch or text, today)
