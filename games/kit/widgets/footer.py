"""The line of keys at the foot of a screen. A click on a key's cap presses it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from retroplay.games.kit.commands import PAUSE_KEY, STEPS, Keymap
from retroplay.games.kit.scene import Context
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.lettering import cap_height
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, fonts_of, width_of, write

MENU_KEY = "TAB"
_TWO_LINES = 16
_ON_DARK = Pen("white")


class Key(NamedTuple):
    """One entry of a footer. It is left out if it has no label."""

    label: str
    does: str
    presses: tuple[str, ...] = ()
    """The machine's keys that its cap stands for, from left to right. With none, it has no cap."""
    obvious: bool = False
    """True if `does` may be left out to make room."""


KeyHelp = Sequence[Key | tuple[str, str]]
"""A footer's entries, most important first. A bare pair, such as ("Drag", "Move"), has no cap."""


def key(context: Context, command: str, does: str) -> Key:
    """Return the entry for a command. For a stylus, it is a button that reads `does`."""
    presses = ("ESCAPE",) if command == "back" else tuple(context.keymap.keys(command)[:1])
    if context.controls.stylus:
        return Key(does if presses else "", "", presses)
    return Key(context.keymap.label(command), does, presses)


def steering(context: Context, does: str = "Move", directions: Sequence[str] = tuple(STEPS)) -> Key:
    """Return the entry for the four directions, or for some of them."""
    return _steering(context.keymap, does, tuple(directions))


@lru_cache(maxsize=16)
def _steering(keymap: Keymap, does: str, directions: tuple[str, ...]) -> Key:
    presses = tuple(keymap.keys(name)[0] for name in keymap.steering(directions))
    return Key(keymap.steering_label(directions), does, presses)


def tab(context: Context, does: str = "Menu") -> Key:
    """Return the entry for retroplay's own menu."""
    return (
        Key(does, "", (MENU_KEY,)) if context.controls.stylus else Key(MENU_KEY, does, (MENU_KEY,))
    )


def pause(context: Context, does: str = "Pause") -> Key:
    return (
        Key(does, "", (PAUSE_KEY,))
        if context.controls.stylus
        else Key(PAUSE_KEY, does, (PAUSE_KEY,))
    )


def usual_keys(context: Context, verb: str = "OK", back: str = "Back") -> KeyHelp:
    """Return the footer of a page of choices."""
    if context.controls.stylus:
        return [key(context, "back", back), tab(context)]
    moving = steering(context)._replace(obvious=True)
    return [moving, key(context, "select", verb), key(context, "back", back), tab(context)]


def draw_key_help(canvas: Canvas, keys: KeyHelp, rect: Rect, pen: Pen = _ON_DARK) -> None:
    """Draw keys across `rect`, in the widest font that holds them all, or leave the last out."""
    if canvas.under_dialog:
        canvas.footer_place = rect, pen
        return
    entries = tuple(Key(*entry) for entry in keys if entry[0])
    draw = (
        _stacked_footer if canvas.screen.style.key_front and rect.height >= _TWO_LINES else _footer
    )
    canvas.blit(draw(canvas.screen, entries, rect.width, rect.height, pen), rect.x, rect.y)


class _Measures(NamedTuple):
    """The widths of a footer's parts in one font."""

    keys: Sequence[Key]
    font: str
    caps: list[int]
    captions: list[int]
    inner_gap: int
    spare: int


