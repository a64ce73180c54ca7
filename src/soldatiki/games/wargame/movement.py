"""Moving (W12 to W16)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Move, MoveGroup
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.events import Moved
from soldatiki.games.wargame.grid import EMPTY, NOWHERE
from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

UNREACHED: Final = -1
ALL_STEPS: Final = 250


def why_not_act(unit: Unit) -> Reason | None:
    if not unit.kind.fights:
        return refusals.EMPTY_CHARIOT
    return refusals.STUNNED if unit.stunned else None


def why_not_move(board: Board, unit: Unit) -> Reason | None:
    reason = why_not_act(unit)
    if reason is not None:
        return reason
    if unit.effort is Effort.FOUGHT:
        return refusals.HAS_FOUGHT
    if board.is_engaged(unit):
        return refusals.ENGAGED
    return refusals.NO_MOVES_LEFT if unit.moves_left <= 0 else None


def _is_open(occupant: i64, unit_id: i64) -> bool:
    return occupant in (EMPTY, unit_id)


def has_room_to_step(board: Board, unit: Unit) -> bool:
    for offset in board.grid.offsets:
        if _is_open(i64(board.occupant[unit.head + offset]), unit.id):
            return True
    return False


@final
class Routes:
    """The hexes that a unit's head can reach, nearest first; `cells[0]` is where it stands.

    One search serves two-hex units too: the tail only follows the head, and is never in its way (W16).
    """

    def __init__(self, board: Board, unit: Unit, goal: i64 = NOWHERE, most_steps: i64 = ALL_STEPS) -> None:
        self.steps = min(unit.moves_left, most_steps)
        self.board = board
        self.unit = unit
        self.board_changes = board.changes
        self.depth = vec[u8](board.grid.zeros)
        self.cells = vec[i64]()
        self.head_and_tail_pairs: i64 = 0
        self._search(goal)

    def _search(self, goal: i64) -> None:
        board, unit, depth = self.board, self.unit, self.depth
        occupant, offsets = board.occupant, board.grid.offsets
        steps, side, own = self.steps, unit.side, unit.id
        cells = append(vec[i64](capacity=64), unit.head)
        depth[unit.head] = 1
        pairs: i64 = 0
        index: i64 = 0
        while index < len(cells) and depth[goal] == 0:
            cell = cells[index]
            index += 1
            if i64(depth[cell]) > steps:
                break
            if board.is_hostile(cell, side):  # W13
                continue
            further = depth[cell] + 1
            for offset in offsets:
                near = cell + offset
                if _is_open(i64(occupant[near]), own):
                    pairs += 1
                    if depth[near] == 0:
                        depth[near] = further
                        cells = append(cells, near)
        self.cells = cells
        self.head_and_tail_pairs = pairs

    def still_hold_for(self, unit: Unit) -> bool:
        return unit is self.unit and unit.moves_left == self.steps and self.board.changes == self.board_changes

    def cost(self, cell: i64) -> i64:
        return i64(self.depth[cell]) - 1

    def goes_on_from(self, cell: i64) -> bool:
        return UNREACHED < self.cost(cell) < self.steps and not self.board.is_hostile(cell, self.unit.side)

    def step_before(self, cell: i64) -> i64:
        grid, depth = self.board.grid, self.depth
        nearer = i64(depth[cell]) - 1
        best: i64 = NOWHERE
        least: i64 = 0
        for offset in grid.offsets:
            near = cell + offset
            if i64(depth[near]) == nearer and self.goes_on_from(near):
                distance = grid.straight_distance_squared(near, self.unit.head)
                if best == NOWHERE or distance < least:
                    best, least = near, distance
        return best

    def count(self) -> i64:
        """How many different moves there are. For a two-hex unit each place of the tail is another."""
        if self.unit.kind.hexes == 1:
            return len(self.cells) - 1
        stands_still = self.goes_on_from(self.unit.tail)
        return self.head_and_tail_pairs - (1 if stands_still else 0)

    def nth(self, number: i64) -> Move:
        unit, hexes, depth = self.unit, self.board.grid.shared_hexes, self.depth
        if unit.kind.hexes == 1:
            return Move(unit.id, hexes[self.cells[number + 1]])
        for tail in self.cells:
            if self.goes_on_from(tail):
                for offset in self.board.grid.offsets:
                    head = tail + offset
                    if depth[head] != 0 and (head != unit.head or tail != unit.tail):
                        if number == 0:
                            return Move(unit.id, hexes[head], hexes[tail])
                        number -= 1
        raise IndexError(number)


def move(state: State, seat: i64, action: Move, events: list[Event]) -> None:
    board = state.board
    grid = board.grid
    unit = state.own_unit(seat, action.unit)
    forbid(why_not_move(board, unit))
    head, wanted_tail = grid.cell(action.to), action.tail
    routes = state.offered_routes
    if routes is None or not routes.still_hold_for(unit):
        routes = Routes(board, unit, head if wanted_tail is None else NOWHERE)
    if routes.cost(head) == UNREACHED:
        raise refusals.OUT_OF_REACH.refusal()
    last = _last_step_from(routes, head, wanted_tail)

    path = [grid.shared_hexes[head]]
    cell = last
    while cell != unit.head:
        path.append(grid.shared_hexes[cell])
        cell = routes.step_before(cell)
    path.append(grid.shared_hexes[cell])
    path.reverse()
    cost = routes.cost(last) + 1

    board.lift(unit)
    unit.head = head
    unit.tail = last if unit.kind.hexes == 2 else head
    board.put(unit)
    unit.moves_left -= cost
    if unit.kind.is_ridden:
        unit.driven += cost
    events.append(Moved(unit.who(), path, board.is_engaged(unit)))


def _last_step_from(routes: Routes, head: i64, wanted_tail: Hex | None) -> i64:
    unit, grid = routes.unit, routes.board.grid
    if wanted_tail is None:
        if head == unit.head:
            raise refusals.OUT_OF_REACH.refusal()
        return routes.step_before(head)
    tail = grid.cell(wanted_tail)
    if unit.kind.hexes == 1 or tail == NOWHERE or grid.distance(head, tail) != 1:
        raise refusals.BAD_TAIL.refusal()
    if not routes.goes_on_from(tail) or (head == unit.head and tail == unit.tail):
        raise refusals.OUT_OF_REACH.refusal()
    return tail


def move_group(state: State, seat: i64, action: MoveGroup, events: list[Event]) -> None:
    if not action.moves:
        raise refusals.NO_UNITS.refusal()
    trial = state.copy()
    for step in action.moves:
        move(trial, seat, step, events)
    state.board = trial.board
