"""The flag `--as NAME`, which may stand before or after a game or command."""

import click

_KEY = "retroplay.player"
_HELP = "Which of this computer's players you are."


def _note_name(context: click.Context, _: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        context.meta[_KEY] = name
    return name


as_player = click.option(
    "--as", metavar="NAME", help=_HELP, expose_value=False, callback=_note_name
)
"""Gives the flag to a command."""


def player_option() -> click.Option:
    """Return the flag for a list of options whose values are passed on."""
    return click.Option(["--as"], metavar="NAME", help=_HELP, callback=_note_name)


def player_name() -> str | None:
    name: str | None = click.get_current_context().meta.get(_KEY)
    return name
