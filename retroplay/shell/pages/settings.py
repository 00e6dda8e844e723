"""The settings page: picture, sound, comfort and screenshots."""

from functools import partial

from retroplay.games.kit.options import Number, OneOf, Switch
from retroplay.games.kit.requests import Errand, Notice
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.screens.settings import setting_item
from retroplay.games.kit.widgets.menu import back_item
from retroplay.host import shortcuts
from retroplay.media.screenshots import native_suffix, write_screenshot
from retroplay.shell.outputs import fresh_output, whereabouts
from retroplay.shell.pages.list import ListPage
from retroplay.shell.pages.stack import PageStack
from retroplay.storage.settings import declared

_NOTES = {
    "look": "Plain pixels, each machine's usual television or monitor, or the CPC's green screen.",
    "whole_scaling": "Every line of the picture is equally thick, with a wider margin round it.",
    "fullscreen": f"{shortcuts.FULLSCREEN.written} does this too, for one run.",
    "volume": "From 0 to 10.",
    "mute": "No sound at all.",
    "music": "Quiet music during 3Dris and Tiles. The 48K Spectrum has no voice to spare for it.",
    "calm": "No flashing colours, loading stripes or shaking.",
    "colour_marks": "Every colour that matters gets a mark. A green screen always has them.",
    "loader": "Fast takes a few seconds, and real as long as the tape or disc did. "
    "With manual you type the command yourself.",
}


class SettingsPage(ListPage):
    heading = "Picture and sound"

    def items(self, context: Context) -> list[Item]:
        rows = [
            setting_item(key, option, context)._replace(note=note)
            for key, note in _NOTES.items()
            if isinstance(option := declared()[key], Number | Switch | OneOf)
        ]
        pages = self.pages
        if pages.layout.browser:
            rows[list(_NOTES).index("fullscreen")] = Item("Full screen", _ask_for_full_screen)
        rows.append(Item("Screenshot", partial(_screenshot, pages, ".png"), ".png"))
        if native := native_suffix(pages.session.platform, pages.picture()):
            rows.append(Item("Native screen file", partial(_screenshot, pages, native), native))
        return [*rows, back_item()]


def _ask_for_full_screen() -> Requests:
    return [Errand("full screen")]


def _screenshot(pages: PageStack, suffix: str) -> Requests:
    session = pages.session
    path = fresh_output(f"{session.game.name}-{session.platform.name}", suffix)
    written = write_screenshot(pages.picture(), session.platform, path)
    return [
        Notice(". ".join(filter(None, (whereabouts(path, pages.layout.browser), written.note))))
    ]
