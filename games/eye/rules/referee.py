"""Applies a legal action and what follows: wins, captures, colour swaps and the change of turn."""

from typing import NamedTuple, TypeVar

from retroplay.games.eye.rules import board, events
from retroplay.games.eye.rules.holding import mover_can_win
from retroplay.games.eye.rules.state import State

COMPUTER_TURN_LIMIT = 200

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Stage(NamedTuple):
    """An event, and the position just after it. The action may have more consequences to come."""

    event: object
    state: State


class Referee:
    """Applies one action. Then `state` is the new position and `stages` lists what happened."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.stages: list[Stage] = []

    def place(self, square: int) -> None:
        state = self.state
        seat = self.state.turn
        self.state = state._replace(
            counters=_with(state.counters, seat, state.counters[seat] | {square}),
            to_place=_with(state.to_place, seat, state.to_place[seat] - 1),
        )
        self._report(events.Placed(seat, square))
        self.pass_turn()

    def move(self, source: int, target: int) -> None:
        self._shift(self.state.turn, source, target)
        self._report(events.Moved(self.state.turn, source, target))
        self._spend_move()

    def turn_wheel(self, step: str) -> None:
        before = self.state
        wheel = board.WHEELS.index(step[0])
        stands = before.wheels[wheel] + (1 if step.endswith(" cw") else -1)
        self.state = before._replace(
            phase=board.phase_after(before.phase, step),
            wheels=_with(before.wheels, wheel, stands % board.STEPS_A_CIRCLE),
        )
        self._report(events.Turned(before.turn, step, before.phase, self.state.phase))
        self._spend_move()

    def evict(self, owner: int, source: int, target: int) -> None:
        self._shift(owner, source, target)
        self.state = self.state._replace(evictable=self.state.evictable - {source})
        self._report(events.Evicted(self.state.turn, owner, source, target))
        self._check()
        if self.state.turn in self.state.out:
            self.pass_turn()

    def resign(self, seat: int) -> None:
        self._put_out(seat, captor=None)
        if seat == self.state.turn:
            self.pass_turn()
        elif self.state.stage == "play":
            self._check()  # the counters that have gone may have been blocking a colour
            if self.state.turn in self.state.out:
                self.pass_turn()

    def change_seat(self, seat: int, computer: bool) -> None:
        computers = self.state.computers
        changed = computers | {seat} if computer else computers - {seat}
        self.state = self.state._replace(computers=changed)
        self._stop_endless_game()

    def end_game(self, winner: int | None) -> None:
        self.state = self.state._replace(
            stage="over", winner=winner, allowance=0, moves_left=0, evictable=frozenset()
        )
        self._report(events.GameEnded(winner))

    def judge_problem(self) -> None:
        """Settle whether a problem is solved, as soon as the position shows it."""
        state = self.state
        if state.problem is None or state.solved is not None:
            return
        goal = state.problem.goal
        turns = state.turns_played
        if state.over:
            self.state = state._replace(solved=state.winner == 0)
        elif goal == "stop" and turns:
            self.state = state._replace(solved=not mover_can_win(state))
        elif (goal == "win" and turns) or turns > 2 or (turns == 2 and not mover_can_win(state)):
            self.state = state._replace(solved=False)

    def pass_turn(self) -> None:
        state = self.state
        if state.over:
            return
        following = next(seat for seat in state.seats_in_order if seat != state.turn)
        if state.stage == "play":
            self.state = state._replace(turns_played=state.turns_played + 1)
            self.begin_turn(following)
        elif any(state.to_place):
            self.state = state._replace(turn=following)
        else:
            self.state = state._replace(stage="play")
            self.begin_turn(following)

    def begin_turn(self, seat: int) -> None:
        self._stop_endless_game()
        if self.state.over:
            return
        self.state = self.state._replace(turn=seat)
        self._check()
        state = self.state
        if state.over or seat in state.out:
            self.pass_turn()
            return
        own = state.counters[seat]
        by_colour = board.squares_by_colour(state.phase, state.swapped)
        allowance = max(len(own & squares) for squares in by_colour)
        controlled = frozenset().union(*(by_colour[colour] for colour in state.controlled_by(seat)))
        evictable = controlled & state.occupied - own
        self.state = state._replace(allowance=allowance, moves_left=allowance, evictable=evictable)
        self._report(events.TurnBegan(seat, allowance))

    def _report(self, event: object) -> None:
        self.stages.append(Stage(event, self.state))

    def _stop_endless_game(self) -> None:
        state = self.state
        only_computers = state.computers.issuperset(state.seats_in_order)
        if only_computers and state.turns_played >= COMPUTER_TURN_LIMIT:
            self.end_game(winner=None)

    def _shift(self, seat: int, source: int, target: int) -> None:
        counters = self.state.counters
        shifted = counters[seat] ^ {source, target}
        self.state = self.state._replace(counters=_with(counters, seat, shifted))

    def _spend_move(self) -> None:
        state = self.state
        swaps = state.moves_to_swap == 1
        self.state = state._replace(
            moves_left=state.moves_left - 1, moves_made=state.moves_made + 1, evictable=frozenset()
        )
        self._check()
        if swaps and not self.state.over:
            self.state = self.state._replace(swapped=not state.swapped)
            self._report(events.ColoursSwapped())
            self._check()
        if not self.state.moves_left or state.turn in self.state.out:
            self.pass_turn()

    def _check(self) -> None:
        """Apply every win or capture that is due. One capture can cause another."""
        while not self.state.over:
            state = self.state
            seats = state.seats_in_order if state.any_time else [state.turn]
            held = {seat: state.held_colour(seat) for seat in seats}
            holds = [(seat, colour) for seat, colour in held.items() if colour is not None]
            winners = [seat for seat, colour in holds if seat == colour]
            captures = [(seat, colour) for seat, colour in holds if self._may_capture(seat, colour)]
            if winners:
                self.end_game(winners[0])
            elif captures:
                self._capture(*captures[0])
            else:
                return

    def _may_capture(self, seat: int, colour: int) -> bool:
        holder = self.state.controls[colour]
        return holder is None or (self.state.steal and holder != seat)

    def _capture(self, seat: int, colour: int) -> None:
        state = self.state
        self.state = state._replace(
            controls=_with(state.controls, colour, seat), quiet_since=state.turns_played + 1
        )
        self._report(events.Captured(seat, colour, stolen_from=state.controls[colour]))
        if state.players > 2 and colour in state.seats_in_order:
            self._put_out(colour, captor=seat)

    def _put_out(self, seat: int, captor: int | None) -> None:
        state = self.state
        self.state = state._replace(
            out=(*state.out, seat),
            counters=_with(state.counters, seat, frozenset()),
            to_place=_with(state.to_place, seat, 0),
            controls=tuple(None if holder == seat else holder for holder in state.controls),
            evictable=state.evictable - state.counters[seat],
        )
        self._report(events.SeatOut(seat, captor, state.counters[seat]))
        survivors = self.state.seats_in_order
        if len(survivors) == 1:
            self.end_game(survivors[0])
