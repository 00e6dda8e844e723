"""Unusual surroundings give a one-line message or a normal run, never a traceback."""

import os
import subprocess
import sys

import pytest

from tests.support.cli import command

posix_only = pytest.mark.skipif(
    os.name != "posix", reason="it needs a POSIX shell and user database"
)


def with_closed(stream, line, folder):
    script = f'exec "$0" -m retroplay {line} {stream}'
    headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(
        ["sh", "-c", script, sys.executable],
        capture_output=True,
        text=True,
        cwd=folder,
        env=headless,
    )


@posix_only
@pytest.mark.parametrize("line", ["export eye -o eye.tap", "scores", "doctor"])
def test_a_closed_output_is_ignored(line, tmp_path):
    result = with_closed(">&-", line, tmp_path)
    assert "Traceback" not in result.stderr
    assert result.returncode == 0 or line == "doctor"  # it fails where there is no display
    assert (tmp_path / "eye.tap").exists() == line.startswith("export")


@pytest.mark.parametrize("line", ["scores", "doctor", "eye", "serve"])
@posix_only
def test_a_home_that_names_no_user(line, monkeypatch):
    monkeypatch.setenv("RETROPLAY_HOME", "~nosuchuser/x")
    status, _, err = command(line)
    assert status == 1
    assert err == "retroplay: RETROPLAY_HOME is '~nosuchuser/x', but there is no such home folder\n"


INTERRUPT_AN_IMPORT = """
import runpy, signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise {surfaces_as}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("retroplay", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "surfaces_as"),
    [("click", "KeyboardInterrupt"), ("numpy", "KeyboardInterrupt"), ("numpy", "ImportError")],
)
def test_ctrl_c_during_start_up(module, surfaces_as, tmp_path):
    script = INTERRUPT_AN_IMPORT.format(module=module, surfaces_as=surfaces_as)
    line = [sys.executable, "-c", script, "shot", "eye", "-o", tmp_path / "eye.png"]
    result = subprocess.run(line, capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (1, "retroplay: interrupted")
