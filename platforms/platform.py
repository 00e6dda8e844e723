"""The description of one modelled machine: its display, controls, sound chip, tapes and discs."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from retroplay.platforms.input.controls import Controls
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Display

MediumKind = Literal["tape", "disc"]


class Medium(NamedTuple):
    """A tape or disc that a machine can load."""

    kind: MediumKind
    extension: str
    """The image format that the loading sequence uses."""
    how_to_load: str
    """Ends the sentence "To load it, ...". `{program}` stands for the name of the first file."""


@dataclass(frozen=True, eq=False)
class Platform:
    """One model of a machine. Each folder of `machines/` lists its own in `models.MODELS`."""

    name: str
    year: int
    display: Display
    """The video mode that games use."""
    controls: Controls
    chip: Chip
    media: tuple[Medium, ...] = ()
    """What the machine loads from, the usual medium first."""
    title: str = ""
    """The name shown to players. The catalogue fills this in; otherwise it is `name`."""
    family: str | None = None
    """The machine's folder, which the catalogue fills in. A family shares its file formats."""

    def __post_init__(self) -> None:
        if not self.title:
            object.__setattr__(self, "title", self.name)

    def medium(self, kind: str) -> Medium | None:
        """The machine's "tape" or "disc", or None if it cannot load from one."""
        return next((medium for medium in self.media if medium.kind == kind), None)
