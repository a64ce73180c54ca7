"""The path finder: it turns "go there" into legal steps and climbs, for players and bots alike."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.games.fantasy import manoeuvre, spots
from soldatiki.games.fantasy.actions import Move, Step
from soldatiki.games.fantasy.advice.waypoints import Waypoint, Waypoints
from soldatiki.games.fantasy.events import Stride
from soldatiki.games.fantasy.geometry import length, to_segment_squared
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import State

NEAR_ENOUGH: Final = 6.0  # not worth another step
BEND_COST: Final = 0.3  # a bend wastes part of a step
HASTE: Final = 1.3  # trades a slightly longer route for a much shorter search


def _leg_cost(state: State, a: Waypoint, b: Waypoint) -> float:
    if a.surface is b.surface:
        return length(b.x - a.x, b.y - a.y) / state.book.step + BEND_COST
    return float(manoeuvre.cost(state, a.surface, b.surface)) + BEND_COST


def _is_open(state: State, piece: Piece, a: Waypoint, b: Waypoint) -> bool:
    if a.surface is b.surface:
        return manoeuvre.is_way_clear(state, piece, a.surface, a.x, a.y, b.x, b.y)
    return manoeuvre.can_climb(state, piece, a.surface, a.x, a.y, b.surface, b.x, b.y)


def find_way(state: State, piece: Piece, goal: Waypoint) -> list[Waypoint]:
    """A* over the waypoints. If the goal cannot be reached, the way leads as near to it as one can get."""
    start = Waypoint(piece.surface, piece.x, piece.y)
    if _is_open(state, piece, start, goal):
        return [goal]
    waypoints = Waypoints(state, piece, goal)
    for other in state.pieces:
        if other.on_table and other is not piece and other.gap(piece) > 2 * state.book.step:
            apart = other.radius + piece.radius
            if to_segment_squared(other.x, other.y, piece.x, piece.y, goal.x, goal.y) < apart * apart:
                waypoints.add_around(other)
    points = [start, goal, *waypoints.found]
    for point in points:
        point.to_goal = length(goal.x - point.x, goal.y - point.y) / state.book.step
    start.cost = 0.0
    nearest = start
    here: Waypoint | None = start
    while here is not None and nearest is not goal:
        here.is_settled = True
        if here.to_goal < nearest.to_goal or here is goal:
            nearest = here
        here = _expand(state, piece, here, points) if here is not goal else None
    way: list[Waypoint] = []
    while (before := nearest.came_from) is not None:
        way.append(nearest)
        nearest = before
    way.reverse()
    return way


def _expand(state: State, piece: Piece, here: Waypoint, points: list[Waypoint]) -> Waypoint | None:
    """Tries the legs from `here`, and returns the most promising waypoint not yet settled."""
    best: Waypoint | None = None
    least = 0.0
    for point in points:
        if not point.is_settled:
            cost = here.cost + _leg_cost(state, here, point)
            if cost < point.cost and _is_open(state, piece, here, point):
                point.cost, point.came_from = cost, here
            promise = point.cost + HASTE * point.to_goal
            if point.came_from is not None and (best is None or promise < least):
                best, least = point, promise
    return best


@final
class Journey:
    """Steps tried out on a copy of the state, each by the real rule."""

    def __init__(self, state: State) -> None:
        self.state = state.copy()
        self.strides: list[Stride] = []

    def action(self) -> Move | None:
        steps = [Step(stride.piece, (stride.to[0], stride.to[1])) for stride in self.strides]
        return Move(tuple(steps)) if steps else None

    def step(self, piece: Piece, x: float, y: float) -> bool:
        if manoeuvre.why_not_step(self.state, piece, x, y, self.state.steps_left) is not None:
            return False
        self.strides.append(manoeuvre.take_step(self.state, piece, x, y))
        return True

    def step_toward(self, piece: Piece, x: float, y: float) -> bool:
        to_x, to_y = manoeuvre.toward(self.state, piece, x, y)
        return self.step(piece, to_x, to_y)

    def _advance(self, piece: Piece, way: list[Waypoint]) -> bool:
        """One step or climb along the way, dropping the waypoints that are behind."""
        here = Waypoint(piece.surface, piece.x, piece.y)
        while len(way) > 1 and way[0].surface is piece.surface and _is_open(self.state, piece, here, way[1]):
            way.pop(0)
        if not way:
            return False
        point = way[0]
        if point.surface is not piece.surface:
            return self.step(piece, point.x, point.y)
        left = length(point.x - piece.x, point.y - piece.y)
        return left > (NEAR_ENOUGH if len(way) == 1 else 0.0) and self.step_toward(piece, point.x, point.y)

    def go(self, piece_id: i64, x: float, y: float) -> None:
        state = self.state
        piece, table = state.pieces[piece_id], state.book.table
        at = spots.landing(state, piece, x, y, table.ground.rect)
        if at is not None:
            goal = Waypoint(table.surface_at(at[0], at[1]), at[0], at[1])
            if piece.is_gun:
                self._haul(piece, goal)
            else:
                way = find_way(state, piece, goal)
                while self._advance(piece, way):
                    pass

    def approach(self, piece_id: i64, target_id: i64) -> None:
        """Stops as soon as the two are within a step."""
        state = self.state
        piece, target = state.pieces[piece_id], state.pieces[target_id]
        share = (piece.radius + target.radius + 4) / max(length(piece.x - target.x, piece.y - target.y), 1.0)
        x, y = target.x + (piece.x - target.x) * share, target.y + (piece.y - target.y) * share
        at = spots.nearest_free(state, piece, x, y, target.surface, state.book.table.ground.rect)
        goal = Waypoint(target.surface, target.x, target.y) if at is None else Waypoint(target.surface, at[0], at[1])
        way = find_way(state, piece, goal)
        while not state.within_a_step(piece, target) and self._advance(piece, way):
            pass

    def _haul(self, gun: Piece, goal: Waypoint) -> None:
        """The gun and one crewman move by turns, and the move ends with the gun still crewed if it can."""
        state = self.state
        crew = [man for man in state.pieces if manoeuvre.may_move(state, man) and state.serves_side(man, gun.side)]
        way = find_way(state, gun, goal)
        crewed_after = 0
        while self._advance(gun, way):
            if not state.is_crewed(gun) and crew:
                man = min(crew, key=lambda man: man.gap(gun) + (0.0 if man.serves in (NOBODY, gun.id) else 1e6))
                self.approach(man.id, gun.id)
            if state.is_crewed(gun):
                crewed_after = len(self.strides)
        if crewed_after:
            del self.strides[crewed_after:]
