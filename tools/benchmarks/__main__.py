"""Runs the benchmarks. Each is a module here, whose `run(quick)` gives the lines of its report."""

import os
import subprocess
import sys
from importlib import import_module

import click

BENCHMARKS = (
    "window", "television", "web", "frames", "pages", "pit", "sound", "commands", "long_run",
    "own_game", "copies", "growth", "histories", "eye_learning",
    "eye_matches", "pentiles_matches", "tiles_matches", "threedris_matches",
    "server_load", "server_growth", "match_load",
    "convert",
)  # fmt: skip


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
@click.option(
    "--quick", is_flag=True, help="Few rounds: enough to see that they work, not to quote."
)
def main(names: tuple[str, ...], quick: bool) -> None:
    """Run some benchmarks, or all. `window` needs Xvfb and xdotool; `web`, Chromium and npm."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would be timed compiling
    if len(names) == 1:
        for line in import_module(f"tools.benchmarks.{names[0]}").run(quick):
            click.echo(line)
        return
    for name in names or BENCHMARKS:  # a process each, so that none inherits another's memory
        flags = ["--quick"] if quick else []
        subprocess.run([sys.executable, "-m", "tools.benchmarks", name, *flags], check=True)


main(prog_name="tools/bench")
