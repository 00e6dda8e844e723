"""The parts of a page, in the machine's house style: backdrop, heading, panels, buttons and text.

Give boxes rectangles that keep to `screen.unit`.
"""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets.pictures import Picture
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.house_style import Caption, Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import cap_height
from retroplay.platforms.drawing.rect import Rect, rounded_up
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import (
    draw_box,
    draw_heading,
    prose_fonts_of,
    width_of,
    wrapped,
    write,
)


def page_body(screen: Screen) -> Rect:
    return screen.style.body


def whole_cells(screen: Screen, lines: int) -> int:
    """Round a height up to whole cells, where cells hold only two colours."""
    return rounded_up(lines, screen.unit.down)


def clicked(event: Event, rect: Rect) -> bool:
    return (
        isinstance(event, Pointer)
        and event.kind == "down"
        and event.button == "left"
        and rect.contains(event.x, event.y)
    )


def clicked_ok(event: Event, screen: Screen) -> bool:
    return screen.style.ok is not None and clicked(event, screen.style.ok)


def how_to_press(context: Context, key: str) -> str:
    """Return "Tap", "Click" or such as "Press P", for something that any of them does."""
    if context.device == "touch" or context.controls.stylus:
        return "Tap"
    return "Click" if context.device == "mouse" else f"Press {key}"


def is_press(event: Event) -> bool:
    """Return whether any key or pointer button went down."""
    return isinstance(event, Pressed) or (isinstance(event, Pointer) and event.kind == "down")


def wants_back(event: Event) -> bool:
    return isinstance(event, Pressed) and event.command == "back"


@lru_cache(maxsize=4)
def _backdrop(screen: Screen, emblem: Picture | None) -> Canvas:
    canvas = Canvas(screen)
    style = screen.style
    brand = screen.brand
    for place, part in style.backdrop:
        if isinstance(part, Caption):
            write(canvas, part.text.format(game=brand.title), Rect(*place), part.pen, part.align)
        elif not isinstance(part, str):
            draw_box(canvas, part, Rect(*place))
        elif emblem:
            emblem(canvas, Rect(*place))
    if style.close:
        canvas.hotspots.append(Hotspot(style.close, "ESCAPE"))
    return canvas


@lru_cache(maxsize=8)
def _headed(screen: Screen, emblem: Picture | None, heading: str) -> Canvas:
    canvas = Canvas(screen)
    canvas.blit(_backdrop(screen, emblem))
    draw_heading(canvas, heading, screen.style.title, align=screen.style.title_align)
    return canvas


def draw_page(canvas: Canvas, context: Context, heading: str, is_form: bool = False) -> None:
    """Draw the backdrop and the heading, and leave `page_body` empty.

    A form must watch for `clicked_ok`. On any other page, that button is the same as Esc.
    """
    style = canvas.screen.style
    canvas.blit(_headed(canvas.screen, presentation_of(context.game).emblem, heading))
    canvas.border = style.border
    if style.ok and not is_form:
        canvas.hotspots.append(Hotspot(style.ok, "ESCAPE"))


def draw_panel(canvas: Canvas, rect: Rect, edge: Ink | None = None) -> None:
    """Draw a dark, framed panel for a play screen. `edge` replaces the game's accent colour."""
    canvas.cover(rect)
    draw_box(canvas, canvas.screen.style.panel, rect, edge)


def dialog_margins(screen: Screen) -> tuple[int, int]:
    """Return the room, across and down, between a dialog's edge and what it holds."""
    if screen.two_colour_cells:
        return 16, 16
    least = 2 * screen.column if screen.wide else 0
    return max(screen.across(12), least), 12


def title_bar_height(screen: Screen) -> int:
    """Return the room that a dialog needs above it."""
    return screen.style.title_bar.height - 1 if screen.style.title_bar else 0


def draw_dialog_box(canvas: Canvas, rect: Rect) -> None:
    """Draw a dialog's frame and any title bar above it. A page's pens read on its ground."""
    screen = canvas.screen
    canvas.cover(rect)
    draw_box(canvas, screen.style.dialog, rect)
    if bar := screen.style.title_bar:
        place = rect._replace(y=rect.y - title_bar_height(screen), height=bar.height)
        caption = bar.caption
        canvas.cover(place)
        draw_box(canvas, bar.box, place)
        text = caption.text.format(game=screen.brand.title)
        write(canvas, text, place.inset(screen.column, 0), caption.pen, caption.align)


