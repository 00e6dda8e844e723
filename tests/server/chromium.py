"""Headless Chromium, driven over its DevTools pipe, with the pages' scripts switched off."""

import json
import shutil
import subprocess
from contextlib import contextmanager

import pytest

_FLAGS = (
    "--headless",
    "--no-sandbox",  # it refuses to start as root otherwise, and opens only our own pages
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--remote-debugging-pipe",
)
_PIPES_AS_3_AND_4 = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'


class Tab:
    def __init__(self, process):
        self._process, self._unread, self._session = process, b"", {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        self.call("Emulation.setScriptExecutionDisabled", value=True)

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        return self._until(lambda message: "id" in message)["result"]

    def resize(self, width, height):
        phone = width < height
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=phone,
        )

    def visit(self, url):
        self.call("Page.navigate", url=url)
        self._until(lambda message: message.get("method") == "Page.loadEventFired")

    def ask(self, expression):
        """The debugger can still look at a page whose own scripts are off."""
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def each(self, selector, expression):
        found = f"[...document.querySelectorAll({selector!r})]"
        return self.ask(f"Promise.all({found}.map(async it => {expression}))")

    def _until(self, wanted):
        while True:
            while b"\0" not in self._unread:
                more = self._process.stdout.read1()
                assert more, "Chromium has gone"
                self._unread += more
            line, _, self._unread = self._unread.partition(b"\0")
            if wanted(message := json.loads(line)):
                return message


@contextmanager
def open_tab(profile):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not installed")
    command = ["sh", "-c", _PIPES_AS_3_AND_4, "sh", program, *_FLAGS, f"--user-data-dir={profile}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Tab(process)
        finally:
            process.terminate()
