"""Ready layouts: guns with their crews, and the rest in a line or on guard."""

from mypy_extensions import i64

from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.geometry import Rect
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State
from soldatiki.games.fantasy.table import Surface


def _set_down(state: State, piece: Piece, at: Point | None) -> bool:
    if at is None or not spots.has_room(state, piece, at, state.book.table.zones[piece.side]):
        return False
    spots.put(state, piece, at)
    piece.become(Status.FIELD)
    return True


def _set_near(state: State, piece: Piece, x: float, y: float, surface: Surface) -> bool:
    return _set_down(state, piece, spots.nearest_free(state, piece, x, y, surface, state.book.table.zones[piece.side]))


def _front_spot(state: State, seat: i64, area: Rect, share: float, back: float) -> tuple[float, float]:
    """`share` of the way along this player's part of the area's front edge, and `back` behind it."""
    sides = state.book.side_of
    side = sides[seat]
    along = (float(seat - sides.index(side)) + share) / sides.count(side) - 0.5
    (x, y), (forward_x, forward_y) = area.middle(), spots.toward_middle(state, side)
    width, depth = area.x1 - area.x0, area.y1 - area.y0
    return (
        x + forward_x * (width / 2 - back) - forward_y * along * width,
        y + forward_y * (depth / 2 - back) + forward_x * along * depth,
    )


def lay_out(state: State, seat: i64, name: str) -> bool:
    """Sets down all the player's pieces anew. Returns whether there was room for them."""
    table, side = state.book.table, state.book.side_of[seat]
    zone, ground = table.zones[side], table.ground
    guns = state.guns(seat)
    men = [piece for piece in state.pieces if piece.seat == seat and not piece.is_gun]
    for piece in guns + men:
        piece.become(Status.RETURNING)
    fort = [wall for wall in table.obstacles if wall.parapet > 0 and wall.rect.overlap(zone) > 0]
    yard = _courtyard(fort, state.book.ruleset.sizes.tower_width) if fort else zone
    forward_x, forward_y = spots.toward_middle(state, side)
    towers = sorted([top for top in fort if top.kind == "tower"], key=lambda top: -_ahead(top, forward_x, forward_y))

    for number, gun in enumerate(guns):
        is_up = False
        for tower in [] if gun.weapon().lobs else towers:
            # In the forward corner, which leaves the opposite one for its crew.
            x, y = tower.rect.middle()
            is_up = is_up or _set_near(
                state, gun, x + (forward_x - forward_y) * 99, y + (forward_y + forward_x) * 99, tower
            )
        x, y = _front_spot(state, seat, yard, (number + 0.5) / len(guns), 130.0 if fort else gun.radius)
        if not (is_up or _set_near(state, gun, x, y, ground)):
            return False
        if men and _set_down(state, men[-1], spots.beside(state, men[-1], gun)):
            men.pop()

    for number, man in enumerate(men):
        if name == "guard" and guns and _set_down(state, man, spots.beside(state, man, guns[number % len(guns)])):
            continue
        x, y = _front_spot(state, seat, yard, (number + 0.5) / len(men), man.radius)
        if not _set_near(state, man, *_out_of_fire(guns, x, y, forward_x, forward_y), ground):
            return False
    return True


def _out_of_fire(guns: list[Piece], x: float, y: float, forward_x: float, forward_y: float) -> tuple[float, float]:
    """A man who would stand right beside a gun's muzzle stands level with its crew instead."""
    is_close = any(abs(gun.x - x) + abs(gun.y - y) < 3 * gun.radius for gun in guns)
    return (x - forward_x * 70, y - forward_y * 70) if is_close else (x, y)


def _ahead(surface: Surface, forward_x: float, forward_y: float) -> float:
    x, y = surface.rect.middle()
    return x * forward_x + y * forward_y


def _courtyard(surfaces: list[Surface], inset: float) -> Rect:
    rects = [surface.rect for surface in surfaces]
    return Rect(
        min([rect.x0 for rect in rects]) + inset,
        min([rect.y0 for rect in rects]) + inset,
        max([rect.x1 for rect in rects]) - inset,
        max([rect.y1 for rect in rects]) - inset,
    )