def draw_message(canvas: Canvas, text: str, rect: Rect, pen: Pen | None = None) -> None:
    """Draw a paragraph or, if it is short enough, one line in the machine's own font."""
    if "\n" not in text and width_of(canvas.screen, text) <= rect.width:
        write(canvas, text, rect, pen or canvas.screen.style.text, 0.5)
    else:
        draw_paragraph(canvas, text, rect, pen)


def draw_stage(canvas: Canvas, rect: Rect) -> Rect:
    """Draw a dark ground for a picture on a page, and return the room inside its frame."""
    screen = canvas.screen
    draw_box(canvas, screen.style.stage, rect)
    rings = len(screen.style.stage.rings)
    return rect.inset(rings * screen.dot, rings)


def draw_button(canvas: Canvas, rect: Rect, label: str, selected: bool, font: str = "") -> None:
    screen = canvas.screen
    box = screen.style.chosen if selected and not canvas.under_dialog else screen.style.button
    draw_box(canvas, box, rect)
    margin = screen.dot * (len(box.rings) + 1) if not screen.two_colour_cells else 1
    room = rect.inset(margin, 0)
    if box.end and box.has_end(rect.width, rect.height):
        room = rect.inset(box.end.size[0], 0)
    face_height = rect.height - 2 * (len(box.rings) + 1)
    if not screen.two_colour_cells and not font and cap_height(screen.style.font) > face_height:
        font = "small"
    write(canvas, label, room, box.pen, 0.5, font)


class Paragraph(NamedTuple):
    lines: tuple[str, ...]
    font: str
    pitch: int

    @property
    def height(self) -> int:
        return len(self.lines) * self.pitch


@lru_cache(maxsize=256)
def set_paragraph(screen: Screen, text: str, width: int, most: int) -> Paragraph:
    """Wrap text in the most open font and spacing that need no more than `most` lines of pixels."""
    tries = []
    for font in prose_fonts_of(screen):
        lines = wrapped(screen, text, width, font) if text else ()
        gaps = (4, 3) if font == "sans" else (3, 2)
        tries += [Paragraph(lines, font, cap_height(font) + gap) for gap in gaps]
    chosen = next((each for each in tries if each.height <= most), tries[-1])
    return chosen._replace(lines=_balanced(screen, text, chosen, width))


def _balanced(screen: Screen, text: str, paragraph: Paragraph, width: int) -> tuple[str, ...]:
    """Give each sentence a line if that takes no more, or else narrow text that ends in a stub."""
    lines = paragraph.lines
    font = paragraph.font
    by_sentence = wrapped(screen, text.replace(". ", ".\n"), width, font)
    if len(by_sentence) == len(lines) == text.count(". ") + 1:
        return by_sentence
    if len(lines) < 2 or "\n" in text or width_of(screen, lines[-1], font) > width // 3:
        return lines
    longest_word = max(width_of(screen, word, font) for word in text.split())
    narrower = (
        wrapped(screen, text, each, font) for each in range(width, longest_word, -screen.column)
    )
    return [lines, *takewhile(lambda each: len(each) == len(lines), narrower)][-1]


def paragraph_height(screen: Screen, text: str, width: int, most: int = 1000) -> int:
    """Return the height of wrapped text, set more tightly if it would be more than `most`."""
    return whole_cells(screen, set_paragraph(screen, text, width, most).height)


def draw_paragraph(
    canvas: Canvas, text: str, rect: Rect, pen: Pen | Ink | None = None, align: float = 0.5
) -> None:
    """Draw wrapped text from the top of `rect`, by default in the colour of a page's text."""
    if isinstance(pen, str):
        pen = Pen(pen)
    pen = pen or canvas.screen.style.text
    lines, font, pitch = set_paragraph(canvas.screen, text, rect.width, rect.height)
    first = rect._replace(height=pitch if font == "wide" else pitch - 1)
    for number, line in enumerate(lines):
        write(canvas, line, first.moved(0, number * pitch), pen, align, font)
