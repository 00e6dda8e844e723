"""The cursor that moves over a menu's items, by key, joystick or pointer."""

from collections.abc import Callable, Sequence

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.scene import Item, Requests
from retroplay.games.kit.widgets import beeps, page
from retroplay.platforms.drawing.rect import Rect, parts_for

StepAt = Callable[[Item, Rect, int], int]
"""Returns the step, or 0, that a click at some x asks of an adjustable item in its place."""


def _step_at_right(item: Item, place: Rect, x: int) -> int:
    """Take the value to fill the last two fifths of the place, with its arrows at each end."""
    from_right = place.right - x
    if from_right < place.width // 8:
        return 1
    return -1 if from_right < place.width * 2 // 5 else 0


class Cursor:
    """The selection in a list or grid of items."""

    def __init__(self, index: int = 0) -> None:
        self.index = index

    def update(
        self,
        event: Event,
        items: Sequence[Item],
        places: Sequence[Rect | None],
        columns: int = 1,
        step_at: StepAt = _step_at_right,
    ) -> Requests:
        """Move the selection or choose an item. An item that is off screen has no place."""
        self.index = min(self.index, len(items) - 1)
        if not items[self.index].enabled:
            self.index = 0
        if isinstance(event, Pressed):
            return self._press(event, items, columns)
        if isinstance(event, Pointer) and event.kind != "up":
            for index, (item, place) in enumerate(zip(items, places, strict=True)):
                if place and item.enabled and place.contains(event.x, event.y):
                    self.index = index
                    if page.clicked(event, place):
                        return _click(item, step_at(item, place, event.x))
                    break
        return []

    def on_page(self, places: Sequence[Rect], count: int) -> list[Rect | None]:
        """Return the place of each of `count` items, of which only the selected page is shown."""
        first = min(self.index, count - 1) // len(places) * len(places)
        shown = dict(enumerate(places, first))
        return [shown.get(index) for index in range(count)]

    def turn_page(self, step: int, a_page: int, count: int) -> None:
        """Select the first item of another page. The first page follows the last."""
        number = min(self.index, count - 1) // a_page + step
        self.index = number % parts_for(count, a_page) * a_page

    def _press(self, event: Pressed, items: Sequence[Item], columns: int) -> Requests:
        keyed = [
            index
            for index, item in enumerate(items)
            if item.key == event.key and not event.repeated
        ]
        self.index = keyed[0] if keyed else self.index
        item = items[self.index]
        if keyed or event.command == "select":
            return [beeps.CHOOSE, *item.choose()]
        if event.command not in STEPS:
            return []
        across, down = STEPS[event.command]
        if across and item.adjust:
            return [beeps.STEP, *item.adjust(across)]
        if across and columns == 1:
            return []
        for _ in items:
            self._step(across, down, len(items), columns)
            if items[self.index].enabled:
                break
        return [beeps.STEP]

    def _step(self, across: int, down: int, count: int, columns: int) -> None:
        if down and count > columns:
            rows = parts_for(count, columns)
            self.index = min((self.index + down * columns) % (rows * columns), count - 1)
        else:
            self.index = (self.index + across + down) % count


def _click(item: Item, step: int) -> Requests:
    if item.adjust:
        return [beeps.STEP, *(item.adjust(step) if step else [])]
    return [beeps.CHOOSE, *item.choose()]
