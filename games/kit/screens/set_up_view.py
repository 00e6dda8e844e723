"""Lays out and draws the set-up page: rows of options, cards for seats, the note and Start."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retroplay.games.kit.scene import Item
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.buttons import buttons_in
from retroplay.games.kit.widgets.menu import LEAST_PICTURE
from retroplay.games.kit.widgets.pictures import Figure, draw_figure
from retroplay.games.kit.widgets.rows import row_pitch, rows_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Box, Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, width_of, write

_FIGURE = 16
_NAME_PLATE = Box("accent", pen=Pen("contrast"))


class Card(NamedTuple):
    ink: Ink
    figure: Figure


class SetUpView:
    """The page's layout. The last item is Start, and `notes` are all that it may show."""

    def __init__(
        self, screen: Screen, items: list[Item], cards: Mapping[int, Card], notes: Sequence[str]
    ) -> None:
        self.items = items
        self._screen = screen
        self._cards = cards
        self._card_sprites: dict[tuple[int, bool], Canvas] = {}
        body = page.page_body(screen)
        style = screen.style
        listed = [item for index, item in enumerate(items[:-1]) if index not in cards]
        self._rows = rows_for(screen, listed, body.width)
        self.step_at = self._rows.step_at
        self._start = buttons_in(screen, [items[-1].label], body)
        self._line = page.whole_cells(screen, min(style.row, 12))
        gap = 0 if screen.two_colour_cells else 2
        card_height = _FIGURE + 2 * self._line + 2 * gap if cards else 0
        room = self._start.top - body.y - card_height - gap * 4
        for_note = 2 * self._line + 4 if cards else 3 * self._line + 2
        most = min(room - len(listed) * style.row, for_note)
        note_height = max(
            (page.paragraph_height(screen, note, body.width, most) for note in set(notes)),
            default=0,
        )
        room -= note_height
        pitch = row_pitch(screen, len(listed), room if cards else room - LEAST_PICTURE - 8)
        pitch = pitch if cards or screen.two_colour_cells else min(pitch, style.row + 4)
        if cards and room - len(listed) * style.row >= _FIGURE + 2 and not screen.celled:
            card_height = card_height + _FIGURE + 2
            room = room - _FIGURE - 2
            pitch = row_pitch(screen, len(listed), room)
        spare = max(room - len(listed) * pitch, 0)
        y = body.y
        self._stage = None
        if spare >= LEAST_PICTURE:
            self._stage = body._replace(height=spare - page.whole_cells(screen, 4))
            y = y + spare
            spare = 0
        air = min(spare // 16, 1) * 8 if screen.two_colour_cells else spare // 4
        self.places: list[Rect] = []
        for index in range(len(items) - 1):
            if index not in cards:
                self.places.append(Rect(body.x, y, body.width, pitch))
                y += pitch
            elif index == min(cards):
                self.places += self._card_places(body._replace(y=y + gap + air, height=card_height))
                y += card_height + 2 * (gap + air)
        self.places += self._start.places
        self._note_room = Rect(body.x, y, body.width, self._start.top - y)
        self._note_height = note_height

    def draw(self, canvas: Canvas, selected: int) -> Rect | None:
        """Draw the body of the page, and return the room for a picture, if there is any."""
        for index, (item, place) in enumerate(zip(self.items[:-1], self.places, strict=False)):
            if index in self._cards:
                canvas.blit(self._card(index, index == selected), place.x, place.y)
            else:
                self._rows.draw(canvas, item, place, index == selected)
        note = self.items[selected].note
        room = self._note_room
        height = page.set_paragraph(self._screen, note, room.width, self._note_height).height
        place = room._replace(y=room.y + (room.height - height + 1) // 2, height=self._note_height)
        page.draw_paragraph(canvas, note, place, self._screen.style.note)
        self._start.draw(canvas, 0 if selected == len(self.items) - 1 else None)
        return page.draw_stage(canvas, self._stage) if self._stage else None

    def _card_places(self, row: Rect) -> list[Rect]:
        screen = self._screen
        count = len(self._cards)
        places = row.grid(count, max(count, 3), unit=screen.cell._replace(down=1))
        if screen.two_colour_cells:
            shift = (row.right - places[-1].right + 8 - (places[0].x - row.x)) // 16 * 8
            return [place._replace(x=place.x + shift, width=place.width - 8) for place in places]
        return [place.inset(screen.dot * (1 if screen.wide else 2), 0) for place in places]

    def _card(self, index: int, selected: bool) -> Canvas:
        if (index, selected) not in self._card_sprites:
            sprite = Canvas(self._screen, self.places[index][2:])
            self._draw_card(sprite, self.items[index], self._cards[index], sprite.rect, selected)
            self._card_sprites[index, selected] = sprite.finished()
        return self._card_sprites[index, selected]

    def _draw_card(
        self, canvas: Canvas, item: Item, card: Card, place: Rect, selected: bool
    ) -> None:
        screen = self._screen
        style = screen.style
        line = self._line
        edge = 0 if screen.two_colour_cells else 1
        top, rest = place.cut_top(line + edge)
        bottom, _ = place.inset(edge * screen.dot, edge).cut_bottom(line)
        draw_box(canvas, style.card, place, card.ink)
        draw_box(canvas, _NAME_PLATE, top, card.ink)
        font = font_for(screen, (self.items[index].label for index in self._cards), top.width - 2)
        write(canvas, item.label, top, _NAME_PLATE.pen, 0.5, font, card.ink)
        _, middle = rest.cut_bottom(line + edge)
        draw_figure(canvas, middle, card.figure, card.ink)
        draw_box(canvas, style.bar if selected else None, bottom)
        font = font_for(screen, ["Computer"], bottom.width - 2 * edge)
        fits = width_of(screen, item.value, font) <= bottom.width
        label = "CPU" if card.figure == "computer" and not fits else item.value
        pen = style.bar.pen if selected else style.card.pen
        write(canvas, label, bottom, pen, 0.5, font, card.ink)
