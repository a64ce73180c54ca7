"""Writing a position into an observation, cell after cell. Every value is from -1 to 1."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from soldatiki.encoding.layout import Layout, Table

# The columns that depend on the chosen piece, at the start of each piece's row.
_CHOSEN: Final = 0
_DX: Final = 1
_DY: Final = 2
_X: Final = 3
# An offset is divided by its length plus this many hexes or steps: near pieces stay distinct and far ones in bounds.
_NEAR: Final = 4.0


@final
class Sheet:
    """`width` and `depth` are those of the field, in hexes or steps. With `sign` -1 it is seen from the far edge."""

    def __init__(self, layout: Layout, width: float, depth: float, sign: float) -> None:
        self.layout = layout
        self.values = layout.blank[:]
        self.cursor: i64 = 0
        self.half_width = width / 2
        self.half_depth = depth / 2
        self.sign = sign
        self.xs = vec[float](capacity=layout.pieces.rows)
        self.ys = vec[float](capacity=layout.pieces.rows)
        self.placed = vec[i64](capacity=layout.pieces.rows)
        self.foes = vec[i64](capacity=layout.pieces.rows)

    def seek(self, table: Table, row: i64) -> None:
        self.cursor = table.row_start(row)

    def put(self, value: float) -> None:
        self.values[self.cursor] = value
        self.cursor += 1

    def flag(self, holds: bool) -> None:
        if holds:
            self.values[self.cursor] = 1.0
        self.cursor += 1

    def share(self, count: i64, most: i64) -> None:
        self.put(1.0 if count > most else -1.0 if count < -most else float(count) / float(most or 1))

    def one_of(self, index: i64, size: i64) -> None:
        """A negative index leaves all the cells at zero."""
        if index >= 0:
            self.values[self.cursor + index] = 1.0
        self.cursor += size

    def point(self, x: float, y: float) -> None:
        self.put(self.sign * (x / self.half_width - 1))
        self.put(self.sign * (y / self.half_depth - 1))

    def begin_piece(self, row: i64, x: float, y: float, is_foe: bool) -> None:
        self.cursor = self.layout.pieces.row_start(row) + _X
        self.point(x, y)
        self.placed = append(self.placed, row)
        self.xs = append(self.xs, x)
        self.ys = append(self.ys, y)
        self.foes = append(self.foes, 1 if is_foe else 0)

    def begin_absent_piece(self, row: i64) -> None:
        self.cursor = self.layout.pieces.row_start(row) + _X + 2

    def focused(self, chosen: list[int]) -> vec[float]:
        """A copy with the chosen rows marked, offsets from the first of them, and it and its nearest foe in `focus`."""
        values, pieces = self.values[:], self.layout.pieces
        for row in chosen:
            values[pieces.row_start(row) + _CHOSEN] = 1.0
        if chosen:
            for index in range(len(self.placed)):
                if self.placed[index] == chosen[0]:
                    self._measure_from(values, self.xs[index], self.ys[index])
            self._copy_to_focus(values, chosen[0], 0)
        return values

    def _measure_from(self, values: vec[float], x: float, y: float) -> None:
        pieces, placed, xs, ys = self.layout.pieces, self.placed, self.xs, self.ys
        nearest: i64 = -1
        least = 0.0
        for index in range(len(placed)):
            dx, dy = xs[index] - x, ys[index] - y
            distance = math.sqrt(dx * dx + dy * dy)
            start, scale = pieces.row_start(placed[index]), self.sign / (distance + _NEAR)
            values[start + _DX] = dx * scale
            values[start + _DY] = dy * scale
            if self.foes[index] and (nearest < 0 or distance < least):
                nearest, least = placed[index], distance
        if nearest >= 0:
            self._copy_to_focus(values, nearest, 1)

    def _copy_to_focus(self, values: vec[float], row: i64, focus_row: i64) -> None:
        source, target = self.layout.pieces.row_start(row), self.layout.focus.row_start(focus_row)
        for column in range(self.layout.pieces.width):
            values[target + column] = values[source + column]
