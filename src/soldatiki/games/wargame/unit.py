"""One unit on the board."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.events import Who
from soldatiki.games.wargame.kinds import Kind

NO_UNIT: Final = -1


@final
class Unit:
    """A one-hex unit's `tail` equals its `head`. A rider keeps his id, and remembers his chariot's."""

    def __init__(self, unit_id: i64, kind: Kind, seat: i64, side: i64, head: i64, tail: i64) -> None:
        self.id = unit_id
        self.kind = kind
        self.seat = seat
        self.side = side
        self.head = head
        self.tail = tail
        self.moves_left: i64 = 0
        self.driven: i64 = 0
        self.reload: i64 = 0
        self.chariot_id: i64 = NO_UNIT
        self.effort = Effort.FRESH
        self.stunned = False
        self.has_shot = False

    def copy(self) -> "Unit":
        twin = Unit(self.id, self.kind, self.seat, self.side, self.head, self.tail)
        twin.moves_left = self.moves_left
        twin.driven = self.driven
        twin.reload = self.reload
        twin.chariot_id = self.chariot_id
        twin.effort = self.effort
        twin.stunned = self.stunned
        twin.has_shot = self.has_shot
        return twin

    def condition(self) -> tuple[i64, i64, i64, i64, i64]:
        """All that can change about it, two numbers to a word."""
        effort: i64 = 0 if self.effort is Effort.FRESH else 1 if self.effort is Effort.FOUGHT else 2
        return (
            (self.kind.index << 32) + self.seat,
            (self.head << 32) + self.tail,
            (self.moves_left << 32) + self.driven,
            (self.reload << 32) + self.chariot_id,
            (effort << 32) + (2 if self.stunned else 0) + (1 if self.has_shot else 0),
        )

    def is_standing(self) -> bool:
        """W24, W34: only a standing unit controls the hexes around it."""
        return self.kind.fights and not self.stunned

    def who(self) -> Who:
        return Who(self.id, self.kind.id, self.seat)
