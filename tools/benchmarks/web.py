"""Measures the site in headless Chromium: its download, start, frames, input and longest stall."""

import json
import pickle
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from retroplay.games.catalogue import all_games
from retroplay.host import web
from retroplay.host.web.site.files import site_files
from retroplay.host.web.site.local_server import local_server
from retroplay.platforms.catalogue import TITLES
from tests.support import browser
from tests.support.browser import DESKTOP, UPRIGHT, Tab
from tools.benchmarks import frames

_STATIC = Path(web.__file__).with_name("static")
_PROBE = """
window.probe = { frames: 0, inputAt: undefined, waits: [], firstDrawn: undefined };
const count = () => { probe.frames++; requestAnimationFrame(count); };
requestAnimationFrame(count);
const note = () => (probe.inputAt = probe.frames);
for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, note, true);
const { drawArrays } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawArrays = function (...given) {
  probe.firstDrawn ??= performance.now();
  const width = this.getParameter(this.VIEWPORT)[2];
  if (width < this.canvas.width) probe.insetDrawn ??= performance.now();
  if (probe.inputAt !== undefined) probe.waits.push(probe.frames - probe.inputAt);
  probe.inputAt = undefined;
  return drawArrays.apply(this, given);
};
"""
"""Notes the first drawing and the first inset, and counts frames from an input to a drawing."""

_BARE_PAGES = {
    "as published": """
        const python = await (await import("./pyodide/pyodide.mjs")).loadPyodide();
        python.unpackArchive(await (await fetch("numpy.whl")).arrayBuffer(), "wheel");
    """,
    "from our bytecode": """
        const python = await (await import("./python.js")).startPython("/player", () => {});
    """,
}
_OPEN = """
from retroplay.games.catalogue import find_game
from retroplay.session.launch import Launch
program.open(Launch(find_game({game!r}), {platform!r}, loads=False))
"""
_IMPORT = """
from retroplay.games.catalogue import find_game
from retroplay.games.kit.presentation import presentation_of
presentation_of(find_game({game!r})) and None
"""
"""The launcher's demo, or the start itself, has imported a game before its title is drawn."""
_START = "session.start({}, 1)"
_COMPUTER_PLAYS = """
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import DemoGame
game = session.game
options = dict(session.presentation.demo_options)
options |= {option.name: option.high for option in game.options if option.name == "strength"}
session.begin(DemoGame(Timeline(game, options, 1, assisted=True)))
"""


def run(quick: bool) -> Iterator[str]:
    site = browser.site()
    files = site_files(site)
    size = sum(len(file.response("gzip")[1]) for name, file in files.items() if name)
    yield f"First download, compressed, with all that is kept for offline play: {size / 1e6:.2f} MB"
    with browser.chromium() as chromium, browser.running(local_server(files, 0)) as url:
        yield f"Chromium {chromium.version}"
        yield from _starts(chromium, site, 1 if quick else 31)
        yield from _input(chromium, url, 10 if quick else 60)
        yield from _first_frames(chromium, url, quick)
        yield from _stalls(chromium, url, quick)
        yield from _frames(chromium, url, quick)


def _probed(chromium: Any, url: str, device: dict[str, Any] = DESKTOP) -> Tab:
    context = chromium.new_context(service_workers="block", **device)
    context.add_init_script(_PROBE)
    return Tab(context, url)


def _starts(chromium: Any, site: Path, rounds: int) -> Iterator[str]:
    """Time first visits on loopback, by turns with pages that only start Pyodide and numpy."""
    runtime = next(browser.CACHE.glob("runtime-*"))
    head = (site / "index.html").read_text(encoding="utf-8").partition("<head>")[0]
    times: dict[str, list[float]] = {name: [] for name in ("ours", "demo", *_BARE_PAGES)}
    with tempfile.TemporaryDirectory() as folder, browser.static_host(folder) as url:
        shutil.copytree(site, folder, dirs_exist_ok=True)
        shutil.copytree(runtime / "pyodide", Path(folder, "pyodide"))
        shutil.copy(next(runtime.glob("*.whl")), Path(folder, "numpy.whl"))
        shutil.copy(_STATIC / "python.js", folder)
        for _ in range(rounds):
            tab = _probed(chromium, url)
            times["ours"].append(tab.page.evaluate("probe.firstDrawn") / 1000)
            demo = tab.page.wait_for_function("() => probe.insetDrawn")
            times["demo"].append(demo.json_value() / 1000)
            tab.page.context.close()
            for name, script in _BARE_PAGES.items():
                end = 'python.runPython("import numpy"); window.ready = performance.now();'
                Path(folder, "bare.html").write_text(
                    f'{head}<script type="module">{script}{end}</script>'
                )
                page = chromium.new_page()
                page.goto(f"{url}/bare.html")
                ready = page.wait_for_function(
                    "window.ready", timeout=browser.PATIENCE_MS, polling=100
                )
                times[name].append(ready.json_value() / 1000)
                page.close()
    ours = median(times.pop("ours"))
    yield f"Start to the launcher's first frame: {ours:.2f} s (median of {rounds})"
    yield f"  the demo follows on its monitor at {median(times.pop('demo')):.2f} s"
    for name, spent in times.items():
        bare = median(spent)
        yield f"  bare Pyodide with numpy, {name}: {bare:.2f} s; ours is {ours / bare:.2f} times"


