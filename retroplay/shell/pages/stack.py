"""The shell's true-colour screen: a stack of pages in front of a session, whose picture they may show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from retroplay.games.kit.commands import Command, Keymap
from retroplay.games.kit.requests import Quit, Request
from retroplay.games.kit.scene import Context, Scene
from retroplay.host import shortcuts
from retroplay.host.program import Inset, Program, Viewport
from retroplay.platforms.input.controls import STICK, TYPING, Button, Controls
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Frame
from retroplay.records.record import Record
from retroplay.session.input_state import InputState
from retroplay.session.scene_stack import SceneStack
from retroplay.session.session import Session
from retroplay.shell.pages.layout import DESKTOP, layout_for
from retroplay.shell.programs.base import SceneProgram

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


@dataclass(frozen=True)
class Leave(Request):
    """Hand the window to another program, once the session has carried out every request in `after`."""

    program: Callable[[], Program]
    after: Sequence[Request] = ()


class Page(Scene):
    """A scene on the shell's screen. Its `inset` is a machine's picture, which the host draws on top."""

    def __init__(self, pages: "PageStack") -> None:
        self.pages = pages

    def inset(self) -> Inset | None:
        return None

    def think(self) -> bool:
        """Do a little background work. Return False if none is left."""
        return False


class PageStack(SceneStack[Program]):
    """Runs pages. A request that is not about the pages themselves goes to the session."""

    def __init__(self, session: Session, watched: Record | None = None) -> None:
        super().__init__(InputState(_KEYMAP, _REPEAT_MS))
        self.session = session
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
            self.redraw()

    def subtitle(self) -> str:
        return TAG_LINE

    def picture(self) -> Frame:
        """The frame for the monitor that a page draws."""
        return self.session.frame()

    def context(self) -> Context:
        context = self.session.context()
        return context._replace(
            screen=self.layout.screen, controls=_KEYMAP.controls, keymap=_KEYMAP
        )

    def point(self, x: int, y: int, button: Button | None) -> None:
        super().point(x, y, button)
        self.input.mouse = None  # the host's own pointer serves here

    def _serve(self, request: Request) -> None:
        match request:
            case Leave(program, after):
                for each in after:
                    self.session.serve(each)
                self.outcome = program()
            case Quit():
                self.outcome = request
            case _:
                self.session.serve(request)


class PageProgram(SceneProgram[PageStack]):
    @property
    def chip(self) -> Chip:
        return self.stack.session.platform.chip

    def key_down(self, key: str) -> None:
        super().key_down("K" if key == shortcuts.MACHINE.key else key)

    def fit(self, viewport: Viewport) -> None:
        self.stack.fit(viewport)

    def inset(self) -> Inset | None:
        page = self.stack.scenes[-1]
        return page.inset() if isinstance(page, Page) else None

    def tick(self, ms: int) -> None:
        super().tick(ms)
        if news := self.stack.session.storage.tick(ms):
            self.stack.notify(news)

    def think(self) -> bool:
        page = self.stack.scenes[-1]
        return isinstance(page, Page) and page.think()

    def takes_look(self) -> bool:
        return False

    def successor(self) -> Program:
        outcome = self.stack.take_outcome()
        return self._hand_over_to(outcome) if isinstance(outcome, Program) else self
