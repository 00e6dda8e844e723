"""Draws an author's game, its poster and its emblem."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from retroplay.games.kit.one_file.art import Sprite
from retroplay.games.kit.one_file.faults import called
from retroplay.games.kit.one_file.fitter import Fitter, is_scenery, resampled
from retroplay.games.kit.one_file.game import Game
from retroplay.games.kit.one_file.rules import ClassRules, Position
from retroplay.games.kit.one_file.stage import Setting, Stage
from retroplay.games.kit.screens.title import art_area
from retroplay.games.kit.widgets.pictures import draw_showpiece
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.fitting import fitted
from retroplay.platforms.drawing.lettering import set_in
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, draw_heading

_TITLE_LINES = 32
_BARE = 0.15
_INKS = 11
"""The registers that a poster may take. The title's lettering and menu need the rest."""


class View:
    def __init__(self, kind: type[Game], title: str, sprites: Sequence[Sprite]) -> None:
        self._kind = kind
        self._title = title
        self._fitter = cache(lambda screen: Fitter(screen, sprites))
        self._picture = cache(self._untitled)
        self._hero = cache(self._last_figure)
        self.setting = cache(lambda screen: Setting(self._fitter(screen), kind.size))

    def draw(self, canvas: Canvas, position: Position) -> None:
        self._stage(canvas.screen, position)._show_on(canvas)

    def poster(self, screen: Screen) -> Canvas:
        canvas = Canvas(screen)
        self.title_art(canvas, art_area(screen))
        return canvas

    def title_art(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the poster, with the title across the foot of `rect`."""
        screen = canvas.screen
        canvas.blit(self._picture(screen.multicolour))
        band, _ = rect.cut_bottom(_TITLE_LINES)
        canvas.cover(band)
        canvas.fill(band, "black")
        draw_box(canvas, screen.style.dialog.unframed, band)
        draw_heading(canvas, self._title, band.inset(screen.column, 4))

    def emblem(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the hero, as large as fits."""
        screen = canvas.screen
        hero = self._hero(screen)
        width, height = hero._size
        unit = screen.column / 8
        zoom = min(rect.width / unit / width, rect.height / height)
        zoom = int(zoom) or zoom
        size = max(int(width * zoom * unit), 1), max(int(height * zoom), 1)
        place = rect.centred(*size, screen.unit)
        canvas.blit(self._fitter(screen).resized(hero, *size), place.x, place.y)

    def _untitled(self, screen: Screen) -> Canvas:
        """Return the author's poster, or else the first frame or, if that is bare, the emblem."""
        if self._kind.poster:
            return _filling(self._kind.poster, screen)
        canvas = Canvas(screen)
        stage = self._first_frame(screen)
        stage.caption = ""
        if stage._share_drawn() < _BARE:
            draw_showpiece(canvas, art_area(screen).cut_bottom(_TITLE_LINES)[1], self.emblem)
        else:
            stage._show_on(canvas)
        return canvas

    def _stage(self, screen: Screen, position: Position) -> Stage:
        stage = Stage(self.setting(screen))
        called(self._kind.draw, position.game(), stage)
        return stage

    def _first_frame(self, screen: Screen) -> Stage:
        kind = self._kind
        defaults = {option.name: option.default for option in kind.options}
        return self._stage(screen, ClassRules(kind).start(defaults, 1, kind.revision).position)

    def _last_figure(self, screen: Screen) -> Sprite:
        """Return the sprite that a new game draws last, or else the title's first letter."""
        for art in reversed(self._first_frame(screen)._drawn):
            if isinstance(art, Sprite) and not is_scenery(art) and art._plain.any():
                return art
        letter = np.pad(set_in(self._title[0], "regular", bold=True)[:7], 1)
        rows = " ".join("".join(row) for row in np.where(letter, "#", "o"))
        return Sprite(rows, "yellow", o="black")


def _filling(poster: Sprite, screen: Screen) -> Canvas:
    """Return the middle of a picture, enlarged to fill a screen."""
    picture = poster._plain if poster._rich is None else poster._rich
    height, width, _ = picture.shape
    shape = screen.width * screen.aspect / screen.height
    whole = Rect(0, 0, width, height)
    part = whole.centred(min(width, int(height * shape) or 1), min(height, int(width / shape) or 1))
    rgba = resampled(
        picture[part.y : part.bottom, part.x : part.right], screen.width, screen.height
    )
    return fitted((rgba[..., :3] * rgba[..., 3:] / 255).astype(np.uint8), screen, colours=_INKS)
