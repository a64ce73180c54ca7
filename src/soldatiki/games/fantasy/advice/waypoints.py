"""The places where a route may bend or climb."""

from typing import Final, final

from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.geometry import NEVER, direction, squared, whole
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State
from soldatiki.games.fantasy.table import Surface

CLEARANCE: Final = 3.0
OBSTACLES_WITHIN: Final = 260.0
AROUND: Final = [direction(60.0 * sixth + 30) for sixth in range(6)]
HEXAGON: Final = 1.155  # the corners of a hexagon whose sides touch a circle


@final
class Waypoint:
    def __init__(self, surface: Surface, x: float, y: float) -> None:
        self.surface = surface
        self.x = x
        self.y = y
        self.cost = NEVER
        self.to_goal = 0.0
        self.came_from: Waypoint | None = None
        self.is_settled = False


@final
class Waypoints:
    """Round the obstacles near the straight way, up and down them, and round the pieces near either end."""

    def __init__(self, state: State, piece: Piece, goal: Waypoint) -> None:
        self.state = state
        self.piece = piece
        self.found: list[Waypoint] = []
        for obstacle in state.book.table.obstacles:
            if obstacle.rect.blocks(piece.x, piece.y, goal.x, goal.y, OBSTACLES_WITHIN):
                self._add_obstacle(obstacle, goal)
        near = 3 * state.book.step
        for other in state.pieces:
            from_start, from_goal = (
                squared(other.x - piece.x, other.y - piece.y),
                squared(other.x - goal.x, other.y - goal.y),
            )
            if other.on_table and other is not piece and min(from_start, from_goal) < near * near:
                self.add_around(other)

    def add(self, surface: Surface, x: float, y: float) -> None:
        x, y = float(whole(x)), float(whole(y))
        if spots.is_free(self.state, self.piece, surface, x, y):
            self.found.append(Waypoint(surface, x, y))

    def add_around(self, other: Piece) -> None:
        reach = (other.radius + self.piece.radius + CLEARANCE) * HEXAGON
        for east, south in AROUND:
            self.add(other.surface, other.x + east * reach, other.y + south * reach)

    def _add_obstacle(self, obstacle: Surface, goal: Waypoint) -> None:
        rect, radius, ground = obstacle.rect, self.piece.radius, self.state.book.table.ground
        out = radius + CLEARANCE
        for x in (rect.x0 - out, rect.x1 + out):
            for y in (rect.y0 - out, rect.y1 + out):
                self.add(ground, x, y)
                self.add(obstacle, *rect.nearest(x, y, radius))
        if min(rect.x1 - rect.x0, rect.y1 - rect.y0) < 2 * radius:
            return
        for from_x, from_y in ((self.piece.x, self.piece.y), (goal.x, goal.y)):
            x, y = rect.nearest(from_x, from_y, radius)
            self.add(obstacle, x, y)
            if rect.y1 - rect.y0 >= rect.x1 - rect.x0:
                self.add(ground, rect.x0 - out, y)
                self.add(ground, rect.x1 + out, y)
            if rect.x1 - rect.x0 >= rect.y1 - rect.y0:
                self.add(ground, x, rect.y0 - out)
                self.add(ground, x, rect.y1 + out)
