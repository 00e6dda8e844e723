"""A position of Eye. Nothing in the game is hidden, so the state is also what a player sees."""

from typing import Any, Literal, NamedTuple

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.problems import Problem

COUNTERS_EACH = {2: 6, 3: 4, 4: 3}
NEEDED_TO_HOLD = {2: 4, 3: 3, 4: 2}
QUIET_TURNS_FOR_DRAW = 60


class State(NamedTuple):
    """One game's options and position. Seats, squares and colours are numbers, as in `board`."""

    players: int
    computers: frozenset[int]
    strength: int | None
    swap_every: int
    any_time: bool
    steal: bool

    counters: tuple[frozenset[int], ...]
    """The squares of each seat."""
    to_place: tuple[int, ...]
    """How many counters each seat still has in hand."""
    stage: Literal["setup", "play", "over"] = "setup"
    turn: int = 0
    """The seat to move, or the last to have moved once the game is over."""
    allowance: int = 0
    moves_left: int = 0
    evictable: frozenset[int] = frozenset()
    """The squares of the rival counters that the mover may still send away."""
    phase: int = 0
    wheels: tuple[int, ...] = (0, 0)
    """How many steps clockwise of its start each wheel stands, which the phase alone cannot say."""
    swapped: bool = False
    controls: tuple[int | None, ...] = (None,) * len(board.COLOURS)
    """The seat that controls each colour."""
    out: tuple[int, ...] = ()
    """The seats that are out of the game, in the order that they left."""
    winner: int | None = None
    moves_made: int = 0
    turns_played: int = 0
    quiet_since: int = 0
    """How many turns had been played when the present run without a capture began."""
    problem: Problem | None = None
    solved: bool | None = None
    """None until the problem's answer is known to be right or wrong. The game may then go on."""

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def drawn(self) -> bool:
        return self.over and self.winner is None

    @property
    def computer_to_move(self) -> bool:
        return not self.over and self.turn in self.computers

    @property
    def final_score(self) -> None:
        return None

    @property
    def needed(self) -> int:
        """How many counters on one colour hold it."""
        return NEEDED_TO_HOLD[self.players]

    @property
    def may_end_turn(self) -> bool:
        return self.stage == "play" and self.moves_left < self.allowance

    @property
    def quiet_turns(self) -> int:
        """How many whole turns have gone by without a capture."""
        return max(self.turns_played - self.quiet_since, 0)

    @property
    def may_claim_draw(self) -> bool:
        stalled = self.stage == "play" and self.quiet_turns >= QUIET_TURNS_FOR_DRAW
        return stalled and not self.computer_to_move

    @property
    def moves_to_swap(self) -> int | None:
        """The moves until the colours swap: 1 if the next move swaps them, None if none will."""
        return self.swap_every - self.moves_made % self.swap_every if self.swap_every else None

    @property
    def seats_in_order(self) -> list[int]:
        """The seats still in the game, from the mover on."""
        seats = ((self.turn + later) % self.players for later in range(self.players))
        return [seat for seat in seats if seat not in self.out]

    @property
    def colours(self) -> tuple[int, ...]:
        """The colour of each square."""
        return board.colours_at(self.phase, self.swapped)

    @property
    def occupied(self) -> frozenset[int]:
        return frozenset().union(*self.counters)

    def colours_after(self, step: str) -> tuple[int, ...]:
        """The colour of each square after one of `board.STEPS`, and any swap that it brings on."""
        swaps = self.moves_to_swap == 1
        return board.colours_at(board.phase_after(self.phase, step), self.swapped != swaps)

    def owner(self, square: int) -> int | None:
        return next((seat for seat, squares in enumerate(self.counters) if square in squares), None)

    def controlled_by(self, seat: int) -> list[int]:
        return [colour for colour, holder in enumerate(self.controls) if holder == seat]

    def destinations(self, square: int) -> list[int]:
        """Where the mover may now move or evict the counter on `square`."""
        if square in self.evictable:
            return sorted(set(board.SQUARES) - self.occupied)
        if self.stage == "play" and square in self.counters[self.turn]:
            return sorted(set(board.neighbours(square)) - self.occupied)
        return []

    def held_colour(self, seat: int) -> int | None:
        """Return the colour that the seat holds now, if any. No seat has the counters for two."""
        own = self.counters[seat]
        needed = self.needed
        for colour, squares in enumerate(board.squares_by_colour(self.phase, self.swapped)):
            if len(squares & own) >= needed and squares & self.occupied <= own:
                return colour
        return None

    def squares_of(self, colour: int) -> frozenset[int]:
        return board.squares_by_colour(self.phase, self.swapped)[colour]

    def fullest_colour(self, seat: int) -> frozenset[int]:
        """Return the four squares of the colour on which the seat has the most counters."""
        own = self.counters[seat]
        return max(
            board.squares_by_colour(self.phase, self.swapped),
            key=lambda squares: len(squares & own),
        )

    def status(self) -> dict[str, Any]:
        letters = "".join(board.LETTERS[colour] for colour in self.colours)
        rings = [letters[first : first + board.PLACES] for first in board.SQUARES[:: board.PLACES]]
        problem = None
        if self.problem:
            number = self.problem.number
            problem = {"number": number, "goal": self.problem.goal, "solved": self.solved}
        return {
            "stage": self.stage,
            "turn": None if self.over else SEATS[self.turn],
            "moves_left": self.moves_left,
            "phase": self.phase,
            "board": rings,
            "counters": {
                SEATS[seat]: [list(board.ring_and_place(square)) for square in sorted(squares)]
                for seat, squares in enumerate(self.counters)
            },
            "controls": {
                board.COLOURS[colour]: SEATS[holder]
                for colour, holder in enumerate(self.controls)
                if holder is not None
            },
            "out": [SEATS[seat] for seat in self.out],
            "winner": None if self.winner is None else SEATS[self.winner],
            "problem": problem,
        }
