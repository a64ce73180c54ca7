"""A shell's flight, bounces and roll (F27), followed from one contact to the next in closed form."""

import math
from typing import Final, final

from mypy_extensions import i64

from soldatiki.games.fantasy.events import Leg, Spot
from soldatiki.games.fantasy.geometry import NEVER, circle_span, direction, length, whole
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State
from soldatiki.games.fantasy.table import Solid

MOST_LEGS: Final = 100  # a shell still rattling in a corner after this many contacts has stopped
HAIR: Final = 1e-6

# What ends a leg.
STOPS: Final = 0
LANDS: Final = 1
GLANCES: Final = 2
ROLLS_OFF: Final = 3


@final
class Shell:
    """`hit` lists the pieces struck hard enough, and `toppled` those of them that fell."""

    def __init__(self, state: State, gun: Piece, bearing: float, elevation: float, speed: float) -> None:
        self.state = state
        self.book = state.book
        self.gun = gun
        self.x = gun.x
        self.y = gun.y
        self.z = float(gun.surface.height) + state.book.muzzle_height
        east, south = direction(bearing)
        level, up = direction(elevation)
        self.vx = speed * level * east
        self.vy = speed * level * south
        self.vz = speed * up
        self.is_rolling = False
        self.has_stopped = False
        self.path: list[Leg] = []
        self.hit: list[Piece] = []
        self.toppled: list[Piece] = []
        # The next contact. While rolling, `time` is the distance to it divided by the present speed.
        self.time = 0.0
        self.ending: i64 = STOPS
        self.piece: Piece | None = None
        self.normal_x = 0.0
        self.normal_y = 0.0
        self.top = 0.0

    def spot(self) -> Spot:
        return whole(self.x), whole(self.y), whole(self.z)

    def follow(self) -> None:
        while not self.has_stopped and len(self.path) < MOST_LEGS:
            self.next_leg()

    def next_leg(self) -> None:
        self._find_contact()
        seconds = self._roll() if self.is_rolling else self._fly()
        bulge = 0.0 if self.is_rolling else self.book.gravity * seconds * seconds / 8
        piece = self.piece
        self.path.append(Leg(self.spot(), whole(seconds * 1000), whole(bulge), None if piece is None else piece.id))
        if piece is not None:
            self._strike(piece)
        if self.ending == LANDS:
            self._bounce_up()
        elif self.ending == GLANCES:
            self._bounce_aside()
        elif self.ending == ROLLS_OFF:
            self.is_rolling = False
        else:
            self.has_stopped = True

    def _expect(self, time: float, ending: i64, piece: Piece | None) -> bool:
        is_first = time < self.time
        if is_first:
            self.time, self.ending, self.piece = max(time, 0.0), ending, piece
        return is_first

    def _find_contact(self) -> None:
        book = self.book
        self.time = NEVER
        self._expect(book.table.ground.rect.span(self.x, self.y, self.vx, self.vy)[1], STOPS, None)
        if self.is_rolling:
            self._expect(length(self.vx, self.vy) / (2 * book.rolling_drag), STOPS, None)
        elif self._expect(self._falls_to(book.shell_radius), LANDS, None):
            self.top = book.shell_radius
        # How far what it rolls on reaches. The ground is everywhere, and abutting tops carry it on.
        carried = NEVER if not self.is_rolling or self.z <= book.shell_radius else 0.0
        x, y, vx, vy = self.x, self.y, self.vx, self.vy
        speed, margin = length(vx, vy), book.shell_radius + 1
        for solid in book.table.solids:
            is_in_line = abs((solid.x - x) * vy - (solid.y - y) * vx) <= solid.radius * speed
            if is_in_line and solid.parapet_of is not self.gun.surface:
                carried = max(carried, self._meet_solid(solid))
        for piece in self.state.pieces:
            is_in_line = abs((piece.x - x) * vy - (piece.y - y) * vx) <= (piece.radius + margin) * speed
            if is_in_line and piece.on_table and piece is not self.gun:
                carried = max(carried, self._meet_piece(piece))
        self._expect(carried + HAIR, ROLLS_OFF, None)

    def _meet_solid(self, solid: Solid) -> float:
        enter, leave, through_x = solid.rect.span(self.x, self.y, self.vx, self.vy)
        if self._meets_side(enter, leave, 0.0, solid.top, None):
            self.normal_x = (-1.0 if self.vx > 0 else 1.0) if through_x else 0.0
            self.normal_y = 0.0 if through_x else (-1.0 if self.vy > 0 else 1.0)
        return self._carries(enter, leave, solid.top)

    def _meet_piece(self, piece: Piece) -> float:
        radius = piece.radius + self.book.shell_radius
        enter, leave = circle_span(self.x - piece.x, self.y - piece.y, self.vx, self.vy, radius)
        base = float(piece.surface.height)
        top = base + piece.kind.height + self.book.shell_radius
        if self._meets_side(enter, leave, base, top, piece):
            self.normal_x = (self.x + self.vx * enter - piece.x) / radius
            self.normal_y = (self.y + self.vy * enter - piece.y) / radius
        return self._carries(enter, leave, top)

    def _meets_side(self, enter: float, leave: float, base: float, top: float, piece: Piece | None) -> bool:
        """Notes a contact with an upright body, on its side or its top. Returns whether it was the side."""
        if enter >= leave or leave <= 0 or enter >= self.time:
            return False
        height = self._height_at(max(enter, 0.0))
        if height < top - HAIR:
            return enter > -HAIR * HAIR and height >= base and self._expect(enter, GLANCES, piece)
        if not self.is_rolling:
            lands = self._falls_to(top)
            if lands <= leave and self._expect(lands, LANDS, piece):
                self.top = top
        return False

    def _carries(self, enter: float, leave: float, top: float) -> float:
        return leave if enter <= HAIR and leave > 0 and abs(self.z - top) < HAIR else 0.0

    def _height_at(self, time: float) -> float:
        return self.z if self.is_rolling else self.z + (self.vz - self.book.gravity * time / 2) * time

    def _falls_to(self, height: float) -> float:
        spread = self.vz * self.vz + 2 * self.book.gravity * (self.z - height)
        return (self.vz + math.sqrt(max(spread, 0.0))) / self.book.gravity

    def _fly(self) -> float:
        self.z = self.top if self.ending == LANDS else self._height_at(self.time)
        self.x += self.vx * self.time
        self.y += self.vy * self.time
        self.vz -= self.book.gravity * self.time
        return self.time

    def _roll(self) -> float:
        speed, drag = length(self.vx, self.vy), self.book.rolling_drag
        self.x += self.vx * self.time
        self.y += self.vy * self.time
        slower = math.sqrt(max(speed * speed - 2 * drag * speed * self.time, 0.0))
        if speed > 0:
            self.vx *= slower / speed
            self.vy *= slower / speed
        return (speed - slower) / drag

    def _strike(self, piece: Piece) -> None:
        if length(length(self.vx, self.vy), self.vz) < self.book.least_hit_speed:
            return
        if piece not in self.hit:
            self.hit.append(piece)
        if self.ending == GLANCES and piece not in self.toppled:  # a blow straight down has no turning effect
            height = self.z - float(piece.surface.height)
            # Above the head the shell clips the rim, and the contact normal tilts upward.
            up = max(height - piece.kind.height, 0.0) / self.book.shell_radius
            level = math.sqrt(max(1 - up * up, 0.0))
            into = -(self.vx * self.normal_x + self.vy * self.normal_y) * level - self.vz * up
            if self.gun.weapon().shell_mass * into * level * min(height, piece.kind.height) >= piece.kind.topples_at:
                self.toppled.append(piece)

    def _bounce_up(self) -> None:
        book = self.book
        self.vz *= -(book.table_rebound if self.z <= book.shell_radius else book.other_rebound)
        self.vx *= book.sideways_kept
        self.vy *= book.sideways_kept
        if self.vz < book.rolls_below:
            self.vz = 0.0
            self.is_rolling = True

    def _bounce_aside(self) -> None:
        kept = self.book.sideways_kept
        into = self.vx * self.normal_x + self.vy * self.normal_y
        self.vx = kept * (self.vx - into * self.normal_x) - self.book.other_rebound * into * self.normal_x
        self.vy = kept * (self.vy - into * self.normal_y) - self.book.other_rebound * into * self.normal_y
        self.vz *= kept
        # A hair clear of the surface, so that rounding cannot leave it inside.
        self.x += self.normal_x * HAIR
        self.y += self.normal_y * HAIR


def aimed(state: State, gun: Piece, bearing: float, setting: float) -> Shell:
    """The shell as the player set it, with no scatter."""
    weapon = gun.weapon()
    return Shell(
        state, gun, bearing, weapon.elevation if weapon.lobs else setting, setting if weapon.lobs else weapon.speed
    )
