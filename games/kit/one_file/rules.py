"""An author's class as the kit's pure rules and bot.

In a game with `update`, "+left" and "-left" are the actions that press and release a key.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple

from retroplay.errors import IllegalAction, brief
from retroplay.games.kit.one_file.faults import called, fault_from, fault_in
from retroplay.games.kit.one_file.game import Game, Random, writes
from retroplay.games.kit.one_file.position import Frozen, digest, plain
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import LONGEST_ACTION, Events, Thinking, action_text

FRAME_MS = 20
KEEP_ON = "wait"
"""The action that changes nothing, for a bot in real time that is content with the keys held."""

_MOST_FRAMES = 5 * 3600 * 1000 // FRAME_MS
_MOST_POINTS = 10**15
_NOT_IN_A_STATUS = ("random", "revision", "held")


class Position:
    """The game at one instant."""

    computer_to_move = False

    def __init__(self, game: Game, down: frozenset[str] = frozenset()) -> None:
        self.sounds: Events = tuple(vars(game).pop("_game_sounds"))
        self.ending = game._game_ending
        self.over = self.ending is not None
        self.score = game.score
        self.down = down
        """The keys that are down. One that was only tapped is also `held`, for one frame."""
        self.kind = type(game)
        self.legal: list[str] | None = None
        self._frozen = Frozen(game)

    def game(self) -> Game:
        """Return a fresh copy to change."""
        game = self._frozen.thawed()
        game._game_sounds = []
        return game

    @property
    def final_score(self) -> int | None:
        if self.ending is None:
            return None
        _, won = self.ending
        return int(self.score) if won or not self.kind.lowest_wins else None

    def status(self) -> dict[str, Any]:
        fields = plain(self._frozen.thawed(), hidden=False)
        shown = {name: value for name, value in fields.items() if name not in _NOT_IN_A_STATUS}
        return shown | {"over": self.over}

    @cached_property
    def digest(self) -> str:
        return digest(self._frozen.thawed())


class State(NamedTuple):
    position: Position
    ms: int = 0
    tapped: frozenset[str] = frozenset()
    """The keys that have gone down since the last frame."""


class ClassRules:
    def __init__(self, kind: type[Game]) -> None:
        self._kind = kind
        self._keys = list(kind.keys)
        self.real_time = writes(kind, "update")

    def start(self, options: Options, seed: int, revision: int) -> State:
        game = called(self._kind)
        vars(game).update(options, score=0, held=frozenset(), revision=revision)
        game.random = Random(seed)
        game._game_sounds = []
        called(self._kind.start, game)
        return State(self._position(game, self._kind.start, frozenset()))

    def actions(self, state: State) -> list[str]:
        position = state.position
        if position.legal is None:
            offered = [] if position.over else self._key_actions(position) + self.listed(position)
            position.legal = [each for each in dict.fromkeys(offered) if self._allows(state, each)]
        return list(position.legal)

    def act(self, state: State, action: str) -> tuple[State, Events]:
        position = state.position
        if position.over:
            raise IllegalAction("the game is over")
        if action not in self._key_actions(position) and action not in self.listed(position):
            raise IllegalAction(f"{action!r} is not possible now")
        return self._carried_out(state, action)

    def wait(self, state: State, ms: int) -> tuple[State, Events]:
        if not self.real_time:
            return state, ()
        position, began_ms, tapped = state
        sounds: list[object] = []
        for frame in range(began_ms // FRAME_MS, (began_ms + ms) // FRAME_MS):
            if position.over:
                break
            game = position.game()
            game.held = position.down | tapped
            tapped = frozenset()
            called(self._kind.update, game)
            if frame + 1 >= _MOST_FRAMES:
                Game.end(game, "Time is up")
            position = self._position(game, self._kind.update, position.down)
            sounds += position.sounds
        return State(position, began_ms + ms, tapped), tuple(sounds)

    def visible(self, state: State) -> Position:
        return state.position

    def think(self, position: Position, rng: Rng) -> Thinking:
        """Ask the author's `think`, with luck of its own so that it cannot see what is coming."""
        yield
        game = position.game()
        game.random = Random(rng.state)
        choice = called(self._kind.think, game)
        if choice is None and not self.real_time:
            return ()
        if isinstance(choice, str):
            wanted = [choice]
        elif self.real_time and isinstance(choice, Iterable | None):
            wanted = list(choice or ())
        else:
            wanted = [brief(choice)]
        legal = self.actions(State(position))
        if self.real_time and all(key in self._keys for key in wanted):
            changed = [key for key in self._keys if (key in wanted) != (key in position.down)]
            return tuple(self._toggle(position, key) for key in changed) or (KEEP_ON,)
        if wanted[0] not in legal:
            raise fault_in(
                self._kind.think, f"think chose {choice!r:.60}, which is not possible now"
            )
        return (wanted[0],)

    def click(self, position: Position, x: int, y: int) -> str | None:
        given = called(self._kind.click, position.game(), x, y)
        if given is None:
            return None
        action = self._checked(given, self._kind.click)
        if action not in self._keys and not writes(self._kind, "actions"):
            raise fault_in(
                self._kind.click,
                f"click gave {brief(action)}, which is no key, so write actions() to list it",
            )
        return action

    def _key_actions(self, position: Position) -> list[str]:
        if not self.real_time:
            return self._keys
        return [*(self._toggle(position, key) for key in self._keys), KEEP_ON]

    def _toggle(self, position: Position, key: str) -> str:
        return f"-{key}" if key in position.down else f"+{key}"

    def listed(self, position: Position) -> list[str]:
        kind = self._kind
        if not writes(kind, "actions"):
            return []
        listed = called(lambda: list(kind.actions(position.game()) or ()))
        return [self._checked(action, kind.actions) for action in listed]

    def _checked(self, action: object, source: Callable[..., Any]) -> str:
        """Return an action if a record would hold it unchanged."""
        if action and isinstance(action, str) and action_text(action) == action:
            return action
        raise fault_in(
            source,
            f'an action is a few words of text, such as "take 3", of at most {LONGEST_ACTION} '
            f"letters, not {brief(action)}",
        )

    def _allows(self, state: State, action: str) -> bool:
        try:
            self._carried_out(state, action)
        except IllegalAction:
            return False
        return True

    def _carried_out(self, state: State, action: str) -> tuple[State, Events]:
        position, ms, tapped = state
        down = position.down
        game = position.game()
        if not self.real_time or action not in self._key_actions(position):
            self._let_act(game, action)
        elif action.startswith("-"):
            down -= {action[1:]}
        elif action.startswith("+"):
            down |= {action[1:]}
            tapped |= {action[1:]}
            try:
                self._let_act(game, action[1:])
            except IllegalAction:  # the key is down all the same
                game = position.game()
        position = self._position(game, self._kind.act, down)
        return State(position, ms, tapped), position.sounds

    def _let_act(self, game: Game, action: str) -> None:
        try:
            self._kind.act(game, action)
        except IllegalAction:
            raise
        except Exception as error:
            raise fault_from(error) from error

    def _position(self, game: Game, step: Callable[..., Any], down: frozenset[str]) -> Position:
        score = game.score
        if not isinstance(score, int | Integral) or abs(score) > _MOST_POINTS:
            raise fault_in(
                step, f"self.score must be a whole number of at most 15 digits, not {brief(score)}"
            )
        return Position(game, down)
