"""The site in a real Chromium, driven by Playwright: keys, taps, and the words on the canvas."""

import json
import shutil
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from retroplay.host.web.site.build import build_site

ROOT = Path(__file__).parents[2]
CACHE = ROOT / "out" / "web"
"""Kept between runs, because preparing Pyodide and numpy takes most of a minute."""

DESKTOP = {"viewport": {"width": 720, "height": 500}}
UPRIGHT = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**UPRIGHT, "viewport": {"width": 720, "height": 390}}
PATIENCE_MS = 60_000

_FLAGS = (
    "--enable-unsafe-swiftshader",  # WebGL with no graphics card
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
NAMES = """
tab = app.tab
program = tab.loop.program
stack = getattr(program.top, "stack", None)
session = getattr(program.top, "session", None)
"""


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def site():
    return build_site(lambda _: None, CACHE)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)


@contextmanager
def running(server):
    """Run an HTTP server on a thread, and yield its address."""
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    with server:
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def static_host(folder, has_index=True):
    """Python's own file server, which knows nothing of retroplay and sends no special header."""

    class Quiet(SimpleHTTPRequestHandler):
        def send_head(self):
            if has_index or not self.path.partition("?")[0].endswith("/"):
                return super().send_head()
            return self.send_error(404)

        def log_message(self, *_):
            pass

    return running(ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)))


class Tab:
    def __init__(self, context, url=None):
        self.page = context.new_page()
        self.errors = []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        if url:
            self.open(url)

    def open(self, url):
        self.page.goto(url)
        self.started()

    def reload(self):
        self.page.reload()
        self.started()

    def started(self):
        self.page.locator("#player:visible, #progress[hidden]").wait_for(state="attached")
        assert self.page.is_visible("#player"), (self.page.inner_text("#status"), self.errors)
        self.frames(2)

    def run(self, code):
        """Run Python in the page. It can use `app`, `tab`, `program`, `stack` and `session`."""
        return self.page.evaluate(
            """code => {
              const { python, app } = window.retroplay;
              python.globals.set("app", app);
              return python.runPython(code);
            }""",
            NAMES + code,
        )

    def ask(self, expression):
        return json.loads(self.run(f"import json\njson.dumps({expression})"))

    def install(self, paths):
        """Make some of the checkout's own files, such as tests' helpers, importable in the page."""
        files = {
            path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths
        }
        self.run(f"""
import sys, pathlib
for name, text in {files!r}.items():
    path = pathlib.Path("/checkout", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
sys.path.append("/checkout")
""")

    def frames(self, count=1):
        self.page.evaluate(
            "async count => { while (count--) await new Promise(requestAnimationFrame); }", count
        )

    def wait(self, ms):
        """Let the program's time pass, faster than the clock does."""
        self.run(f"for _ in range({ms} // 100): tab.loop.advance(0.1)")
        self.frames()

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            if self.ask(f"bool({expression})"):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{expression} never held: {self.words()}")

    def status(self):
        return self.ask("session.timeline.seen.status()")

    def words(self):
        """The words on the machine's screen and on the frame, and what a screen reader hears."""
        drawn = "[*stack.canvas().written, *program.top.sheet().canvas.written]"
        return self.ask(f"' '.join([*(text for text, _ in {drawn}), program.spoken()])")

    def spoken(self):
        return self.page.text_content("#spoken")

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name)
        self.frames()

    def on_page(self, x, y):
        """Convert a pixel of the machine's screen to the page's coordinates."""
        left, top, across, down = self.ask("tab.loop.picture(*tab._size).layers()[-1].placing")
        box = self.page.locator("#screen").bounding_box()
        ratio = self.page.evaluate("devicePixelRatio")
        right = (left + (x + 0.5) * across) / ratio
        below = (top + (y + 0.5) * down) / ratio
        return box["x"] + right, box["y"] + below

    def control(self, words):
        """The last of the frame's controls whose name begins with these words."""
        return self.page.locator(f"#controls [aria-label^={json.dumps(words)}]").last

    def find(self, words):
        """The middle of some words on the machine's screen, or else of a control of the frame."""
        if self.ask("session is program.session and stack is session.stack"):
            written = self.ask("[(text, rect.centre) for text, rect in stack.canvas().written]")
            for text, centre in reversed(written):
                if text.strip("▶ ").lower() == words.lower():
                    return self.on_page(*centre)
        if not self.control(words).count() and self.control("More").count():
            self.control("More").dispatch_event("click")
            self.frames()
        assert self.control(words).count(), f"{words!r} is not on the screen: {self.words()}"
        return _middle(self.control(words))

    def tap_on(self, words):
        self.wait(500)  # or the tap could be taken for the second half of a double one
        self.page.touchscreen.tap(*self.find(words))
        self.frames()

    def click_on(self, words):
        self.wait(500)
        self.page.mouse.click(*self.find(words))
        self.frames()

    def join_as(self, name):
        """Answer the questions that a friend's link leads to, as far as the game."""
        self.page.locator("#field").fill(name)
        self.keys("Enter")
        self.until("session.context().online")
        self.frames()
        self.tap_on("To the game")

    def tap_button(self, label):
        """Tap a button beside the on-screen stick."""
        self._tap(self.page.locator("#buttons").get_by_role("button", name=label, exact=True).last)

    def tap_stick(self, direction):
        self._tap(self.page.locator(f"#stick [data-key={direction}]"))

    def _tap(self, target):
        self.page.touchscreen.tap(*_middle(target))
        self.frames()


def _middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
