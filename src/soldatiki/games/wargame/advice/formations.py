"""Group orders: one gesture becomes a list of moves that do not block each other."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.games.wargame import battle, movement, odds, refusals
from soldatiki.games.wargame.actions import Battle, Move, MoveGroup
from soldatiki.games.wargame.events import Moved
from soldatiki.games.wargame.grid import NOWHERE
from soldatiki.games.wargame.movement import Routes
from soldatiki.games.wargame.questions import Charge, March, Plan
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


@final
class Rehearsal:
    """Moves tried out on a copy of the state."""

    def __init__(self, state: State, seat: i64, unit_ids: tuple[int, ...]) -> None:
        self.state = state.copy()
        self.seat = seat
        chosen = [self.state.own_unit(seat, unit_id) for unit_id in dict.fromkeys(unit_ids)]
        self.units = [unit for unit in chosen if movement.why_not_move(self.state.board, unit) is None]
        self.moves: list[Move] = []
        self.events: list[Event] = []

    def move(self, unit: Unit, cell: i64) -> None:
        self.moves.append(Move(unit.id, self.state.board.grid.hexes[cell]))
        movement.move(self.state, self.seat, self.moves[-1], self.events)

    def paths(self) -> list[Moved]:
        return [event for event in self.events if isinstance(event, Moved)]


def nearest_stop(routes: Routes, goal: i64, contact: bool) -> i64:
    """The reachable hex nearest to `goal`; the unit's own if no other is nearer."""
    board = routes.board
    best = routes.unit.head
    least = board.grid.straight_distance_squared(best, goal)
    for cell in routes.cells:
        if contact or not board.is_hostile(cell, routes.unit.side):
            distance = board.grid.straight_distance_squared(cell, goal)
            if distance < least:
                best, least = cell, distance
    return best


def contact_stop(routes: Routes, target: Unit) -> i64:
    """The hex beside `target` that takes the fewest steps, or NOWHERE."""
    for cell in routes.cells[1:]:
        if routes.board.distance_to(cell, target) == 1:
            return cell
    return NOWHERE


def march(state: State, seat: i64, order: March) -> Plan:
    rehearsal = Rehearsal(state, seat, order.units)
    if rehearsal.units:
        _march(rehearsal, order)
    return Plan(MoveGroup(tuple(rehearsal.moves)), rehearsal.paths())


def _march(rehearsal: Rehearsal, order: March) -> None:
    board, units = rehearsal.state.board, rehearsal.units
    grid = board.grid
    middle = grid.clamped_cell(
        round(sum(grid.hexes[unit.head][0] for unit in units) / len(units)),
        round(sum(grid.hexes[unit.head][1] for unit in units) / len(units)),
    )
    aim = grid.clamped_cell(order.to[0], order.to[1])
    if order.keep_pace:
        # Guns would hold everyone to a crawl, so they are left to follow.
        paces: list[int] = [unit.moves_left for unit in units if not unit.kind.has_cannon]
        if paces and len(units) > 1:
            aim = min(grid.within(middle, min(paces)), key=lambda cell: grid.straight_distance_squared(cell, aim))
    across: int = grid.axis[aim] - grid.axis[middle]
    down: int = grid.row[aim] - grid.row[middle]
    # Those furthest ahead go first, so that a column does not block itself.
    units.sort(key=lambda unit: -_progress(grid.axis[unit.head], grid.row[unit.head], across, down))
    goals: list[int] = []
    for unit in units:
        column, row = grid.hexes[unit.head]
        goals.append(grid.clamped_cell(column - (row >> 1) + across + ((row + down) >> 1), row + down))
    for _ in range(2):  # a second pass for those whose way was cleared by a later mover
        for unit, goal in zip(units, goals, strict=True):
            if movement.why_not_move(board, unit) is None:
                stop = nearest_stop(Routes(board, unit), goal, order.contact)
                if stop != unit.head:
                    rehearsal.move(unit, stop)


def _progress(axis: int, row: int, across: int, down: int) -> int:
    return 2 * axis * across + 2 * row * down + axis * down + row * across


def charge(state: State, seat: i64, order: Charge) -> Plan:
    rehearsal = Rehearsal(state, seat, order.units)
    state = rehearsal.state
    board = state.board
    target = board.unit(order.target)
    if target.side == state.turn_side and target.kind.fights:
        raise refusals.NOT_AN_ENEMY.refusal()
    # The least mobile go first: the quick can still ride round them.
    for unit in sorted(rehearsal.units, key=lambda unit: unit.moves_left - board.distance(unit, target)):
        stop = contact_stop(Routes(board, unit), target)
        if stop != NOWHERE and board.distance(unit, target) > 1:
            rehearsal.move(unit, stop)
    group = MoveGroup(tuple(rehearsal.moves))
    attackers = battle.possible_attackers(state, seat, target)
    if not any(unit.id in order.units for unit in attackers):
        return Plan(group, rehearsal.paths())
    fight = Battle(target.id, tuple([unit.id for unit in attackers]))
    return Plan(group, rehearsal.paths(), fight, odds.battle_odds(battle.clash_of(state, attackers, target)))
