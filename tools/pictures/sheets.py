"""Lays frames out side by side."""

from collections.abc import Sequence

from PIL import Image

from retroplay.games.catalogue import all_games
from retroplay.media.screenshots import Moment, render_frame, true_aspect
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.video.display import Frame
from tests.support.pages import PAGES
from tools.pictures.scenes import in_play

_GAP = 16
_CAPTION = 28
_GROUND = (38, 39, 46)


def games_sheet(machines: Sequence[str], at: Moment, scale: int) -> Image.Image:
    columns = {}
    for game in all_games().values():
        if at == "play":
            columns[game.title] = in_play(game, machines)
        else:
            columns[game.title] = [render_frame(game, find_platform(name), at) for name in machines]
    return _captioned(machines, columns, scale)


def pages_sheet(machines: Sequence[str], kinds: Sequence[str], scale: int) -> Image.Image:
    columns = {
        kind: [PAGES[kind](name).session.stack.frame() for name in machines] for kind in kinds
    }
    return _captioned(machines, columns, scale)


def grid(rows: Sequence[Sequence[Frame]], scale: int) -> Image.Image:
    """Return the frames with no captions, each in the middle of its place."""
    pictures = [[true_aspect(frame, scale) for frame in row] for row in rows]
    widths = [max(one.width for one in column) for column in zip(*pictures, strict=True)]
    heights = [max(one.height for one in row) for row in pictures]
    gap = 4 * scale
    size = (sum(widths) + gap * (len(widths) + 1), sum(heights) + gap * (len(heights) + 1))
    sheet = Image.new("RGB", size, _GROUND)
    y = gap
    for row, height in zip(pictures, heights, strict=True):
        x = gap
        for one, width in zip(row, widths, strict=True):
            sheet.paste(one, (x + (width - one.width) // 2, y + (height - one.height) // 2))
            x += width + gap
        y += height + gap
    return sheet


def _captioned(machines: Sequence[str], columns: dict[str, list[Frame]], scale: int) -> Image.Image:
    rows = [
        [true_aspect(frame, scale) for frame in row] for row in zip(*columns.values(), strict=True)
    ]
    pitch = max(row[0].width for row in rows) + _GAP
    height = sum(_CAPTION + row[0].height + _GAP for row in rows)
    sheet = Image.new("RGB", (_GAP + pitch * len(columns), height), _GROUND)
    font = "big" if scale > 1 else "plain"
    y = 0
    for name, row in zip(machines, rows, strict=True):
        for number, (column, picture) in enumerate(zip(columns, row, strict=True)):
            x = _GAP + number * pitch + (pitch - _GAP - picture.width) // 2
            caption = lettering(f"{TITLES[name]}: {column}", font, "square")
            sheet.paste((230, 232, 240), (x, y + 8), Image.fromarray(caption))
            sheet.paste(picture, (x, y + _CAPTION))
        y += _CAPTION + row[0].height + _GAP
    return sheet
