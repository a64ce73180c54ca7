"""Points of the table as two choices: a bearing and a length from a piece, or an x and a y in its zone."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.encoding.fantasy.lens import A_STEP, LENGTHS, Lens
from soldatiki.encoding.layout import Block
from soldatiki.encoding.menus import Branch, Menu
from soldatiki.games.fantasy import magic, manoeuvre, spots
from soldatiki.games.fantasy.actions import Deploy, Fly, Move, Place, Step
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point


class Points:
    """Where one piece might go. The engine says which of them are legal."""

    def __init__(self, lens: Lens, piece: Piece, first: Block, second: Block) -> None:
        self.lens = lens
        self.piece = piece
        self.first = first
        self.second = second

    def is_legal(self, first: i64, second: i64) -> bool:
        raise NotImplementedError

    def action(self, first: i64, second: i64) -> Action:
        raise NotImplementedError

    def _leads_on(self, first: i64) -> bool:
        for second in range(self.second.size):
            if self.is_legal(first, second):
                return True
        return False

    def exist(self) -> bool:
        for first in range(self.first.size):
            if self._leads_on(first):
                return True
        return False

    def branch(self) -> Branch:
        firsts: list[int] = [first for first in range(self.first.size) if self._leads_on(first)]
        return Branch(self.first, firsts, lambda index: self._seconds(firsts[index]))

    def _seconds(self, first: i64) -> Menu:
        seconds: list[int] = [second for second in range(self.second.size) if self.is_legal(first, second)]
        return [Branch(self.second, seconds, lambda index: self.action(first, seconds[index]))]


@final
class Steps(Points):
    def __init__(self, lens: Lens, piece: Piece) -> None:
        super().__init__(lens, piece, lens.layout.bearing, lens.layout.length)

    def _point(self, bearing: i64, length: i64) -> Point:
        return self.lens.toward(self.piece, bearing, self.lens.state.book.step * float(length + 1) / A_STEP)

    def is_legal(self, first: i64, second: i64) -> bool:
        state, (x, y) = self.lens.state, self._point(first, second)
        return manoeuvre.why_not_step(state, self.piece, float(x), float(y), state.steps_left) is None

    def action(self, first: i64, second: i64) -> Action:
        return Move((Step(self.piece.id, self._point(first, second)),))


@final
class Flights(Points):
    def __init__(self, lens: Lens, piece: Piece) -> None:
        super().__init__(lens, piece, lens.layout.bearing, lens.layout.length)

    def _point(self, bearing: i64, length: i64) -> Point:
        return self.lens.toward(self.piece, bearing, magic.flight_range(self.lens.state) * float(length + 1) / LENGTHS)

    def is_legal(self, first: i64, second: i64) -> bool:
        state = self.lens.state
        return spots.has_room(state, self.piece, self._point(first, second), state.book.table.ground.rect)

    def action(self, first: i64, second: i64) -> Action:
        return Fly(self.piece.id, self._point(first, second))


@final
class ZoneSpots(Points):
    """For a piece being deployed, or a warrior who is coming back to the table."""

    def __init__(self, lens: Lens, piece: Piece) -> None:
        super().__init__(lens, piece, lens.layout.x, lens.layout.y)

    def is_legal(self, first: i64, second: i64) -> bool:
        state, piece = self.lens.state, self.piece
        return spots.has_room(state, piece, self.lens.in_zone(piece, first, second), state.book.table.zones[piece.side])

    def action(self, first: i64, second: i64) -> Action:
        at = self.lens.in_zone(self.piece, first, second)
        return Deploy((Step(self.piece.id, at),)) if self.piece.on_table else Place(at)
