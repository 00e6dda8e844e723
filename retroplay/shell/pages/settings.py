"""The settings page: picture, sound and comfort."""

from retroplay.games.kit.options import Number, OneOf, Switch
from retroplay.games.kit.scene import Context, Item
from retroplay.games.kit.screens.settings import setting_item
from retroplay.games.kit.widgets.menu import back_item
from retroplay.host import shortcuts
from retroplay.shell.pages.list import ListPage
from retroplay.storage.settings import declared

_NOTES = {
    "look": "Plain pixels, each machine's usual television or monitor, or the CPC's green screen.",
    "whole_scaling": "Every line of the picture is equally thick, with a wider margin round it.",
    "fullscreen": f"{shortcuts.FULLSCREEN.written} does this too, for one run.",
    "volume": "From 0 to 10.",
    "mute": "No sound at all.",
    "music": "Quiet music during 3Dris and Tiles. The 48K Spectrum has no voice to spare for it.",
    "calm": "No flashing colours, loading stripes or shaking.",
    "colour_marks": "Every colour that matters gets a mark of its own. A green screen always has them.",
    "loader": "Fast takes about four seconds, and real as long as the tape or disc did. "
    "Any key skips it.",
}


class SettingsPage(ListPage):
    heading = "Picture and sound"

    def items(self, context: Context) -> list[Item]:
        rows = [
            setting_item(key, option, context)._replace(note=note)
            for key, note in _NOTES.items()
            if isinstance(option := declared()[key], Number | Switch | OneOf)
            and not (self.pages.in_browser and key == "fullscreen")  # the page has a button for it
        ]
        return [*rows, back_item()]
