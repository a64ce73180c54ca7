"""Hex geometry (W1, W2).

Inside the engine a hex is a *cell*: an index into a skewed array with a border, so that each neighbour is a fixed
offset away and no step needs an edge test.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from soldatiki.games.wargame.scenario import Hex

NOWHERE: Final = 0
EMPTY: Final = -1
OFF_BOARD: Final = -2

# Directions run clockwise from east, as a cannon's scatter die does (W31).
DIRECTIONS: Final = 6
SOUTH_WEST: Final = 2
NORTH_EAST: Final = 5


@final
class Grid:
    def __init__(self, columns: i64, rows: i64) -> None:
        self.columns = columns
        self.rows = rows
        stride = columns + 3
        self.stride = stride
        self.size = (rows + 2) * stride + 2
        self.offsets = vec[i64]([1, stride, stride - 1, -1, -stride, 1 - stride])
        self.blank = vec[i16]([OFF_BOARD] * self.size)
        self.zeros = bytes(self.size)
        self.axis = vec[i32]([0] * self.size)
        self.row = vec[i32]([0] * self.size)
        self.hexes: list[Hex] = [(0, 0)] * self.size
        # The same list. Compiled code hands on an `Any` as it is, where it would unpack a `Hex` and build it anew.
        self.shared_hexes: list[Any] = self.hexes
        for row in range(-1, rows + 1):
            for column in range(-1, columns + 1):
                cell = self._index(column, row)
                self.axis[cell] = i32(column - (row >> 1))
                self.row[cell] = i32(row)
                self.hexes[cell] = (column, row)
                if 0 <= column < columns and 0 <= row < rows:
                    self.blank[cell] = EMPTY

    def _index(self, column: i64, row: i64) -> i64:
        return (row + 1) * self.stride + column - (row >> 1) + 1

    def cell(self, at: Hex) -> i64:
        """NOWHERE, which is off the board, for any hex that is."""
        column, row = at
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return self._index(column, row)
        return NOWHERE

    def clamped_cell(self, column: int, row: int) -> i64:
        return self._index(max(0, min(column, self.columns - 1)), max(0, min(row, self.rows - 1)))

    def distance(self, a: i64, b: i64) -> i64:
        across = i64(self.axis[a] - self.axis[b])
        down = i64(self.row[a] - self.row[b])
        return (_magnitude(across) + _magnitude(down) + _magnitude(across + down)) >> 1

    def straight_distance_squared(self, a: i64, b: i64) -> i64:
        """As the crow flies: it chooses the natural-looking one among paths of equal length."""
        across = i64(self.axis[a] - self.axis[b])
        down = i64(self.row[a] - self.row[b])
        return across * across + across * down + down * down

    def span(self, centre: i64, radius: i64, row: i64) -> tuple[i64, i64]:
        """The first cell of this row within `radius` of `centre`, and the one after the last."""
        down, middle = row - i64(self.row[centre]), i64(self.axis[centre]) + (row >> 1)
        first = max(middle - radius - min(down, i64(0)), i64(0))
        last = min(middle + radius - max(down, i64(0)), self.columns - 1)
        return self._index(first, row), self._index(last, row) + 1

    def rows_within(self, centre: i64, radius: i64) -> tuple[i64, i64]:
        row = i64(self.row[centre])
        return max(row - radius, i64(0)), min(row + radius + 1, self.rows)

    def within(self, centre: i64, radius: i64) -> list[int]:
        cells: list[int] = []
        top, bottom = self.rows_within(centre, radius)
        for row in range(top, bottom):
            first, end = self.span(centre, radius, row)
            for cell in range(first, end):
                cells.append(cell)
        return cells


def _magnitude(number: i64) -> i64:
    return -number if number < 0 else number
