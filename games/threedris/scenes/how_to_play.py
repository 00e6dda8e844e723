"""The how-to-play pages, illustrated by the same code that draws the game."""

from functools import partial
from itertools import product

from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.games.kit.widgets.pictures import draw_joystick
from retroplay.games.threedris.rules.piece import Piece, mask_of, pose_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.layout import cutaway, view_from_above
from retroplay.games.threedris.view.multicolour import in_multicolour
from retroplay.games.threedris.view.pit_view import Aids, Sight
from retroplay.games.threedris.view.poster import heaped
from retroplay.games.threedris.view.showpiece import draw_showpiece
from retroplay.games.threedris.view.skin import GOLD
from retroplay.games.threedris.view.solid import Stance, at_rest
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect

_SIZE = (4, 4, 6)
_ELL = Piece(pose_of(((-1, 0, 0), (0, 0, 0), (1, 0, 0), (1, 1, 0))), (2, 0, 5))
_ROLLED = (_ELL, _ELL.turned("x", 1), _ELL.turned("x", 1).turned("y", 1))


def how_to_play() -> Scene:
    almost = _pile("1111 1111 1110 1000")
    stairs = _pile("4332 3321 2211 2100")
    holed = stairs._replace(mask=stairs.mask & ~mask_of(((0, 2, 1), (2, 3, 0))))
    full_plane = tuple(product(range(4), range(4), range(1)))
    pages = [
        HelpPage(
            "The pit",
            "You see the pit twice: cut open, and from above. Gold edges show where the piece "
            "will land. If the pile reaches the top, you lose.",
            partial(_both_views, Sight(almost, at_rest(_ELL), almost.landing(_ELL))),
        ),
        HelpPage(
            "Planes",
            "A full layer vanishes, for a point a cube. A second at once pays double, a third "
            "treble. Dropping earns a point a layer.",
            partial(_both_views, Sight(_pile("2211 2111 1111 1111"), flashing=full_plane)),
        ),
        HelpPage(
            "Depth",
            "From the floor up, layers go red, green, blue and round again. A black dot has a "
            "hole under it. An empty pit slows the pieces.",
            partial(_both_views, Sight(holed)),
        ),
        HelpPage(
            "Turning",
            "A piece rolls four ways: up, down, left and right. It also spins both ways.",
            _rolls,
        ),
        HelpPage(
            "Stylus or mouse",
            "Tap beside the piece to move it. Slide straight to roll it, or on a slant to spin "
            "it. Tap it twice to drop it, or hold it to hurry it.",
            _strokes,
        ),
        HelpPage(
            "Joystick",
            "Hold fire and push to roll, or push to a corner to spin. Fire twice to drop, or "
            "hold it to hurry.",
            _joystick,
        ),
    ]
    return HelpPages(pages)


def _pile(rows: str) -> Pit:
    return heaped(rows, _SIZE[2])


def _both_views(sight: Sight, canvas: Canvas, room: Rect, context: Context) -> None:
    sight = sight._replace(aids=Aids(context.setting("colour_marks")))
    with in_multicolour(canvas, room) as (picture, area):
        left, right = area.columns(2, unit=picture.screen.cell)
        cutaway(picture.screen, _SIZE, left).draw(picture, sight)
        view_from_above(picture.screen, _SIZE, right).draw(picture, sight)


def _rolls(canvas: Canvas, room: Rect, context: Context) -> None:
    """Draw one piece flat, then after a roll, and then after another."""
    with in_multicolour(canvas, room) as (picture, area):
        places = area.columns(len(_ROLLED), unit=picture.screen.cell)
        for place, piece in zip(places, _ROLLED, strict=True):
            draw_showpiece(picture, place.inset(2, 2), Stance(piece.pose.offsets), GOLD, 20)


def _joystick(canvas: Canvas, room: Rect, context: Context) -> None:
    draw_joystick(canvas, room.centred(height=min(room.height, 72), unit=canvas.screen.unit))


def _strokes(canvas: Canvas, room: Rect, context: Context) -> None:
    """Draw eight arrows, one for each stylus slide, labelled with the turn that it makes."""
    screen = canvas.screen
    x, y = room.centre
    reach = min(room.height // 2 - 14, 56)
    right, down = screen.offsets(room.width, room.height, x - room.x, y - room.y)
    for across, along in ((a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b):
        length = (across**2 + along**2) ** 0.5
        out = (right * across + down * along) / length
        aside = abs(right * along - down * across) / length
        shaft = (out > 10) & (out < reach - 4) & (aside < 1.3)
        head = (out > reach - 9) & (aside < (reach - out) * 0.6)
        canvas.paint(shaft | head, room.x, room.y, "white")
        label = "Roll"
        ink: Ink = "cyan"
        if across and along:
            label = "Spin ↻" if across > 0 else "Spin ↺"
            ink = "yellow"
        label_x = x + screen.across(across * (reach + 10) / length)
        label_y = y - 4 + round(along * (reach + 9) / length)
        canvas.text(label, label_x, label_y, ink, align=(1 - across) / 2)
