"""Free spots: whether a piece may stand somewhere, and the nearest place where it may."""

from typing import Final

from mypy_extensions import i64

from soldatiki.games.fantasy.geometry import Rect, squared, whole
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State
from soldatiki.games.fantasy.table import Surface

SEARCH_MM: Final = 8


def is_free(state: State, piece: Piece, surface: Surface, x: float, y: float) -> bool:
    if not state.book.table.fits(surface, x, y, piece.radius):
        return False
    for other in state.near(x, y, piece.radius):
        if other.on_table and other.id != piece.id:
            apart = other.radius + piece.radius
            if squared(other.x - x, other.y - y) < apart * apart:
                return False
    return True


def put(state: State, piece: Piece, at: Point) -> None:
    x, y = float(at[0]), float(at[1])
    state.stand(piece, state.book.table.surface_at(x, y), x, y)


def has_room(state: State, piece: Piece, at: Point, area: Rect) -> bool:
    if not area.holds(float(at[0]), float(at[1]), piece.radius):
        return False
    return is_free(state, piece, state.book.table.surface_at(float(at[0]), float(at[1])), float(at[0]), float(at[1]))


def nearest_free(state: State, piece: Piece, x: float, y: float, surface: Surface, area: Rect) -> Point | None:
    """On one surface and inside `area`, searched in growing squares around (x, y)."""
    rect = surface.rect
    x0, y0 = max(rect.x0, area.x0) + piece.radius, max(rect.y0, area.y0) + piece.radius
    x1, y1 = min(rect.x1, area.x1) - piece.radius, min(rect.y1, area.y1) - piece.radius
    if x0 > x1 or y0 > y1:
        return None
    bounds = Rect(x0, y0, x1, y1)
    x, y = bounds.nearest(x, y, 0.0)
    for ring in range(i64(max(x1 - x0, y1 - y0)) // SEARCH_MM + 2):
        best: Point | None = None
        least = 0.0
        for across in range(-ring, ring + 1):
            down = -ring
            while down <= ring:
                near_x, near_y = bounds.nearest(x + float(across * SEARCH_MM), y + float(down * SEARCH_MM), 0.0)
                near_x, near_y = float(whole(near_x)), float(whole(near_y))
                distance = squared(near_x - x, near_y - y)
                is_better = best is None or distance < least
                if is_better and bounds.holds(near_x, near_y, 0.0) and is_free(state, piece, surface, near_x, near_y):
                    best, least = (int(near_x), int(near_y)), distance
                down += 1 if across in (-ring, ring) else 2 * ring
        if best is not None:
            return best
    return None


def landing(state: State, piece: Piece, x: float, y: float, area: Rect) -> Point | None:
    """The nearest free spot on the surface under (x, y), or failing that on the ground."""
    table = state.book.table
    return nearest_free(state, piece, x, y, table.surface_at(x, y), area) or nearest_free(
        state, piece, x, y, table.ground, area
    )


def home_spot(state: State, piece: Piece) -> Point | None:
    """F30: the middle of the piece's zone or as near as may be; the nearest free ground if the zone is full."""
    table = state.book.table
    zone = table.zones[piece.side]
    x, y = zone.middle()
    return nearest_free(state, piece, x, y, table.ground, zone) or nearest_free(
        state, piece, x, y, table.ground, table.ground.rect
    )


def toward_middle(state: State, side: i64) -> tuple[float, float]:
    """The axis along which a side faces the middle of the table."""
    (x, y), (middle_x, middle_y) = state.book.table.zones[side].middle(), state.book.table.ground.rect.middle()
    if abs(middle_x - x) >= abs(middle_y - y):
        return (1.0 if middle_x > x else -1.0), 0.0
    return 0.0, (1.0 if middle_y > y else -1.0)


def would_be_near(state: State, piece: Piece, at: Point, other: Piece) -> bool:
    """Whether the piece, standing at `at`, would be within a step of the other."""
    there, x, y = piece.copy(), float(at[0]), float(at[1])
    there.stand(state.book.table.surface_at(x, y), x, y)
    return state.within_a_step(there, other)


def beside(state: State, piece: Piece, gun: Piece) -> Point | None:
    """A free spot within a step of the gun, behind it if possible."""
    forward_x, forward_y = toward_middle(state, gun.side)
    reach = state.book.step + gun.radius + 2 * piece.radius
    around = Rect(gun.x - reach, gun.y - reach, gun.x + reach, gun.y + reach)
    behind = gun.radius + piece.radius + 6
    at = nearest_free(state, piece, gun.x - forward_x * behind, gun.y - forward_y * behind, gun.surface, around)
    return at if at is not None and would_be_near(state, piece, at, gun) else None