def _measured(screen: Screen, keys: Sequence[Key], font: str, width: int, roomy: bool) -> _Measures:
    unit = screen.column if screen.two_colour_cells else 1
    pad = screen.dot * ((1 if screen.wide else 2) + roomy * (1 if screen.wide else 2))
    inner_gap = screen.dot * (2 + roomy * (not screen.wide))
    if screen.two_colour_cells:
        pad = 1
        inner_gap = 2 + roomy
    elif screen.wide and not roomy:
        inner_gap = 1
    caps = [-(-(width_of(screen, each.label, font) + 2 * pad) // unit) * unit for each in keys]
    captions = [inner_gap + width_of(screen, each.does, font) if each.does else 0 for each in keys]
    apart = inner_gap + screen.dot * (1 + roomy)
    captions = [-(-(each + apart) // unit) * unit for each in captions]
    spare = width - sum(caps) - sum(captions) + (0 if screen.two_colour_cells else apart)
    return _Measures(keys, font, caps, captions, inner_gap, spare)


def _fitting(screen: Screen, keys: Sequence[Key], width: int, height: int) -> _Measures:
    fonts = [font for font in fonts_of(screen) if cap_height(font) < height]
    terse = [each._replace(does="") if each.obvious else each for each in keys]
    tries = [(keys, font, True) for font in fonts]
    closer = [(keys, fonts[-1], False)] * screen.two_colour_cells
    tries += [*closer, (terse, fonts[-1], True), (terse, fonts[-1], False)]
    for count in range(len(keys), -1, -1):
        for shown, font, roomy in tries:
            if (measures := _measured(screen, shown[:count], font, width, roomy)).spare >= 0:
                return measures
    raise ValueError(f"no footer fits {width} by {height} pixels")


@lru_cache(maxsize=64)
def _footer(screen: Screen, keys: tuple[Key, ...], width: int, height: int, pen: Pen) -> Canvas:
    sprite = Canvas(screen, (width, height))
    style = screen.style
    shown, font, caps, captions, inner_gap, spare = _fitting(screen, keys, width, height)
    unit = screen.column if screen.two_colour_cells else screen.dot
    cap_lines = 8 if screen.two_colour_cells else min(height, cap_height(font) + 6)
    used = 0
    for number, (entry, cap_width, caption_width) in enumerate(
        zip(shown, caps, captions, strict=True)
    ):
        share = spare * (2 * number + 1) // (2 * len(caps))
        x = (
            used + (share + 7 * screen.two_colour_cells) // unit * unit
        )  # a caption leaves cells part empty
        cap = Rect(x, (height - cap_lines) // 2, cap_width, cap_lines)
        if entry.presses:
            draw_box(sprite, style.key, cap)
            sprite.hotspots += _hotspots(entry, cap._replace(y=0, height=height), caption_width)
        write(sprite, entry.label, cap, style.key.pen if entry.presses else pen, 0.5, font)
        write(
            sprite,
            entry.does,
            cap._replace(x=cap.right + inner_gap, width=caption_width),
            pen,
            0,
            font,
        )
        used += cap_width + caption_width
    return sprite.finished()


@lru_cache(maxsize=64)
def _stacked_footer(
    screen: Screen, keys: tuple[Key, ...], width: int, height: int, pen: Pen
) -> Canvas:
    """Return a row of whole keys, each with its name on top and its caption on its front."""
    sprite = Canvas(screen, (width, height))
    style = screen.style
    assert style.key_front
    for count, font in product(range(len(keys), -1, -1), fonts_of(screen)[1:]):
        widths = [
            max(width_of(screen, text, font) for text in (each.label, each.does)) + 4
            for each in keys[:count]
        ]
        if (spare := width - sum(widths) - 2 * count) >= 0:
            break
    extra = min(spare // max(count, 1), 2 * screen.column + 2)
    x = (spare - extra * count) // 2 + 1
    for entry, least in zip(keys, widths, strict=False):
        cap = Rect(x, 0, least + extra, height // 2)
        front = cap.moved(0, cap.height)
        if entry.presses:
            draw_box(sprite, style.key, cap)
            draw_box(sprite, style.key_front, front)
            sprite.hotspots += _hotspots(entry, cap._replace(height=height), 0)
        write(sprite, entry.label, cap, style.key.pen if entry.presses else pen, 0.5, font)
        write(sprite, entry.does, front, style.key_front.pen if entry.presses else pen, 0.5, font)
        x = cap.right + 2
    return sprite.finished()


def _hotspots(entry: Key, cap: Rect, caption_width: int) -> list[Hotspot]:
    if len(entry.presses) == 1:
        return [
            Hotspot(
                cap._replace(width=cap.width + caption_width * bool(entry.does)), entry.presses[0]
            )
        ]
    share = cap.width // len(entry.presses)
    return [
        Hotspot(cap._replace(x=cap.x + n * share, width=share), each)
        for n, each in enumerate(entry.presses)
    ]
