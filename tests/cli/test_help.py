"""`--help` offers only what applies."""

from pathlib import Path

import pytest

from tests.support.cli import command

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("eye", {"--join"}),
        ("pentiles", {"--daily"}),
        ("tiles", {"--daily"}),
        ("3dris", {"--daily"}),
        (EXAMPLES / "crates.py", {"--watch"}),
        (EXAMPLES / "miner.py", {"--watch", "--daily"}),
        ("show", set()),
    ],
)
def test_help_leaves_out_the_flags_that_would_be_refused(name, offered):
    words = set(command("", name, "--help").out.split())
    assert words & {"--join", "--daily", "--watch"} == offered


@pytest.mark.parametrize("name", ["serve", "scores"])
def test_no_summary_of_a_subcommand_is_cut_short(name):
    assert "..." not in command(name, "--help").out.partition("Commands:")[2]
