"""The shell's pages: a stack of them before a session, whose picture they may show."""

from collections.abc import Callable

from retroplay.games.kit.commands import Command, Keymap
from retroplay.games.kit.requests import (
    Agree,
    ChangeMachine,
    CloseMenu,
    Quit,
    Save,
    StopClock,
)
from retroplay.games.kit.scene import (
    Context,
    GameRequest,
    Item,
    Push,
    Requests,
    Scene,
    SessionRequest,
)
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.host import shortcuts
from retroplay.host.program import Inset, Played, Touch
from retroplay.platforms.catalogue import next_name
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.input.controls import STICK, TYPING, Controls
from retroplay.platforms.video.display import Frame
from retroplay.session.input_state import InputState
from retroplay.session.scene_stack import SceneStack
from retroplay.session.session import Session
from retroplay.shell.pages.frame import draw_page_notice, notice_place
from retroplay.shell.pages.layout import Layout
from retroplay.shell.shell_program import Application, SceneKeys, Sheet, ShellProgram

TAG_LINE = "Four forgotten games on nine old machines"
_KEYMAP = Keymap(
    [
        Command("menu", "Menu", (shortcuts.MENU.key, "F2")),
        Command("machine", "Machine", ("K",)),
        Command("new", "New game", ("N", "PAD_X")),
        Command("help", "How to play", ("H", "PAD_Y")),
        Command("today", "Today's game", ("T",)),
        Command("players", "Who is playing", ("W",)),
        Command("scores", "High scores", ("S",)),
        Command("look", "Picture", ("P",)),
    ],
    Controls(keys=(*TYPING, *STICK, shortcuts.MENU.key, "F2", "PAD_X", "PAD_Y")),
    table={},
    rebound={},
)
_REPEAT_MS = (300, 110)


class Page(Scene):
    """A scene on the shell's screen. Its `inset` is a machine's picture, which the host adds."""

    stays_open = False
    """True if the pages stay up when this one changes the game."""
    shows_notice = False
    """True if it draws the application's notice itself."""

    def __init__(self, pages: "PageStack") -> None:
        self.pages = pages

    def inset(self) -> Inset | None:
        return None

    def think(self) -> bool:
        """Do a little background work. Return False if none is left."""
        return False

    def labels(self) -> list[str]:
        """List what can be chosen, so that a double click is noticed when that changes."""
        return []

    def spoken(self) -> str:
        return ""

    def selection(self) -> str:
        """Describe the selected item, for a screen reader."""
        return ""

    def field(self) -> tuple[TextEntry, Rect] | None:
        return None

    def capture(self, host_key: str) -> Requests | None:
        """Take a key as the host names it, before it has a meaning, or return None to leave it."""
        return None


def described(item: Item, index: int, count: int) -> str:
    """Return such as "Volume: 7, 2 of 9." and then the item's note."""
    name = f"{item.label}: {item.value}" if item.value else item.label
    return f"{name}, {index + 1} of {count}. {item.note}".strip()


