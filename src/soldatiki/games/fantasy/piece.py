"""One warrior or gun."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.events import Spot
from soldatiki.games.fantasy.geometry import length
from soldatiki.games.fantasy.rulebook import Kind, Weapon
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.table import Surface

NOBODY: Final = -1


@final
class Piece:
    """`x` and `y` are whole millimetres. A gun's `seat` is its holder, and its `damage` the phases it will miss."""

    def __init__(self, piece_id: i64, kind: Kind, seat: i64, side: i64, surface: Surface) -> None:
        self.id = piece_id
        self.kind = kind
        self.is_gun = kind.weapon is not None
        self.radius = kind.radius
        self.seat = seat
        self.side = side
        self.surface = surface
        self.x = 0.0
        self.y = 0.0
        self.status = Status.RETURNING
        self.on_table = False
        self.captor: i64 = NOBODY
        self.serves: i64 = NOBODY
        self.shells: i64 = 0
        self.damage: i64 = 0
        self.respite = False

    def copy(self) -> "Piece":
        twin = Piece(self.id, self.kind, self.seat, self.side, self.surface)
        twin.x = self.x
        twin.y = self.y
        twin.status = self.status
        twin.on_table = self.on_table
        twin.captor = self.captor
        twin.serves = self.serves
        twin.shells = self.shells
        twin.damage = self.damage
        twin.respite = self.respite
        return twin

    def become(self, status: Status) -> None:
        self.status = status
        self.on_table = status is Status.FIELD or status is Status.SERVING
        if status is not Status.SERVING:
            self.serves = NOBODY
            if status is not Status.PRISONER:
                self.captor = NOBODY

    def stand(self, surface: Surface, x: float, y: float) -> None:
        self.surface = surface
        self.x = x
        self.y = y

    def is_fighter(self) -> bool:
        """A free warrior on the field."""
        return self.on_table and not self.is_gun and self.captor == NOBODY

    def weapon(self) -> Weapon:
        weapon = self.kind.weapon
        assert weapon is not None
        return weapon

    def gap(self, other: "Piece") -> float:
        """Between their edges, seen from above."""
        return length(self.x - other.x, self.y - other.y) - self.radius - other.radius

    def point(self) -> Point:
        return int(self.x), int(self.y)

    def spot(self) -> Spot:
        return int(self.x), int(self.y), self.surface.height


def in_order(pieces: list[Piece]) -> list[Piece]:
    return sorted(pieces, key=lambda piece: piece.id)
