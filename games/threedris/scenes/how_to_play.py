"""The how-to-play pages, illustrated by the same code that draws the game."""

from functools import partial

from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages, keys_page
from retroplay.games.kit.widgets.footer import Key
from retroplay.games.kit.widgets.pictures import draw_joystick
from retroplay.games.threedris.rules.piece import Piece, mask_of, pose_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.scenes.controls import key_help
from retroplay.games.threedris.view.picture import draw_flash, draw_small_pit
from retroplay.games.threedris.view.pile import Aids
from retroplay.games.threedris.view.poster import heaped
from retroplay.games.threedris.view.sketch import Stance, at_rest
from retroplay.games.threedris.view.solid import draw_solid
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_DEPTH = 6
_ELL = Piece(pose_of(((-1, 0, 0), (0, 0, 0), (1, 0, 0), (1, 1, 0))), (2, 0, 5))
_ALMOST = heaped("1111 1111 1110 1000", _DEPTH)
_STAIRS = heaped("4332 3321 2211 2100", _DEPTH)
_HOLES = mask_of(((0, 2, 1), (2, 3, 0)))
_ROLLED = (_ELL, _ELL.turned("x", 1), _ELL.turned("x", 1).turned("y", 1))


def how_to_play() -> Scene:
    return HelpPages(
        [
            HelpPage(
                "The pit",
                "You look straight down a pit. The yellow outline shows where the piece will land. If the "
                "pile reaches the top, you lose.",
                partial(_pit, _ALMOST, _ELL),
                square=True,
            ),
            HelpPage(
                "Planes",
                "A full layer vanishes, for a point a cube. A second at once pays double, a third treble. "
                "Dropping earns a point a layer.",
                _plane,
                square=True,
            ),
            HelpPage(
                "Depth",
                "From the floor up, layers go red, green, blue, and round again with one more notch. A "
                "black dot has a hole under it.",
                partial(_pit, _STAIRS._replace(mask=_STAIRS.mask & ~_HOLES), None),
                square=True,
            ),
            HelpPage(
                "Gaps",
                "A yellow wedge warns that the piece would leave a hole. Pieces speed up with time, but "
                "emptying the pit slows them again.",
                partial(_pit, _ALMOST, _ELL.moved(-1, 0, 0)),
                square=True,
            ),
            HelpPage(
                "Turning",
                "A piece rolls four ways and spins two. The Piece panel shows how it lies, with a pip for "
                "each cube hidden beneath another.",
                _rolls,
            ),
            HelpPage(
                "Stylus or mouse",
                "Tap beside the piece to move it. Slide straight to roll it, or on a slant to spin it. Tap "
                "it twice to drop it, or hold it to hurry it.",
                _strokes,
            ),
            HelpPage(
                "Joystick",
                "Hold fire and push to roll, or push to a corner to spin. Enter and the arrows do too.",
                None,
                _stick,
                device=draw_joystick,
            ),
            keys_page(lambda context: key_help("keys", context)[:-1]),
        ]
    )


def _pit(pit: Pit, piece: Piece | None, canvas: Canvas, room: Rect, context: Context) -> None:
    falling = (at_rest(piece), pit.landing(piece)) if piece else (None, None)
    draw_small_pit(canvas, room, pit, Aids(context.setting("colour_marks")), *falling)


def _plane(canvas: Canvas, room: Rect, context: Context) -> None:
    pit = heaped("2211 2111 1111 1111", _DEPTH)
    view = draw_small_pit(canvas, room, pit, Aids(context.setting("colour_marks")))
    draw_flash(
        canvas, view, tuple((x, y, 0) for (x, y), height in pit.heights.items() if height == 1)
    )


def _rolls(canvas: Canvas, room: Rect, context: Context) -> None:
    """Draw one piece flat, then after a roll, and then after another."""
    width = canvas.screen.snapped(room.width // len(_ROLLED))
    for number, piece in enumerate(_ROLLED):
        place = Rect(room.x + number * width, room.y, width, room.height).inset(2, 2)
        draw_solid(canvas, place, Stance(piece.pose.offsets, (0, 0, 1)), largest=18)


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
        arrow = (out > 10) & (aside < 1.3) & (out < reach - 4) | (out > reach - 9) & (
            aside < (reach - out) * 0.6
        )
        canvas.paint(arrow, room.x, room.y, "white")
        label = ("Spin ↻" if across > 0 else "Spin ↺") if across and along else "Roll"
        label_x = x + screen.across(across * (reach + 10) / length)
        label_y = y - 4 + round(along * (reach + 9) / length)
        canvas.text(
            label,
            label_x,
            label_y,
            "yellow" if across and along else "cyan",
            align=(1 - across) / 2,
        )


def _stick(context: Context) -> list[Key]:
    button = [Key("COMMA", "Button A: fire")] if context.controls.has("BUTTON_A") else []
    return [*button, *key_help("stick", context)[:-1]]