class PageStack(ShellProgram):
    """Runs pages. What they ask of the game goes to the game, and closes them.

    `as_page` gives the page that shows one of the kit's scenes, or None if only a machine can.
    """

    session: Session
    stack: SceneStack

    def __init__(
        self,
        app: Application,
        session: Session,
        as_page: Callable[["PageStack", Scene], Page | None],
    ) -> None:
        super().__init__(app)
        self.session = session
        self._as_page = as_page
        keys = InputState(_KEYMAP, _REPEAT_MS)
        self.stack = SceneStack(keys, self.context, self._pass_on, self._adopt)
        self._keys = SceneKeys(self.stack)
        self._drawn: tuple[object, Sheet] | None = None
        self._selection = -1, ""

    @property
    def layout(self) -> Layout:
        return self.app.layout

    @property
    def page(self) -> Page:
        assert isinstance(self.stack.top, Page)
        return self.stack.top

    def begin_with(self, scene: Scene) -> None:
        page = scene if isinstance(scene, Page) else self._as_page(self, scene)
        assert page
        self.stack.show([page])

    def subtitle(self) -> str:
        if self.app.notice:  # which takes its place
            return ""
        session = self.session
        facts = [f"{session.game.title} on the {session.platform.title}"]
        running = session.running
        if running and running.online:
            facts.append(f"online with {running.online.rivals}")
        elif running and not running.watching:
            facts.append(f"seed {running.timeline.seed}")
            if running.timeline.assisted:
                facts.append("assisted")
        return " · ".join(facts)

    def picture(self) -> Frame:
        """Return the machine's picture. The clock has stopped, so a timed game shows its poster."""
        session = self.session
        if session.against_the_clock:
            return session.presentation.poster_frame(session.platform.display)
        return session.stack.frame()

    def context(self) -> Context:
        return self.session.context_for(self.stack, self.layout.screen, _KEYMAP.controls)

    def sheet(self) -> Sheet:
        shown = (self.stack.version, self.layout, self.app.notice)
        if self._drawn is None or self._drawn[0] != shown:
            canvas = self.stack.canvas()
            if box := self._notice_place():
                draw_page_notice(canvas, box, self.app.notice)
            self._drawn = shown, Sheet(canvas)
        return self._drawn[1]

    def inset(self) -> Inset | None:
        """Return the page's picture, unless it would lie over a long notice."""
        inset = self.page.inset()
        box = self._notice_place()
        return None if inset and box and box.overlaps(inset.area) else inset

    def key_down(self, key: str) -> None:
        if (requests := self.page.capture(key)) is not None:
            self.stack.carry_out(requests)
        elif key == shortcuts.MACHINE.key:
            self.stack.carry_out([ChangeMachine(next_name(self.session.platform.name))])
        else:
            self._keys.down(key)

    def key_up(self, key: str) -> None:
        self._keys.up(key)

    def type_text(self, text: str) -> None:
        self._keys.type(text)

    def point(self, touch: Touch) -> None:
        self.stack.point(touch.x, touch.y, touch.button)
        self.stack.hide_pointer()  # the host's own pointer serves here

    def release_all(self) -> None:
        self.stack.release_all()

    def tick(self, ms: int) -> None:
        self.stack.tick(ms)

    def think(self) -> bool:
        return self.page.think()

    def uncover(self) -> None:
        self.stack.uncover()

    def meaning(self) -> object:
        return self.stack.changes, self.page.labels()

    def spoken(self) -> str:
        if self._selection[0] != self.stack.version:  # a browser asks at every frame
            self._selection = self.stack.version, self.page.selection()
        return f"{self.page.spoken()}\n{self._selection[1]}".strip()

    def field(self) -> tuple[TextEntry, Rect] | None:
        return self.page.field()

    def take_sounds(self) -> list[Played]:
        return [Played(self.session.platform.chip, sound) for sound in self.stack.take_sounds()]

    def _notice_place(self) -> Rect | None:
        if self.page.shows_notice or not self.app.notice:
            return None
        return notice_place(self.layout, self.app.notice)

    def _adopt(self, scene: Scene) -> Scene | None:
        if not self.app.is_open(self):  # a question closed the pages, and its answer opens more
            self.session.stack.serve(Push(scene))
            return None
        page = scene if isinstance(scene, Page) else self._as_page(self, scene)
        if page is None:
            game = self.app.game_for(self.session)
            game.serve(CloseMenu())
            if type(game.stack.top) is not type(scene):
                game.stack.carry_out([StopClock(), Push(scene)])
        return page

    def _pass_on(self, request: SessionRequest) -> None:
        is_open = self.app.is_open(self)
        if isinstance(request, ChangeMachine | Agree) or not isinstance(
            request, GameRequest | Save
        ):
            if is_open or not isinstance(request, Quit):
                self.session.serve(request)
            return
        game = self.app.game_for(self.session)
        game.serve(request)
        if not self.page.stays_open:
            game.serve(CloseMenu())
