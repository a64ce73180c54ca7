"""Overlays for the board: reach, range, control and threat."""

from mypy_extensions import i64

from soldatiki.games.wargame import archery, cannon, turns
from soldatiki.games.wargame.grid import OFF_BOARD
from soldatiki.games.wargame.movement import Routes, why_not_move
from soldatiki.games.wargame.questions import DangerMap, ReachMap, Stop, Target
from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def _reachable(state: State, unit: Unit) -> Routes | None:
    return Routes(state.board, unit) if why_not_move(state.board, unit) is None else None


def _can_shoot(state: State, unit: Unit) -> bool:
    return archery.why_not_draw(state, unit) is None or cannon.why_not_fire(state, unit) is None


def reach(state: State, unit_id: int) -> ReachMap:
    if not state.is_moving(state.board.unit(unit_id).seat):
        state = state.copy()
        turns.refresh(state, state.board.unit(unit_id))
    board, hexes = state.board, state.board.grid.hexes
    unit = board.unit(unit_id)
    stops: list[Stop] = []
    routes = _reachable(state, unit)
    if routes is not None:
        stops = [Stop(hexes[cell], routes.cost(cell), board.is_hostile(cell, unit.side)) for cell in routes.cells[1:]]
    targets: list[Target] = []
    if _can_shoot(state, unit):
        for cell in board.grid.within(unit.head, len(unit.kind.hit) + 1):
            hit_on = unit.kind.hit_on(board.distance_to(cell, unit))
            if hit_on > 0:
                targets.append(Target(hexes[cell], hit_on))
    return ReachMap(stops, targets)


def danger(state: State, side: i64) -> DangerMap:
    """Threat is counted as the board stands; an enemy's kills during its turn may open further ways."""
    grid = state.board.grid
    control = {cell for cell in range(grid.size) if state.board.is_hostile(cell, side)}
    state = state.copy()
    enemies = [unit for unit in state.board.units if unit.side != side and unit.kind.fights]
    for unit in enemies:
        if unit.side != state.turn_side:
            turns.refresh(state, unit)
    melee: set[int] = set()
    shots: set[int] = set()
    for unit in enemies:
        routes = _reachable(state, unit)
        stands: list[int] = [unit.head, unit.tail]
        if routes is not None:
            stands += list(routes.cells)
        melee.update([cell + offset for cell in stands for offset in grid.offsets])
        if _can_shoot(state, unit):
            shots.update(_shootable(state, unit, routes))
    return DangerMap(_on_board(state, control), _on_board(state, melee), _on_board(state, shots))


def _shootable(state: State, unit: Unit, routes: Routes | None) -> list[int]:
    grid = state.board.grid
    stands: list[int] = [unit.head, unit.tail]
    steps = min(unit.moves_left, state.book.chariot_move) if unit.kind.is_ridden else unit.moves_left
    if routes is not None and unit.kind.has_bow:
        stands += [cell for cell in routes.cells if routes.cost(cell) <= steps]
    return [
        cell
        for cell in grid.within(unit.head, len(unit.kind.hit) + steps + 1)
        if any(unit.kind.hit_on(grid.distance(stand, cell)) > 0 for stand in stands)
    ]


def _on_board(state: State, cells: set[int]) -> list[Hex]:
    grid = state.board.grid
    return [grid.hexes[cell] for cell in sorted(cells) if grid.blank[cell] != OFF_BOARD]
