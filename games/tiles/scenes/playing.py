"""The scene in which Tiles is played: moves the cursor, turns tiles and opens the menus."""

from collections.abc import Sequence

from retroplay.games.kit.commands import PAUSE_KEY, STEPS
from retroplay.games.kit.events import (
    Entered,
    Event,
    Happened,
    Hinted,
    Pointer,
    Pressed,
    Refused,
    Tick,
)
from retroplay.games.kit.requests import Act, Forfeit, OpenMenu, Redraw
from retroplay.games.kit.scene import MOVE, Context, Item, KeyHint, Push, Requests, Scene
from retroplay.games.kit.screens.ending import EndingOpener
from retroplay.games.kit.widgets import beeps
from retroplay.games.tiles import MATCH_TABLE, SINGLE_TABLE
from retroplay.games.tiles.rules import FIRST_BEST_OF_THE_DAY, turn_action
from retroplay.games.tiles.rules.board import PLACES, SIDE, Place
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.scenes.commentary import commentary
from retroplay.games.tiles.scenes.ending import verdict
from retroplay.games.tiles.scenes.game_menu import GameMenu
from retroplay.games.tiles.sounds import sounds_of
from retroplay.games.tiles.view.grid import Grid, draw_cursor
from retroplay.games.tiles.view.layout import layout_for
from retroplay.games.tiles.view.panels import PLAYER_INKS
from retroplay.games.tiles.view.table import table
from retroplay.games.tiles.view.widgets import draw_message
from retroplay.platforms.drawing.canvas import Canvas


def _todays_best(context: Context[Seen]) -> int | None:
    """Return the score to beat. A day's game has none, and nor has one that is being watched."""
    if context.watching or context.day:
        return None
    if context.seen.boards > 1:
        return context.player_data.best_today(MATCH_TABLE)
    best = context.player_data.best_today(SINGLE_TABLE)
    return FIRST_BEST_OF_THE_DAY if best is None else min(best, FIRST_BEST_OF_THE_DAY)


def _awaits_a_person(seen: Seen) -> bool:
    return seen.stage == "play" and not seen.computer_to_move


class Playing(Scene[Seen]):
    playing = True

    def __init__(self) -> None:
        self._grid = Grid()
        self._place: Place = (SIDE // 2 - 1, SIDE // 2 - 1)
        self._on_grid = True
        self._steered = False
        """Whether keys moved the cursor last. On a stylus machine it is hidden otherwise."""
        self._hint: Place | None = None
        self._refusal = ""
        self._best: int | None = None
        self._ending: EndingOpener[Seen] = EndingOpener(
            lambda context: verdict(context, self._best)
        )

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        # A finished game is already in the tables, so the best to beat has to be noted beforehand.
        if isinstance(event, Entered) and not self._ending.opened:
            self._best = _todays_best(context)
        ending = self._ending.update(event, context) if context.seen.over else []
        match event:
            case Tick():
                return [Redraw(), *ending] if self._grid.advance(context.now_ms) else ending
            case Happened(what):
                self._hint = None
                self._refusal = ""
                self._grid.follow(what, context.now_ms, context.setting("calm"))
                return sounds_of(what)
            case _ if context.seen.over or context.watching:
                return ending
            case Refused(reason=reason):
                self._refusal = reason
                return [beeps.REFUSE]
            case Hinted(plan) if not context.seen.computer_to_move:
                self._place = next(place for place in PLACES if turn_action(place) == plan[0])
                self._hint = self._place
                self._on_grid = True
                self._refusal = ""
                return [beeps.CHOOSE]
            case Pressed():
                return self._press(event, context)
            case Pointer("down" | "move"):
                return self._point(event, context)
        return []

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        seen = context.seen
        live = not (context.watching or context.seen.over)
        self._draw_table(canvas, context)
        aiming = live and (self._steered or not context.controls.stylus)
        on_a_still_tile = self._on_grid and not self._grid.flipping(self._place)
        if aiming and on_a_still_tile and _awaits_a_person(seen):
            if seen.players == 1:
                draw_cursor(canvas, seen.tiles, self._place, "cyan")
            else:
                ink = PLAYER_INKS[seen.turn - 1]
                draw_cursor(canvas, seen.tiles, self._place, ink, str(seen.turn))
        if self._hint:
            draw_cursor(canvas, seen.tiles, self._hint, "white", "?")
        draw_message(canvas, self._message(context))

    def hints(self, context: Context[Seen]) -> Sequence[KeyHint]:
        if context.watching or context.seen.over:
            return []
        return [KeyHint(MOVE, "Move"), KeyHint("select", "Turn"), KeyHint(PAUSE_KEY, "Pause")]

    def menu_items(self, context: Context[Seen]) -> Sequence[Item]:
        if context.watching or context.seen.over:
            return []
        note = "The original's own menu, on the middle button. Opening it ends this game."
        return [Item("Tiles menu", lambda: self._open_menu(context), note=note)]

    def _draw_table(self, canvas: Canvas, context: Context[Seen]) -> None:
        seen = context.seen
        canvas.blit(table(context.screen, seen, self._best))
        self._grid.draw(canvas, layout_for(context.screen).grid, seen.tiles, context.now_ms)

    def _press(self, event: Pressed, context: Context[Seen]) -> Requests:
        self._steered = True
        if event.command == "back":
            return [OpenMenu()]
        if event.command in STEPS:
            return self._step(*STEPS[event.command], event.repeated)
        if event.command != "select":
            return []
        was_on_grid = self._on_grid
        self._on_grid = True
        return self._turn(context) if was_on_grid else []

    def _step(self, across: int, down: int, repeated: bool) -> Requests:
        """Move the cursor one tile. A held key stops at the edge, and a fresh press wraps round."""
        column = self._place[0] + across
        row = self._place[1] + down
        if repeated and (column, row) not in PLACES:
            return []
        self._place = (column % SIDE, row % SIDE)
        self._on_grid = True
        self._refusal = ""
        return [beeps.STEP]

    def _point(self, event: Pointer, context: Context[Seen]) -> Requests:
        place = layout_for(context.screen).grid.place_at(event.x, event.y)
        self._place = place or self._place
        self._on_grid = place is not None
        self._steered = False
        if event.kind != "down":
            return []
        if event.button == "left":
            return self._turn(context) if place else []
        menu_button = "middle" if "middle" in context.controls.buttons else "right"
        return self._open_menu(context) if event.button == menu_button else []

    def _turn(self, context: Context[Seen]) -> Requests:
        if context.seen.computer_to_move:
            self._refusal = "Wait for the computer's go"
            return [beeps.REFUSE]
        return [Act(turn_action(self._place))]

    def _open_menu(self, context: Context[Seen]) -> Requests:
        return [Forfeit(), Push(GameMenu(self._place, context.seen.players, self._draw_table))]

    def _message(self, context: Context[Seen]) -> str:
        if context.watching and not context.seen.last_place:
            return "Where is the coin?"
        if self._refusal:
            return self._refusal
        if self._hint:
            return "Hint: try the marked tile"
        if context.controls.stylus or context.device == "touch":
            return commentary(context.seen, "Tap")
        return commentary(context.seen, "Click" if context.device == "mouse" else "Turn")
