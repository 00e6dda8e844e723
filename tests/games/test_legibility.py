"""Every page of every pair can be read, and holds nothing modern.

See `tests/support/legibility.py` and `tests/support/period.py` for what each takes.
"""

from functools import cache
from typing import NamedTuple

import pytest

from retroplay.games.catalogue import all_games
from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Daily
from retroplay.games.kit.scene import Push
from retroplay.games.kit.widgets.menu import Dialog
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from tests.support.crawl import every_page
from tests.support.driver import at_title, in_play
from tests.support.eye_boards import coach_boards, lesson_boards, problem_boards, review_boards
from tests.support.legibility import text_faults
from tests.support.loading_words import loading_words
from tests.support.online_pages import account_pages, match_pages
from tests.support.pages import at_the_end
from tests.support.period import anachronisms, modern_words

# The 128K has the 48K's screen and keys.
MACHINES = [
    pytest.param(name, marks=pytest.mark.slow) if name == "spectrum128" else name for name in TITLES
]
UNLINKED = [account_pages, match_pages, lesson_boards, problem_boards, coach_boards, review_boards]
"""Each yields pages that no menu leads to."""
LOADS = {
    ("bbc", "tape"): ("Mistake", "Searching", "!TITLE"),
    ("bbc", "disc"): ("Acorn DFS", "File not found"),
    ("spectrum", "tape"): ("Sinclair", "D BREAK", "Program:"),
    ("spectrum128", "tape"): ("Nonsense", "press BREAK"),
    ("plus3", "disc"): ("Calculator", "Nonsense"),
    ("plus3", "tape"): ("Insert tape", "Program:"),
    ("c64", "tape"): ("?BREAK", "PRESS PLAY", "FOUND"),
    ("c64", "disc"): ("?FILE NOT FOUND", "LOADING"),
    ("cpc", "tape"): ("*Break*", "block 1"),
    ("cpc", "disc"): ("128K", "not found"),
    ("st", "disc"): ("trash can", ".TOS"),
    ("archimedes", "disc"): ("RISC OS", "adfs::"),
    ("pocketpc", None): ("Programs",),
}
"""Some words of each way of loading, which show that all of it has been read."""
every_machine = pytest.mark.parametrize("platform", MACHINES)
every_source = pytest.mark.parametrize("source", [*all_games(), *UNLINKED])


class Reading(NamedTuple):
    count: int
    illegible: list[str]
    modern: list[str]


def players_at_each_stage(game, platform):
    yield at_title(game, platform)
    yield in_play(game, platform)
    paused = in_play(game, platform)
    paused.press(PAUSE_KEY)
    yield paused
    helped = in_play(game, platform)
    helped.hint()
    yield helped
    demo = at_title(game, platform)
    demo.session.tick(20_000)
    yield demo
    if demo.session.game.scoring:
        daily = at_title(game, platform)
        daily.session.stack.carry_out([Daily()])
        yield daily
    yield at_the_end(game, platform)


def pages_of(game, platform, device="keys"):
    seen = set()
    for player in players_at_each_stage(game, platform):
        player.app.device = device
        for canvas in every_page(player.session, seen):
            yield player.session, canvas


def read(pages):
    count = 0
    illegible = set()
    modern = set()
    for session, canvas in pages:
        page = type(session.stack.top).__name__
        count += 1
        illegible |= {f"{page}: {fault}" for fault in text_faults(session, canvas)}
        faults = anachronisms(canvas, session.platform, session.context().device)
        modern |= {f"{page}: {fault}" for fault in faults}
    return Reading(count, sorted(illegible), sorted(modern))


@cache
def reading_of(source, platform):
    return read(source(platform) if callable(source) else pages_of(source, platform))


@every_machine
@every_source
def test_every_page_is_legible(source, platform):
    reading = reading_of(source, platform)
    assert reading.illegible == []
    assert reading.count >= (1 if callable(source) else 12)


@every_machine
@every_source
def test_no_page_holds_anything_modern(source, platform):
    assert reading_of(source, platform).modern == []


@pytest.mark.parametrize("name", TITLES)
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_no_loading_sequence_holds_anything_modern(game, name):
    platform = find_platform(name)
    for medium in [each.kind for each in platform.media] or [None]:
        words = "\n".join(loading_words(game, platform, medium))
        assert [each for each in LOADS[name, medium] if each not in words] == []
        assert modern_words(words, platform) == []


@every_machine
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_the_loading_screen_is_legible_and_holds_nothing_modern(game, platform):
    machine = find_platform(platform)
    presentation = presentation_of(game)
    canvas = Canvas(presentation.screen(machine.display))
    canvas.blit(presentation.poster(canvas.screen.multicolour))
    assert canvas.written
    assert text_faults(None, canvas) + anachronisms(canvas, machine) == []


@pytest.mark.parametrize("game", all_games())
def test_no_page_tells_a_finger_to_press_a_key(game):
    assert read(pages_of(game, "spectrum", "touch")).modern == []


@pytest.mark.parametrize(
    ("platform", "words", "found"),
    [("spectrum", "Log in?", 1), ("pocketpc", "Log in?", 0), ("pocketpc", "TAB: join by link", 2)],
)
def test_a_modern_word_is_found(platform, words, found):
    session = at_title("tiles", platform).session
    session.stack.carry_out([Push(Dialog(yes_or_no(words, [])))])
    assert len(anachronisms(session.stack.canvas(), session.platform)) == found


@pytest.mark.parametrize(
    ("words", "has_it", "lacks_it"),
    [
        ("Enter turns it", "cpc", "c64"),
        ("Press RETURN", "bbc", "spectrum"),
        ("SHIFT+X", "c64", "spectrum"),
        ("CAPS SHIFT and X", "spectrum", "st"),
        ("COPY/FIRE", "bbc", "st"),
        ("F9 Help", "bbc", "c64"),
        ("ESC Back", "st", "pocketpc"),
    ],
)
def test_a_key_that_the_machine_lacks_is_found(words, has_it, lacks_it):
    assert modern_words(words, find_platform(has_it)) == []
    assert len(modern_words(words, find_platform(lacks_it))) == 1
