"""The site's Python under WebAssembly, whose integers, rounding and libraries are its own."""

import json
import pickle
from hashlib import sha256

import pytest
from PIL import Image

from tests.golden.compare import FAILURES, FRAMES
from tests.golden.test_frames import CASES
from tests.support.browser import ROOT, Tab

DRAW = """
import hashlib, itertools, json, os, pickle
import retroplay.session.session
from retroplay.media.png import png_bytes
from tests.support.pages import PAGES

scripts = pickle.loads({scripts!r})

def drawn(name):
    os.environ["RETROPLAY_HOME"] = f"/homes/{{os.urandom(8).hex()}}"  # as tests/conftest.py does
    retroplay.records.counting.new_seed = itertools.count(100_000_001).__next__
    if name in scripts:
        game, platform, script = scripts[name]
        return script.frame(script.played(game, platform)).rgb()
    kind, _, platform = name.removeprefix("pages/").rpartition("-")
    return PAGES[kind](platform).session.stack.frame().rgb()

json.dumps({{name: hashlib.sha256(drawn(name).tobytes()).hexdigest() for name in {names!r}}})
"""
EXERCISE = """
import pkgutil, importlib, retroplay
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.catalogue import all_games
from retroplay.media.boot import start_loading
from retroplay.platforms.catalogue import TITLES, find_platform

for module in pkgutil.walk_packages(retroplay.__path__, "retroplay."):
    importlib.import_module(module.name)
game, peaks = all_games()["tiles"], []
for platform in map(find_platform, TITLES):
    peaks.append(float(abs(next(platform.chip.blocks(presentation_of(game).title().music))).max()))
    for medium in platform.media:
        loading = start_loading(game, platform, medium.kind, "fast", False, None)
        for ms in range(0, int(loading.seconds * 1000), 500):
            loading.frame(ms)
        peaks.append(max(float(abs(block).max()) for block in loading.blocks()))
min(peaks)
"""
IMPORTED_NAMES = """
import dis, marshal, pathlib, retroplay

imported = set()
files = pathlib.Path(retroplay.__path__[0]).rglob("*.pyc")
codes = [marshal.loads(path.read_bytes()[16:]) for path in files]
for code in codes:
    codes += [each for each in code.co_consts if hasattr(each, "co_code")]
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        imported |= {name for name, _, _ in dis._find_imports(code)}
"""
NOT_SHIPPED = """
import importlib.util, json

def is_missing(name):
    try:
        return importlib.util.find_spec(name) is None
    except ImportError:
        return True

json.dumps([name for name in {names!r} if is_missing(name)])
"""
DESKTOP_ONLY = ("PIL", "msvcrt", "typing_extensions", "retroplay.online.transport")


@pytest.fixture(scope="module")
def tab(chromium, url):
    return Tab(chromium.new_context(service_workers="block"), f"{url}?game=eye&loader=off")


def test_every_module_imports_and_every_loader_and_chip_runs(tab):
    assert tab.run(EXERCISE) > 0


def test_every_module_that_the_source_names_is_shipped(tab):
    """The names come from the shipped bytecode, so an import inside a function counts too."""
    tab.run(IMPORTED_NAMES)
    missing = json.loads(tab.run(NOT_SHIPPED.format(names=tab.ask("sorted(imported)"))))
    assert {name for name in missing if not name.startswith(DESKTOP_ONLY)} == set()


def test_a_fault_can_be_reported_with_the_shipped_modules(tab):
    code = "import traceback\ntry:\n    traceback.prnt\nexcept Exception:\n"
    assert "has no attribute" in tab.run(f"{code}    text = traceback.format_exc()\ntext")


def test_every_golden_frame_is_identical(tab):
    tab.install(
        [*(ROOT / "tests" / "golden").glob("*.py"), *(ROOT / "tests" / "support").glob("*.py")]
    )
    names = sorted(
        path.relative_to(FRAMES).with_suffix("").as_posix() for path in FRAMES.rglob("*.png")
    )
    digests = json.loads(tab.run(DRAW.format(scripts=pickle.dumps(CASES), names=names)))
    different = [
        name
        for name in names
        if digests[name]
        != sha256(Image.open(FRAMES / f"{name}.png").convert("RGB").tobytes()).hexdigest()
    ]
    for name in different[:20]:
        path = FAILURES / f"{name}-browser.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes.fromhex(tab.run(f"png_bytes(drawn({name!r})).hex()")))
    assert not different, f"{different} differ; the browser's pictures are in {FAILURES}"
