"""The data of a machine's house style: its fonts, frames, buttons and backdrop.

Each machine's folder has one `HouseStyle`, in `style.py`. `styled.py` draws from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from retroplay.platforms.drawing.rect import Rect

Colour = int | str
"""A hardware colour number, "#rgb", "#rrggbb", or an ink: "cyan", "red+" (lighter) or "blue--".

The ink "accent" is the game's own colour, and "contrast" is black or white, whichever reads better
on it. On a programmable palette, inks use the game's registers and other colours take the ones left
free.
"""


@dataclass(frozen=True, eq=False)
class Ramp:
    """Colours in equal bands from top to bottom or, with `across`, from left to right."""

    colours: Sequence[Colour]
    dither: bool = False
    across: bool = False


@dataclass(frozen=True, eq=False)
class Tile:
    """ASCII art that repeats. Each digit is an index into `paints`, and a dot is transparent."""

    rows: str
    paints: Sequence["Paint"]

    @property
    def size(self) -> tuple[int, int]:
        rows = self.rows.split()
        return len(rows[0]), len(rows)


@dataclass(frozen=True, eq=False)
class Cycle:
    """Colours that change from one 8x8 cell to the next, along the diagonals."""

    colours: Sequence[Colour]


Paint = Colour | Ramp | Tile | Cycle


class Pen(NamedTuple):
    """How a line of text is coloured."""

    fill: Paint
    shadow: Colour | None = None
    bold: bool = False


_WHITE = Pen("white")


@dataclass(frozen=True, eq=False)
class Box:
    """A filled rectangle with rings round it. Frames, bars and buttons are all boxes."""

    fill: Paint | None = None
    rings: Sequence[Paint | tuple[Paint, Paint]] = ()
    """From the outside in. A pair is a bevel: top and left, then bottom and right."""
    cut: int = 0
    """How many pixels are cut off each corner."""
    stud: Tile | None = None
    """Drawn in each corner, `stud_inset` from the edges."""
    stud_inset: tuple[int, int] = (0, 0)
    end: Tile | None = None
    """Drawn at the right-hand end of a box that is long enough."""
    pen: Pen = _WHITE
    """For text on the box."""
    raster: bool = False
    """Whether each line of the fill runs on across the border, where the machine can do that."""

    @cached_property
    def unframed(self) -> "Box":
        """The fill alone. It is always one object, because sprites are cached by identity."""
        return Box(self.fill)

    def has_end(self, width: int, height: int) -> bool:
        return self.end is not None and width > 3 * self.end.size[0] and height == self.end.size[1]


class Face(NamedTuple):
    """A heading font: the skeleton alphabet traced with a nib. Sizes are (across, down)."""

    size: tuple[int, int]
    nib: tuple[int, int]
    fill: Paint
    corner: float = 0
    """The radius of a rounded corner, in lines."""
    chamfer: bool = False
    round_nib: bool = False
    serif: int = 0
    slant: float = 0
    gap: int = 1
    smooth: bool = False
    """Anti-aliased."""
    outline: Colour | None = None
    bevel: tuple[Colour, Colour] | None = None
    shadows: tuple[tuple[int, int, Colour], ...] = ()
    """Copies drawn first, each as (right, down, colour)."""
    etched: tuple[int, ...] = ()
    """Lines left unpainted, counted up from the baseline."""
    cell: int = 0
    """If set, each letter fills whole cells of this width, and takes the next colour of a `Cycle`.

    A heading too long for that is set closer, and changes colour with each row of cells.
    """


class Caption(NamedTuple):
    """Fixed text in the backdrop. "{game}" stands for the game's title."""

    text: str
    pen: Pen
    align: float = 0.5


class TitleBar(NamedTuple):
    height: int
    box: Box
    caption: Caption


Decoration = tuple[tuple[int, int, int, int], Box | Caption | Literal["emblem"]]
"""A rectangle of the backdrop and what is drawn in it."""


@dataclass(frozen=True, eq=False, kw_only=True)
class HouseStyle:
    font: str
    """For labels and values: the name of a file in `fonts/`."""
    prose_font: str
    """For paragraphs, and for labels too long for `font`."""
    lower_case_font: str = ""
    """Takes the place of `prose_font` in paragraphs, if that has only capitals."""
    heading: Face
    figures: Face
    """A smaller face, for a best score."""

    backdrop: Sequence[Decoration]
    border: int = 0
    title: Rect
    title_align: float = 0.5
    body: Rect
    close: Rect | None = None
    """A button in the backdrop that closes the page."""
    ok: Rect | None = None
    """One that closes it too, but first accepts whatever has been typed or chosen."""
    row: int
    """The least height of a row in a list."""
    tall: int
    """The height of a button, and the greatest height of a row."""

    text: Pen
    label: Pen
    value: Pen
    arrow: Pen
    note: Pen
    faint: Pen
    ranks: Sequence[Pen]
    """For the rows of a score table, in turn."""

    bar: Box
    """The selected row."""
    stripe: Box | None = None
    """Every other row of a table."""
    button: Box
    chosen: Box
    """The selected button."""
    segment: Box | None = None
    """The chosen value of a short choice that shows them all in its `field`."""
    field: Box | None = None
    """Behind a value that the player can change."""
    radio: tuple[Tile, Tile] | None = None
    """The marks, off and on, with which a short choice shows all its values at once."""
    card: Box
    plaque: Box
    """Behind the best score."""
    total: Box | None = None
    """Behind the total of a list of sums, in place of `banner`."""
    stage: Box
    """A dark ground for a game's pictures."""
    dialog: Box
    title_bar: TitleBar | None = None
    """Along the top of a dialog."""
    banner: Box
    """Behind a line that stands out, such as a total."""
    strip: Box
    """Behind the title screen's menu."""
    strip_edge: Box | None = None
    """A band along the top of the strip."""
    panel: Box
    """A dark panel on a play screen."""
    gold: Sequence[Colour]
    """For the trophy, darkest first."""
    rays: Colour

    @property
    def entry(self) -> Box:
        """The framed box behind typed text."""
        return self.field if self.field and self.field.rings else self.plaque