def _input(chromium: Any, url: str, presses: int) -> Iterator[str]:
    for name, device in (("Key", DESKTOP), ("Touch", UPRIGHT)):
        tab = _probed(chromium, f"{url}/?game=tiles&platform=spectrum&loader=off", device)
        tab.run("session.start({}, 1)")
        tab.wait(5000)
        for number in range(presses):
            if device is UPRIGHT:
                tab.tap_stick(("LEFT", "RIGHT")[number % 2])
            else:
                tab.keys(("ArrowLeft", "ArrowRight")[number % 2])
            tab.frames(3)
        waits = tab.page.evaluate("probe.waits")
        prompt = len([wait for wait in waits if wait <= 1])
        yield f"{name} to picture: the next frame in {prompt} of {presses} presses"
        tab.page.context.close()


def _first_frames(chromium: Any, url: str, quick: bool) -> Iterator[str]:
    """The CPU time to open each title and draw it, and then to start a game and draw that.

    A game's home comes first, so that it gains nothing from what the others have drawn.
    """
    for game in all_games().values():
        tab = _probed(chromium, f"{url}/?loader=off&mute")
        page_time = _still(tab)
        tab.run(_IMPORT.format(game=game.name))
        costs = []
        others = [] if quick else [name for name in TITLES if name != game.home]
        for platform in (game.home, *others):
            stages = {"title": _OPEN.format(game=game.name, platform=platform), "game": _START}
            for stage, code in stages.items():
                began = page_time()
                tab.run(f"{code}\ntab.paint()")
                costs.append((1000 * (page_time() - began), f"{platform}, {stage}"))
        slowest = ", ".join(f"{ms:.0f} ms ({where})" for ms, where in sorted(costs)[:-4:-1])
        yield f"{game.title}, slowest first frames: {slowest}"
        tab.page.context.close()


def _still(tab: Tab) -> Callable[[], float]:
    """Stop the page's own frames, and return its CPU clock. Python has none under WebAssembly."""
    tab.page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    tab.run("while app.warm_up(): pass")
    return _cpu_clock(tab.page)


def _cpu_clock(page: Any) -> Callable[[], float]:
    debugger = page.context.new_cdp_session(page)
    debugger.send("Performance.enable")

    def page_time() -> float:
        metrics = debugger.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))

    return page_time


def _stalls(chromium: Any, url: str, quick: bool) -> Iterator[str]:
    """The longest callback, with sound on, at each title and while the strongest computer plays."""
    tab = _probed(
        chromium, f"{url}/?game=eye&loader=off", {"viewport": {"width": 480, "height": 360}}
    )
    tab.keys("Shift")  # a gesture, which allows sound
    tab.page.wait_for_timeout(2000)
    for game in all_games().values():
        worst: dict[str, tuple[float, str]] = {}
        for platform in [game.home] if quick else TITLES:
            stages = (
                ("title", _OPEN.format(game=game.name, platform=platform), 2),
                ("play", _COMPUTER_PLAYS, 15 if platform == game.home else 5),
            )
            for stage, code, seconds in stages:
                _, *rest = _frame_costs(chromium, tab, code, seconds)
                worst[stage] = max(worst.get(stage, (0, "")), (max(rest), platform))
        play, title = (f"{worst[key][0]:.0f} ms ({worst[key][1]})" for key in ("play", "title"))
        yield f"{game.title}, longest stall: in play {play}, at the title {title}"
    tab.page.context.close()


def _frame_costs(chromium: Any, tab: Tab, code: str, seconds: int) -> list[float]:
    """Run some Python, and return the CPU milliseconds of each of the page's frames after it."""
    chromium.start_tracing(page=tab.page, categories=["devtools.timeline", "blink.user_timing"])
    tab.run(f"{code}\nimport js\njs.performance.mark('begun')\nNone")
    tab.page.wait_for_timeout(1000 * seconds)
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    begun = next(event["ts"] for event in events if event["name"] == "begun")
    calls = [
        event
        for event in events
        if event["name"] == "FunctionCall" and event["args"]["data"].get("functionName") == "frame"
    ]
    return [
        call.get("tdur", 0) / 1000
        for call in sorted(calls, key=lambda call: call["ts"])
        if call["ts"] > begun
    ]


def _frames(chromium: Any, url: str, quick: bool) -> Iterator[str]:
    """Run the `frames` benchmark's own code here and in the page, and compare their CPU times."""
    tab = _probed(chromium, f"{url}/?game=eye&loader=off&mute")
    enough = 60 if quick else 300
    page_time = _still(tab)
    tab.install([Path(frames.__file__)])
    tab.run(
        "import pickle\nfrom tools.benchmarks import frames\n"
        "from retroplay.games.catalogue import find_game"
    )
    for game in all_games().values():
        records = [frames.demo_record(game, seed) for seed in range(2 if quick else 6)]
        tab.run(f"records = pickle.loads({pickle.dumps(records)!r})")
        pairs = {}
        for platform in [game.home] if quick else TITLES:
            code = f"_ = frames.costs(find_game({game.name!r}), {platform!r}, records, {enough})"
            for _ in range(2):  # the first round draws the still art, and is not kept
                began = page_time(), time.process_time()
                count = len(frames.costs(game, platform, records, enough).changed)
                here = time.process_time() - began[1]
                tab.run(code)
                pairs[platform] = 1000 * (page_time() - began[0]) / count, 1000 * here / count
        ratios = {platform: there / here for platform, (there, here) in pairs.items()}
        worst = max(ratios, key=ratios.__getitem__)
        (there, here) = pairs[game.home]
        yield (
            f"{game.title}, mean changed frame on {game.home}: "
            f"{there:.2f} ms against {here:.2f} ms natively ({there / here:.1f} times); "
            f"the worst machine is {worst}, at {ratios[worst]:.1f} times"
        )
