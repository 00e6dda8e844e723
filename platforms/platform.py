"""A modelled old machine: a display, controls and a sound chip."""

from dataclasses import dataclass

from retroplay.platforms.catalogue import TITLES
from retroplay.platforms.input.controls import Controls
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Display


@dataclass(frozen=True, eq=False)
class Platform:
    """Each machine's file has one, as `PLATFORM`."""

    name: str
    year: int
    display: Display
    """The mode that games use."""
    controls: Controls
    chip: Chip

    @property
    def title(self) -> str:
        return TITLES.get(self.name, self.name)
