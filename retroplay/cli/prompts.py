"""Asks for input, at a terminal or from a pipe."""

import sys

import click

from retroplay.errors import Error


def at_terminal() -> bool:
    return sys.stdin.isatty()


def ask(label: str, secret: bool = False, twice: bool = False) -> str:
    """Read an answer from a prompt or a pipe. A flag would show a password to other users."""
    if at_terminal():
        return str(click.prompt(label, hide_input=secret, confirmation_prompt=twice))
    line = sys.stdin.readline()
    if not line:
        raise Error(f"cannot read the {label.lower()}: standard input is closed or has ended")
    return line.rstrip("\r\n")
