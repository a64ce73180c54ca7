"""Finds the pieces near a point without looking at them all, so that a large game costs little more an action."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.games.fantasy.piece import NOBODY, Piece

CELL_MM: Final = 250.0
SIDE: Final = 32  # cells; a wider table wraps round, which only adds pieces to an answer
_EMPTY: Final = vec[i64]([NOBODY] * (SIDE * SIDE))


def _line(position: float) -> i64:
    return i64(max(position, 0.0) / CELL_MM)


def _cell(piece: Piece) -> i64:
    return _line(piece.x) % SIDE * SIDE + _line(piece.y) % SIDE


@final
class Grid:
    """Each cell is a chain of piece ids, on the table or not. `widest` is the greatest radius among them."""

    def __init__(self, first: vec[i64], following: vec[i64], widest: float) -> None:
        self.first = first
        self.following = following
        self.widest = widest

    def copy(self) -> "Grid":
        return Grid(self.first[:], self.following[:], self.widest)

    def add(self, piece: Piece) -> None:
        cell = _cell(piece)
        self.following[piece.id] = self.first[cell]
        self.first[cell] = piece.id

    def remove(self, piece: Piece) -> None:
        cell = _cell(piece)
        before = self.first[cell]
        if before == piece.id:
            self.first[cell] = self.following[piece.id]
            return
        while self.following[before] != piece.id:
            before = self.following[before]
        self.following[before] = self.following[piece.id]

    def near(self, pieces: list[Piece], x: float, y: float, reach: float) -> list[Piece]:
        out = reach + self.widest
        left, top = _line(x - out), _line(y - out)
        right, bottom = min(_line(x + out), left + SIDE - 1), min(_line(y + out), top + SIDE - 1)
        found: list[Piece] = []
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                number = self.first[column % SIDE * SIDE + row % SIDE]
                while number != NOBODY:
                    piece = pieces[number]
                    if abs(piece.x - x) <= reach + piece.radius and abs(piece.y - y) <= reach + piece.radius:
                        found.append(piece)
                    number = self.following[number]
        return found


def grid_of(pieces: list[Piece]) -> Grid:
    grid = Grid(_EMPTY[:], vec[i64]([NOBODY] * len(pieces)), max([piece.radius for piece in pieces]))
    for piece in pieces:
        grid.add(piece)
    return grid
