"""Creates the checkout's virtual environment, for the scripts in this folder.

This file keeps to old syntax, so that a Python that is too old can run it and be told so.
"""

import hashlib
import os
import signal
import subprocess
import sys

if sys.hexversion < 0x030B0000:
    problem = "retroplay needs Python 3.11 or later, and this is " + sys.version.split()[0]
    remedy = "Install a newer one from python.org or your package manager, and run this with it"
    sys.exit(problem + ". " + remedy + ": python3.11 " + sys.argv[0])

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def say(text):
    sys.stderr.write(text + "\n")


def wait_for(command, cwd=None, stdout=None):
    """Run a command and return its exit status.

    Ctrl+C reaches the command too. It finishes in its own way, and then this script ends quietly.
    """
    interrupts = []
    before = signal.signal(signal.SIGINT, lambda *_: interrupts.append(True))
    try:
        status = subprocess.call(command, cwd=cwd, stdout=stdout)
    finally:
        signal.signal(signal.SIGINT, before)
    if interrupts:
        sys.exit(130 if status else 0)
    return status


def install(extras="", needed=True):
    """Install the project with some extras, unless pyproject.toml is as it was the last time."""
    stamp = FOLDER / ("installed-" + (extras or "plain"))
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    has_python = any(path.exists() for path in PROGRAMS.glob("python*"))
    if has_python and stamp.exists() and stamp.read_text() == wanted:
        return
    if not has_python or not any(PROGRAMS.glob("pip*")):
        _create()
    say("Installing into " + str(FOLDER) + ", which takes a minute the first time.")
    target = str(ROOT) + ("[" + extras + "]" if extras else "")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--editable", target]
    if wait_for(pip, stdout=sys.stderr) == 0:
        stamp.write_text(wanted)
    elif needed:
        sys.exit("pip could not install retroplay's packages. Check the network, and try again.")
    else:
        say("The optional packages (" + extras + ") did not install, so their tests will skip.")


def _create():
    making = [sys.executable, "-m", "venv", "--clear", str(FOLDER)]
    result = subprocess.run(making, capture_output=True, text=True)
    if result.returncode:
        output = (result.stdout + result.stderr).strip()
        if "ensurepip" in output or "No module named venv" in output:
            sys.exit(
                "This Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv"
            )
        sys.exit("Cannot make " + str(FOLDER) + ": " + output)


def become(*arguments):
    """Replace this process with the environment's Python, run with these arguments."""
    command = [PYTHON]
    command.extend(arguments)
    if os.name == "nt":  # on Windows, exec returns to the prompt at once
        sys.exit(wait_for(command))
    os.execv(PYTHON, command)
