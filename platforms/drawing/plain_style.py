"""The house style of a machine that has none of its own. It uses only inks, and fits any screen."""

from retroplay.platforms.drawing.house_style import Box, Face, HouseStyle, Pen
from retroplay.platforms.drawing.rect import Rect


def plain_style(width: int, height: int, column: int) -> HouseStyle:
    """`column` is the width in pixels of a square 8 lines high."""
    font = "narrow" if column < 8 else "regular"
    nib = column // 4
    face = Face((column + 2, 14), (nib, 2), "yellow", corner=3, gap=nib)
    white = Pen("white")
    cyan = Pen("cyan")
    yellow = Pen("yellow")
    framed = Box("black", ["cyan"])
    return HouseStyle(
        font=font,
        prose_font=font,
        heading=face,
        figures=Face((column, 11), (nib, 2), "yellow", corner=2, gap=nib),
        backdrop=[((0, 0, width, 24), Box("navy"))],
        title=Rect(column, 0, width - 2 * column, 24),
        body=Rect(column, 32, (width // column - 2) * column, height // 8 * 8 - 40),
        row=10,
        tall=16,
        text=white,
        label=cyan,
        value=yellow,
        arrow=cyan,
        note=white,
        faint=Pen("grey"),
        ranks=[cyan],
        bar=Box("navy"),
        button=Box("black", ["navy"], pen=cyan),
        chosen=Box("navy", ["cyan"]),
        card=Box("black", ["accent"]),
        plaque=Box("black", ["yellow"], pen=yellow),
        stage=Box("black"),
        dialog=framed,
        banner=Box("yellow", pen=Pen("black")),
        strip=Box("black"),
        panel=framed,
        gold=["yellow-", "yellow", "white"],
        rays="navy",
    )
