"""Aiming: the setting that sends an unscattered shell through a point."""

import math
from typing import Final

from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.ballistics import aimed
from soldatiki.games.fantasy.geometry import angle, clamp, direction, length, rounded
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.questions import Arc
from soldatiki.games.fantasy.state import State

CHEST: Final = 0.74  # of a figure's height: high enough to topple him
OVER_PARAPET: Final = 0.88
CONTROL_STOPS: Final = 20


def setting_for(state: State, gun: Piece, distance: float, height: float) -> float:
    """The flatter of the two answers, or the nearest that the gun can do."""
    weapon, gravity = gun.weapon(), state.book.gravity
    rise = height - float(gun.surface.height) - state.book.muzzle_height
    if weapon.lobs:
        level, up = direction(weapon.elevation)
        room = 2 * level * (distance * up - rise * level)
        wanted = distance * math.sqrt(gravity / room) if room > 0 else weapon.most
    else:
        square = weapon.speed * weapon.speed
        spread = square * square - gravity * (gravity * distance * distance + 2 * rise * square)
        wanted = angle(gravity * distance, square - math.sqrt(max(spread, 0.0)))
    return clamp(rounded(wanted, 1e3), weapon.least, weapon.most)


def aim_at_point(state: State, gun: Piece, x: float, y: float, height: float) -> Fire:
    return Fire(gun.id, angle(x - gun.x, y - gun.y), setting_for(state, gun, length(x - gun.x, y - gun.y), height))


def aim_at(state: State, gun: Piece, target: Piece) -> Fire:
    share = OVER_PARAPET if target.surface.parapet > 0 and not gun.weapon().lobs else CHEST
    return aim_at_point(state, gun, target.x, target.y, float(target.surface.height) + share * target.kind.height)


def arc(state: State, gun: Piece, shot: Fire) -> Arc:
    shell = aimed(state, gun, float(shot.bearing), float(shot.setting))
    start = shell.spot()
    shell.next_leg()
    return Arc(shot, start, shell.path)


def control_stops(state: State, gun: Piece) -> list[float]:
    """Most of a gun's arc is useless on a table, so a control moves evenly in range instead, to past its far end."""
    table, weapon = state.book.table.ground.rect, gun.weapon()
    furthest = 1.3 * max(table.x1, table.y1)
    stops = [setting_for(state, gun, furthest * (stop + 0.5) / CONTROL_STOPS, 25.0) for stop in range(CONTROL_STOPS)]
    return [stop for stop in dict.fromkeys(stops) if stop < weapon.most] + [weapon.most]
