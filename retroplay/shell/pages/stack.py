"""The shell's true-colour screen: a stack of pages before a session, whose picture they may show."""

from retroplay.games.kit.commands import Command, Keymap
from retroplay.games.kit.scene import Context, Scene
from retroplay.host import shortcuts
from retroplay.host.program import Inset, Viewport
from retroplay.platforms.input.controls import STICK, TYPING, Button, Controls
from retroplay.platforms.video.display import Frame
from retroplay.records.record import Record
from retroplay.session.input_state import InputState
from retroplay.session.scene_stack import SceneStack
from retroplay.session.session import Session
from retroplay.shell.pages.layout import DESKTOP, layout_for
from retroplay.shell.scene_program import SceneProgram

TAG_LINE = "Four forgotten games on nine old machines"
_KEYMAP = Keymap(
    [
        Command("menu", "Menu", (shortcuts.MENU.key, "F2")),
        Command("machine", "Machine", ("K",)),
        Command("new", "New game", ("N", "PAD_X")),
        Command("help", "How to play", ("H", "PAD_Y")),
        Command("today", "Today's game", ("T",)),
        Command("scores", "High scores", ("S",)),
    ],
    Controls(keys=(*TYPING, *STICK, shortcuts.MENU.key, "F2", "PAD_X", "PAD_Y")),
    table={},
    rebound={},
)
_REPEAT_MS = (300, 110)


class Page(Scene):
    """A scene on the shell's screen. Its `inset` is a machine's picture, which the host adds."""

    def __init__(self, pages: "PageStack") -> None:
        self.pages = pages

    def inset(self) -> Inset | None:
        return None

    def think(self) -> bool:
        """Do a little background work. Return False if none is left."""
        return False


class PageStack(SceneProgram):
    """Runs pages. A request that is not about the pages themselves goes to the session."""

    def __init__(self, session: Session, watched: Record | None = None) -> None:
        keys = InputState(_KEYMAP, _REPEAT_MS)
        stack = SceneStack(keys, self.context, lambda request: self.session.serve(request))
        super().__init__(stack, session)
        self.watched = watched
        """In a replay, the whole record, of which the session has played only a part."""
        self.layout = DESKTOP
        self.in_browser = False
        """True in a tab, which cannot quit and leaves the Ctrl shortcuts to the browser."""

    def fit(self, viewport: Viewport) -> None:
        layout = layout_for(viewport)
        if layout != self.layout or not self.in_browser:
            self.layout = layout
            self.in_browser = True
            self.stack.redraw()

    def subtitle(self) -> str:
        return TAG_LINE

    def picture(self) -> Frame:
        """Return the frame for the monitor that a page draws."""
        return self.session.stack.frame()

    def context(self) -> Context:
        context = self.session.context()
        return context._replace(
            screen=self.layout.screen, controls=_KEYMAP.controls, keymap=_KEYMAP
        )

    def key_down(self, key: str) -> None:
        if key == shortcuts.MACHINE.key:
            self.press("K")
            self.stack.key_up("K")
        else:
            super().key_down(key)

    def press(self, key: str) -> None:
        self.stack.key_down(key)

    def point(self, x: int, y: int, button: Button | None) -> None:
        self.stack.point(x, y, button, self.press)
        self.stack.input.mouse = None  # the host's own pointer serves here

    def inset(self) -> Inset | None:
        page = self.stack.top
        return page.inset() if isinstance(page, Page) else None

    def tick(self, ms: int) -> None:
        self.stack.tick(ms)

    def think(self) -> bool:
        page = self.stack.top
        return isinstance(page, Page) and page.think()

    def takes_look(self) -> bool:
        return False
