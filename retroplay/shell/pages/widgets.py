"""Draws the parts of the shell's pages: cards, key caps, the monitor and icons."""

from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from retroplay.host.geometry import trimmed
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.colours import ColourList
from retroplay.platforms.video.display import Display
from retroplay.shell.pages.layout import SCREEN

Colour = tuple[Ink, float]

BAR: Colour = ("night", -1)
GROUND: Colour = ("night", -0.5)
CARD: Colour = ("night", 0.25)
RAISED: Colour = ("night", 1.5)
DIM: Colour = ("navy", 2)
TEXT: Colour = ("slate", 2)
WHITE: Colour = ("white", 0)
ACCENT: Colour = ("yellow", -0.15)

CAP_HEIGHT = 13


@lru_cache(maxsize=64)
def _rounded(width: int, height: int, radius: int) -> Mask:
    across, down = (
        (abs(np.arange(side) + 0.5 - side / 2) - side / 2 + radius).clip(0)
        for side in (width, height)
    )
    mask: Mask = across**2 <= radius**2 - down[:, None] ** 2
    return mask


def draw_box(
    canvas: Canvas, rect: Rect, fill: Colour, edge: Colour | None = None, radius: int = 3
) -> None:
    if edge:
        draw_box(canvas, rect, edge, radius=radius)
        rect = rect.inset(1, 1)
        radius = radius - 1
    canvas.paint(_rounded(rect.width, rect.height, radius), rect.x, rect.y, *fill)


def draw_card(
    canvas: Canvas, rect: Rect, chosen: bool, focused: bool = True, key: str = ""
) -> tuple[Colour, Colour]:
    """Draw a card, and return the colours for its main and its secondary text.

    It is a control, which presses `key` if there is one, and otherwise leaves a click to the page.
    """
    canvas.hotspots.append(Hotspot(rect, key))
    if chosen and focused:
        draw_box(canvas, rect, ACCENT)
        return ("brass", -2.6), ("yellow", -2)
    draw_box(canvas, rect, RAISED if chosen else CARD, ACCENT if chosen else None)
    return (WHITE, TEXT) if chosen else (TEXT, DIM)


def cap_width(label: str) -> int:
    return max(CAP_HEIGHT, SCREEN.text_width(label) + 8)


def draw_cap(canvas: Canvas, label: str, x: int, y: int) -> None:
    cap = Rect(x, y, cap_width(label), CAP_HEIGHT - 1)
    draw_box(canvas, cap.moved(0, 2), ("slate", 0), radius=2)
    draw_box(canvas, cap, TEXT, radius=2)
    canvas.text(label, cap.centre[0], y + 2, *BAR, align=0.5)


RIM = 4
_RIM_COLOUR: Colour = ("slate", -1.25)


def glass_in(room: Rect, display: Display) -> Rect:
    """Return the largest place in `room` for a machine's picture and its trimmed border."""
    whole = trimmed(display)
    shape = whole.width * display.pixel_aspect / whole.height
    width = min(round(room.height * shape), room.width)
    return room.centred(width, min(round(width / shape), room.height))


def draw_rim(canvas: Canvas, glass: Rect) -> None:
    draw_box(canvas, glass.inset(-RIM, -RIM), _RIM_COLOUR, ("slate", -0.7), 2 * RIM)


_BEZEL = 7
_CHIN = 18


def glass(room: Rect, display: Display) -> Rect:
    """Return the glass of a monitor in `room`: 4:3 for a tube, and its own shape for an LCD."""
    height = room.height - _BEZEL - _CHIN
    shape = 4 / 3
    if display.lcd:
        shape = display.layout.width * display.pixel_aspect / display.layout.height
    width = min(round(height * shape), room.width - (4 if display.lcd else 2) * _BEZEL)
    spare = max(height - round(width / shape) - 2, 0)
    return Rect(room.centre[0] - width // 2, room.y + _BEZEL + spare // 2, width, height - spare)


def draw_monitor(canvas: Canvas, room: Rect, display: Display, label: str) -> None:
    inner = glass(room, display)
    side = 2 * _BEZEL if display.lcd else _BEZEL
    case = Rect(
        inner.x - side, inner.y - _BEZEL, inner.width + 2 * side, inner.height + _BEZEL + _CHIN - 2
    )
    if display.lcd:
        draw_box(canvas, case.moved(0, 2), ("slate", 0.4), radius=12)
        draw_box(canvas, case, ("slate", 1.7), radius=12)
    else:
        draw_box(canvas, case.moved(0, 2), ("ivory", -1.6), radius=8)
        draw_box(canvas, case, ("ivory", -0.6), radius=8)
        for slot in range(min(10, inner.width // 32)):
            canvas.fill(Rect(inner.x + 8 + 4 * slot, inner.bottom + 6, 2, 7), "ivory", -1.3)
    draw_box(canvas, inner.inset(-3, -3), ("slate", -2), radius=4)
    canvas.fill(Rect(inner.right - 14, inner.bottom + 8, 6, 3), "green")
    if SCREEN.text_width(label, "small") < inner.width - 32:
        canvas.text(
            label, inner.centre[0], inner.bottom + 7, "slate", -0.5, style="small", align=0.5
        )


def specification(platform: Platform) -> str:
    display = platform.display
    colours = platform.display.colours
    count = len(set(map(bytes, colours.rgb))) if isinstance(colours, ColourList) else colours.count
    to_a_cell = [str(mode.colours_a_cell) for mode in (display, display.multicolour) if mode]
    facts = [
        f"{display.layout.width}x{display.layout.height}",
        f"{display.registers} of {count} colours" if display.registers else f"{count:,} colours",
        *([f"{' or '.join(to_a_cell)} to a cell"] if display.cell else []),
        platform.chip.name,
    ]
    return " · ".join(facts)


@cache
def _icons() -> dict[str, Canvas]:
    icons = {}
    for block in Path(__file__).with_name("icons.txt").read_text(encoding="utf-8").split("\n\n"):
        heading, rows = block.split("\n", 1)
        name, *colours = heading.split()
        letters = np.array([list(row.encode()) for row in rows.split()])
        height, width = letters.shape
        icons[name] = icon = Canvas(SCREEN, (width, height))
        for letter, colour in zip(ascii_lowercase, colours, strict=False):
            icon.pixels[letters == ord(letter)] = int(colour, 16)
    return icons


def draw_icon(canvas: Canvas, name: str, centre_x: int, centre_y: int) -> None:
    if icon := _icons().get(name):
        canvas.blit(icon, centre_x - icon.width // 2, centre_y - icon.height // 2)
