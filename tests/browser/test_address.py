"""The page's address, read as the command line reads flags. These need no browser."""

from datetime import date
from string import printable
from unittest.mock import MagicMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retroplay.browser.address import address_for, read_address
from retroplay.browser.app import start
from retroplay.errors import UsageError

TODAY = date(2026, 3, 14)


def read(query):
    return read_address(f"https://example.org/games/?{query}#anything", TODAY)


def test_a_pair_takes_options_a_seed_and_settings():
    launch, settings, ignored = read(
        "Game=EYE&platform=c64&computer=red,blue&strength=2&seed=7&mute&look=crt"
    )
    assert (launch.game.name, launch.platform, launch.seed) == ("eye", "c64", 7)
    assert launch.options == {"computer": ("red", "blue"), "strength": 2}
    assert (settings, ignored) == ({"mute": True, "look": "crt"}, [])


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("daily", TODAY),
        ("daily=1", TODAY),
        ("daily=2026-12-25", date(2026, 12, 25)),
        ("daily=no", None),
    ],
)
def test_daily_is_today_or_a_date(text, day):
    assert read(f"game=tiles&{text}").launch.day == day


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=chess", "'chess'"),
        ("game=pentiles&level=9", "level must be a whole number from 1 to 3, not 9"),
        ("game=pentiles&level=two", "level must be a whole number from 1 to 3, not 'two'"),
        ("seed=1e3", "seed must be a whole number"),
        ("mute=maybe", "mute must be true or false"),
        ("game=tiles&daily=soon", "daily must be a date"),
        ("game=tiles&daily&seed=3", "does not go with a seed"),
        ("game=eye&game=tiles", "given twice"),
        ("x=" + "y" * 5000, "too long"),
    ],
)
def test_a_wrong_value_is_named(query, words):
    with pytest.raises(UsageError, match=words):
        read(query)


def test_a_mistyped_name_is_noticed_but_not_what_other_sites_add():
    assert read("game=pentiles&levle=2&utm_source=x&fbclid=y&v=17").ignored == ["levle"]


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["seed", "daily", "level", "deal", "mute", "look"]), st.text(printable)
        )
    )
)
def test_any_text_is_read_or_refused(fields):
    try:
        launch = read(
            "&".join(["game=pentiles", *(f"{name}={text}" for name, text in fields)])
        ).launch
    except UsageError as error:
        assert len(str(error)) < 300
    else:
        assert launch.game.name == "pentiles"


@pytest.mark.parametrize(
    ("game", "platform", "query"),
    [
        ("pentiles", "bbc", "?game=pentiles&platform=bbc&level=2&seed=7&media=disc&mute="),
        ("pentiles", "c64", "?game=pentiles&platform=c64&level=2&seed=7&mute="),
        ("eye", "bbc", "?game=eye&platform=bbc&mute="),
        (None, None, "?mute="),
    ],
)
def test_the_address_keeps_only_what_still_applies_and_no_secret(game, platform, query):
    opened = "https://example.org/a/?game=pentiles&level=2&seed=7&media=disc&mute&fbclid=1#x=secret"
    assert address_for(opened, game, platform) == f"https://example.org/a/{query}"


@pytest.mark.parametrize(
    "query",
    [
        "game=eye&media=disc",
        "game=3dris&media=tape",
        "platform=st&media=tape",
        "game=eye&media=wax",
        "game=eye&platform=vic",
        "game=eye&daily",
        "daily",
        "game=tiles&daily&seed=3",
        "game=eye&seed=-1",
        "game=eye&loader=slow",
        "game=eye&problem=999",
    ],
)
def test_no_message_for_a_link_names_a_flag(query):
    message = start(f"https://example.org/?{query}", "", MagicMock())
    assert isinstance(message, str) and "--" not in message and "retroplay " not in message
