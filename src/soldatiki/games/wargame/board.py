"""Who stands where, and whose zones of control cover each hex (W2, W14)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.grid import EMPTY, Grid
from soldatiki.games.wargame.unit import Unit

# A cell's `control` holds, for each side, how many of its six neighbours that side's standing units fill.
_BITS_A_SIDE: Final = 3
_ONE_SIDE: Final = 7


@final
class Board:
    """`units` are those on the board, in id order. Lift a unit before changing its place, kind or stun."""

    def __init__(self, grid: Grid, occupant: vec[i16], control: vec[i32]) -> None:
        self.grid = grid
        self.occupant = occupant
        self.control = control
        self.units: list[Unit] = []
        self.by_id: list[Unit | None] = []
        self.changes: i64 = 0

    def copy(self) -> "Board":
        twin = Board(self.grid, self.occupant[:], self.control[:])
        twin.units = [unit.copy() for unit in self.units]
        twin.by_id = self.by_id.copy()
        for unit in twin.units:
            twin.by_id[unit.id] = unit
        return twin

    def reserve_ids(self, count: i64) -> i64:
        first = len(self.by_id)
        for _ in range(count):
            self.by_id.append(None)
        return first

    def add(self, unit: Unit) -> None:
        index = len(self.units)
        while index > 0 and self.units[index - 1].id > unit.id:
            index -= 1
        self.units.insert(index, unit)
        self.by_id[unit.id] = unit
        self.put(unit)

    def remove(self, unit: Unit) -> None:
        self.lift(unit)
        self.units.remove(unit)
        self.by_id[unit.id] = None

    def put(self, unit: Unit) -> None:
        self._mark(unit, unit.id, 1)

    def lift(self, unit: Unit) -> None:
        self._mark(unit, EMPTY, -1)

    def _mark(self, unit: Unit, occupant: i64, sign: i64) -> None:
        self.changes += 1
        self.occupant[unit.head] = i16(occupant)
        self.occupant[unit.tail] = i16(occupant)
        if unit.is_standing():
            change = i32(sign << (unit.side * _BITS_A_SIDE))
            control, head, tail = self.control, unit.head, unit.tail
            for offset in self.grid.offsets:
                control[head + offset] += change
                if tail != head:
                    control[tail + offset] += change

    def set_stunned(self, unit: Unit, stunned: bool) -> None:
        self.lift(unit)
        unit.stunned = stunned
        self.put(unit)

    def unit(self, unit_id: int) -> Unit:
        found = self.by_id[unit_id] if 0 <= unit_id < len(self.by_id) else None
        if found is None:
            raise refusals.NO_SUCH_UNIT.refusal()
        return found

    def at(self, cell: i64) -> Unit | None:
        occupant = i64(self.occupant[cell])
        return self.by_id[occupant] if occupant >= 0 else None

    def is_free(self, cell: i64) -> bool:
        return self.occupant[cell] == EMPTY

    def is_hostile(self, cell: i64, side: i64) -> bool:
        """Whether the hex is in the zone of control of one of this side's enemies."""
        return i64(self.control[cell]) & ~(_ONE_SIDE << (side * _BITS_A_SIDE)) != 0

    def friends_around(self, cell: i64, side: i64) -> i64:
        """How many of the six hexes around are filled by this side's standing units."""
        return (i64(self.control[cell]) >> (side * _BITS_A_SIDE)) & _ONE_SIDE

    def is_engaged(self, unit: Unit) -> bool:
        return unit.is_standing() and (self.is_hostile(unit.head, unit.side) or self.is_hostile(unit.tail, unit.side))

    def distance_to(self, cell: i64, unit: Unit) -> i64:
        to_head = self.grid.distance(cell, unit.head)
        return to_head if unit.tail == unit.head else min(to_head, self.grid.distance(cell, unit.tail))

    def distance(self, a: Unit, b: Unit) -> i64:
        from_head = self.distance_to(a.head, b)
        return from_head if a.tail == a.head else min(from_head, self.distance_to(a.tail, b))

    def touching(self, unit: Unit) -> list[Unit]:
        found: list[Unit] = []
        self._add_neighbours(unit, unit.head, found)
        if unit.tail != unit.head:
            self._add_neighbours(unit, unit.tail, found)
        return found

    def _add_neighbours(self, unit: Unit, cell: i64, found: list[Unit]) -> None:
        occupant = self.occupant
        for offset in self.grid.offsets:
            if occupant[cell + offset] >= 0:
                other = self.at(cell + offset)
                if other is not None and other is not unit and other not in found:
                    found.append(other)

    def enemies_near(self, unit: Unit, radius: i64) -> list[Unit]:
        """In id order, at least those within `radius` of the unit. It looks through units or hexes, the fewer."""
        radius += unit.kind.hexes - 1
        head, side = unit.head, unit.side
        if len(self.units) < radius * radius * 2:
            cells = (radius + 1) * self.grid.stride  # no step changes a cell's number by more than a stride
            return [other for other in self.units if other.side != side and -cells <= other.head - head <= cells]
        ids: list[int] = []
        occupant = self.occupant
        top, bottom = self.grid.rows_within(head, radius)
        for row in range(top, bottom):
            first, end = self.grid.span(head, radius, row)
            for cell in range(first, end):
                if occupant[cell] >= 0:
                    other = self.by_id[i64(occupant[cell])]
                    if other is not None and other.side != side:
                        ids.append(other.id)
        return [self.unit(unit_id) for unit_id in sorted(set(ids))] if ids else []

    def free_around(self, unit: Unit) -> list[int]:
        cells: list[int] = []
        for end in (unit.head, unit.tail):
            for offset in self.grid.offsets:
                if self.is_free(end + offset) and end + offset not in cells:
                    cells.append(end + offset)
        return cells


def empty_board(grid: Grid) -> Board:
    return Board(grid, grid.blank[:], vec[i32]([0] * grid.size))
