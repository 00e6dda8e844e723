"""Converts between an Archimedes frame and a RISC OS sprite file.

The sprite codec is imported only when it is needed, because construct is slow to import.
"""

from dataclasses import replace

import numpy as np

from retroplay.platforms.video.colours import DirectColour
from retroplay.platforms.video.display import Display, Frame
from retroplay.platforms.video.linear import LinearLayout
from retroplay.roms_layout.contents import Picture


def suffixes(frame: Frame) -> tuple[tuple[str, ...], ...]:
    """RISC OS has file types, not extensions. Other systems write a sprite file's as ",ff9"."""
    return ((",ff9", ".ff9", ".spr"),)


def picture_of(frame: Frame, suffix: str) -> Picture:
    from retroplay.roms_layout.screens.sprite import mode_15_file

    return Picture(mode_15_file(frame.memory.tobytes()))


def frame_of(picture: Picture, display: Display) -> Frame:
    """The file's largest sprite, on a display of the sprite's own size and depth."""
    from retroplay.roms_layout.screens.sprite import largest_sprite

    sprite = largest_sprite(picture.memory)
    layout = LinearLayout(sprite.width, sprite.height, 4 if sprite.bits > 8 else 1)
    if layout != display.layout:
        border = sprite.width // 20, sprite.height // 20
        display = replace(
            display,
            layout=layout,
            pixel_aspect=display.pixel_aspect * 2 * sprite.aspect,
            border=border,
        )
    if sprite.palette or sprite.bits > 8:
        display = replace(display, colours=DirectColour((8, 8, 8)))
    return Frame(display, layout.encode(sprite.pixels().astype(np.int32)), sprite.palette)
