"""What a seat can do. Units are named by id in battle, and by kind before it."""

from typing import Annotated

from msgspec import Meta

from soldatiki.core.data import Action, Data
from soldatiki.games.wargame.scenario import Hex

Number = Annotated[int, Meta(ge=0, le=1_000_000)]


class Goods(Data, frozen=True):
    units: dict[str, Number] = {}
    points: Number = 0


class Placement(Data, frozen=True):
    """`unit` is a kind, or `chariot+archer` for a rider aboard. With no `tail`, it points to the rear."""

    unit: str
    at: Hex
    tail: Hex | None = None


class Buy(Action, frozen=True):
    unit: str
    count: Number = 1


class Pass(Action, frozen=True):
    """Stop buying, for good."""


class Offer(Action, frozen=True):
    to: Number
    give: Goods
    take: Goods


class Withdraw(Action, frozen=True):
    """Take back one's own offer."""


class Accept(Action, frozen=True):
    """Repeats the terms, so that nobody accepts an offer that was changed a moment ago."""

    seller: Number
    give: Goods
    take: Goods


class Decline(Action, frozen=True):
    seller: Number


class JoinSide(Action, frozen=True):
    side: Number


class Arrange(Action, frozen=True):
    """Take the units on the `lift` hexes off the board, then `place` units."""

    place: tuple[Placement, ...] = ()
    lift: tuple[Hex, ...] = ()


class Ready(Action, frozen=True):
    """Finish deploying."""


class Move(Action, frozen=True):
    """Go by a shortest path. A two-hex unit may say where its tail ends."""

    unit: Number
    to: Hex
    tail: Hex | None = None


class MoveGroup(Action, frozen=True):
    """Several moves, in order, that are allowed, refused and undone as one."""

    moves: tuple[Move, ...]


class Battle(Action, frozen=True):
    target: Number
    attackers: tuple[Number, ...]


class FinishOff(Action, frozen=True):
    unit: Number
    target: Number


class Shoot(Action, frozen=True):
    unit: Number
    target: Number


class Fire(Action, frozen=True):
    unit: Number
    at: Hex


class Mount(Action, frozen=True):
    unit: Number
    chariot: Number


class Dismount(Action, frozen=True):
    unit: Number
    to: Hex


class EndTurn(Action, frozen=True):
    pass


class Resign(Action, frozen=True):
    """Allowed at any moment, in or out of turn."""


AnyAction = (
    Buy | Pass | Offer | Withdraw | Accept | Decline | JoinSide | Arrange | Ready
    | Move | MoveGroup | Battle | FinishOff | Shoot | Fire | Mount | Dismount | EndTurn | Resign
)  # fmt: skip
