"""Reads all that a machine writes while it loads a game, at the hands of a clumsy owner."""

from contextlib import contextmanager
from copy import copy
from unittest.mock import patch

from retroplay.media.boot import start_loading
from retroplay.platforms.catalogue import family_module
from retroplay.platforms.loading.desktop import OpenIcon
from retroplay.platforms.loading.prompts import PressPlay
from retroplay.platforms.loading.stages import Stage
from retroplay.platforms.loading.system_screen import SystemFont
from retroplay.platforms.machines.bbc.models import MODE_7
from retroplay.platforms.machines.pocketpc import loader as pocket_loader

_WRONG_COMMANDS = ("X", "*X", 'CHAIN"X"', 'LOAD"X"', 'LOAD"X",8', 'RUN"X"', 'RUN""')
_MISTAKES = (["ESCAPE"], ["DOWN", "RETURN"], *([*each, "RETURN"] for each in _WRONG_COMMANDS))
_MOMENTS = (0, 0.5, 0.99)


def loading_words(game, platform, medium):
    """Return each line of the prompts, of their answers to mistakes, and of the stages."""
    job = start_loading(game, platform, medium, "manual", calm=True, rom=None).job
    with _lines_lettered() as lines:
        for frame in _frames(family_module(platform, "loader").stages(job)):
            if frame.display is MODE_7:
                lines.update(_teletext_lines(frame))
    return sorted(lines)


@contextmanager
def _lines_lettered():
    """Collect the text that loaders draw, since a frame holds only video memory."""
    lines = set()
    system_line = SystemFont.line
    lettering = pocket_loader.lettering

    def in_system_font(font, text):
        lines.add(text)
        return system_line(font, text)

    def in_games_font(text, *style):
        lines.add(text)
        return lettering(text, *style)

    with (
        patch.object(SystemFont, "line", in_system_font),
        patch.object(pocket_loader, "lettering", in_games_font),
    ):
        yield lines


def _teletext_lines(frame):
    rows = frame.memory[:1000].reshape(25, 40).tolist()
    return ["".join(chr(code) if 32 <= code < 127 else " " for code in row) for row in rows]


def _frames(steps):
    has_broken_off = False
    for step in steps:
        if isinstance(step, Stage):
            yield from (step.frame(share * step.seconds) for share in _MOMENTS)
            continue
        yield step.frame(0)
        yield from _after_mistakes(step)
        if isinstance(step, PressPlay) and not has_broken_off:
            has_broken_off = True
            step.press("ESCAPE")
            continue
        for cap in step.to_press():
            step.press(cap.key)


def _after_mistakes(prompt):
    for keys in _MISTAKES:
        mistaken = copy(prompt)
        for key in keys:
            mistaken.press(key)
        yield mistaken.frame(0)
    for icon in prompt._icon.alerts if isinstance(prompt, OpenIcon) else ():
        mistaken = copy(prompt)
        for _ in range(2):
            mistaken.point(icon.centre, clicked=True, seconds=0)
        yield mistaken.frame(0)
