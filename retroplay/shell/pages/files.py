"""The page on which a browser takes files in and hands them out."""

from retroplay.errors import Error
from retroplay.games.kit.requests import Errand, ExportRecord, Notice
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets.menu import back_item
from retroplay.session.kinds import DemoGame
from retroplay.shell.backups import download_backup
from retroplay.shell.pages.list import ListPage


class FilesPage(ListPage):
    heading = "Files"

    def items(self, context: Context) -> list[Item]:
        running = self.pages.session.running
        items = [
            Item(
                "Open a record",
                lambda: [Errand("pick file")],
                note="A record also opens if you drop it on the page.",
            ),
            Item("Back up", self._back_up, note="Download your saves and scores, as one zip."),
            Item(
                "Restore",
                lambda: [Errand("pick file")],
                note="Add what a backup holds. Nothing is overwritten.",
            ),
            Item("Licences", lambda: [Errand("licences")]),
            back_item(),
        ]
        if running and not isinstance(running, DemoGame):
            items.insert(0, Item("Download this game's record", lambda: [ExportRecord()]))
        return items

    def _back_up(self) -> Requests:
        try:
            return [Notice(download_backup(self.pages.app.storage))]
        except Error as error:
            return [Notice(str(error))]
