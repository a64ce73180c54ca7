"""What a gun sees: the window through which it can hit each target, past buildings and pieces."""

import math
from typing import Final, final

from soldatiki.bots.fantasy.window import Window
from soldatiki.games.fantasy import shooting
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.advice.aiming import aim_at_point
from soldatiki.games.fantasy.geometry import NEVER, clamp, direction, length
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State

RADIANS: Final = math.pi / 180
# A shell that lands this share of the way short still skips into its target.
FLAT_SKIP: Final = 0.7
LOB_SKIP: Final = 0.06
BOUNCE_SKIP: Final = 0.3


def can_bounce(gun: Piece) -> bool:
    return not gun.weapon().lobs and gun.weapon().least <= -1


@final
class Sights:
    def __init__(self, state: State, gun: Piece) -> None:
        weapon, book, gale = gun.weapon(), state.book, float(shooting.gale_against(state, gun))
        self.state = state
        self.gun = gun
        self.lobs = weapon.lobs
        self.skip = LOB_SKIP if weapon.lobs else FLAT_SKIP
        self.muzzle = float(gun.surface.height) + book.muzzle_height
        level, up = direction(weapon.elevation if weapon.lobs else min(weapon.most, 45.0))
        self.slope = up / max(level, 0.01)
        self.droop = book.gravity / (2 * weapon.speed * weapon.speed)
        self.most_lift = weapon.most * weapon.most * 2 * level * up / book.gravity if weapon.lobs else self.slope
        self.side_scatter = max(gale * weapon.bearing_scatter * RADIANS, 1e-4)
        self.tilt_scatter = max(gale * weapon.elevation_scatter * RADIANS, 1e-4)
        self.reach_scatter = 2 * gale * weapon.speed_scatter
        if weapon.lobs:
            tilted = self.tilt_scatter * (level * level - up * up) / max(level * up, 0.01)
            self.reach_scatter = max(length(self.reach_scatter, tilted), 1e-4)

    def bounced(self, target: Piece) -> "Sights":
        """For weighing, not aiming: a flat gun fired into the table, as one that lobs from where the shell rises."""
        sights, book, weapon = Sights(self.state, self.gun), self.state.book, self.gun.weapon()
        level, down = direction(min(-weapon.least, 45.0))
        longest_hop = book.table_rebound * book.sideways_kept * weapon.speed * weapon.speed / book.gravity
        sights.lobs, sights.skip, sights.muzzle = True, BOUNCE_SKIP, book.shell_radius
        sights.most_lift = 2 * level * down * longest_hop + self.muzzle * level / down
        # The sine and cosine of twice the dip that brings the hop down at the target.
        sine = clamp(length(target.x - self.gun.x, target.y - self.gun.y) / max(longest_hop, 1.0), 0.01, 1.0)
        cosine = math.sqrt(1 - sine * sine)
        sights.slope = book.table_rebound / max(book.sideways_kept, 0.01) * sine / (1 + cosine)
        sights.reach_scatter = length(self.reach_scatter, 2 * self.tilt_scatter * cosine / sine)
        return sights

    def _lift(self, distance: float, height: float) -> float:
        """That which sends a shell through this point."""
        distance = max(distance, 1.0)
        rise = (height - self.muzzle) / distance
        if not self.lobs:
            return rise + self.droop * distance
        return distance * self.slope / (self.slope - rise) if self.slope > max(rise, 0.0) else NEVER

    def window(self, target: Piece, men_shade: bool) -> Window:
        """Without `men_shade`, the target's comrades hide nothing: they would only be shot first."""
        gun, shell = self.gun, self.state.book.shell_radius
        distance = max(length(target.x - gun.x, target.y - gun.y), 1.0)
        window = Window(target, distance, (target.x - gun.x) / distance, (target.y - gun.y) / distance)
        radius, feet = target.radius + shell, float(target.surface.height)
        window.half_width = radius / distance
        window.side_scatter = self.side_scatter
        skip = self.skip * distance
        window.low = self._lift(distance - radius - skip, feet if self.lobs else 0.0)
        window.high = self._lift(distance + radius * 0.8, feet + target.kind.height + shell)
        window.high = min(window.high, self.most_lift)
        stretch = self.reach_scatter * distance
        window.lift_scatter = stretch if self.lobs else length(self.tilt_scatter, stretch * self.droop)
        self._raise_over_buildings(window)
        if window.low < window.high:
            self._raise_over_pieces(window, men_shade)
        return window

    def _raise_over_buildings(self, window: Window) -> None:
        gun, book = self.gun, self.state.book
        for obstacle in book.table.obstacles:
            enter, leave, _ = obstacle.rect.span(gun.x, gun.y, window.east, window.south)
            if enter < leave and leave > 0 and enter < window.distance:
                top = float(obstacle.height) + book.shell_radius
                if obstacle is not gun.surface:
                    top += float(obstacle.parapet)
                    window.low = max(window.low, self._lift(enter, top))
                if leave < window.distance:
                    window.low = max(window.low, self._lift(leave, top))

    def _raise_over_pieces(self, window: Window, men_shade: bool) -> None:
        gun, target, shell = self.gun, window.target, self.state.book.shell_radius
        for piece in self.state.pieces:
            dx, dy = piece.x - gun.x, piece.y - gun.y
            aside, along = abs(dx * window.south - dy * window.east), dx * window.east + dy * window.south
            beam, radius = along * window.half_width, piece.radius + shell
            if aside >= radius + beam or along <= 0 or along >= window.distance or piece is target:
                continue
            if not piece.on_table or (not men_shade and piece.side == target.side and piece.is_fighter()):
                continue
            top = self._lift(along, float(piece.surface.height) + piece.kind.height + shell)
            shade = min(radius + beam - aside, 2 * radius) / (2 * beam)
            if shade >= 1:
                window.low = max(window.low, top)
            elif shade > window.shade and top > window.low:
                window.shade, window.shade_top = shade, top

    def shot(self, window: Window, aside: float, lift: float) -> Fire:
        gun, distance = self.gun, window.distance
        if self.lobs:
            rise = distance * self.slope * (1 - distance / max(lift, 1.0))
        else:
            rise = distance * (lift - self.droop * distance)
        x = gun.x + distance * (window.east - aside * window.south)
        y = gun.y + distance * (window.south + aside * window.east)
        return aim_at_point(self.state, gun, x, y, self.muzzle + rise)
