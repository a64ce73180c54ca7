"""One unit on the board."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.events import Who
from soldatiki.games.wargame.kinds import Kind

NO_UNIT: Final = -1

Condition = tuple[i64, i64, i64, i64, i64, i64, i64, i64, bool, bool, bool, bool]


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

    def condition(self) -> Condition:
        """All that can change about it, as plain numbers, which compiled code compares at next to no cost."""
        return (
            self.kind.index, self.seat, self.head, self.tail, self.moves_left, self.driven, self.reload,
            self.chariot_id, self.effort is Effort.FRESH, self.effort is Effort.FOUGHT, self.stunned, self.has_shot,
        )  # fmt: skip

    def is_standing(self) -> bool:
        """W24, W34: only a standing unit controls the hexes around it."""
        return self.kind.fights and not self.stunned

    def who(self) -> Who:
        return Who(self.id, self.kind.id, self.seat)
