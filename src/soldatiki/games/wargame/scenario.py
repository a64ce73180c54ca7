"""The shape and limits of a scenario."""

from typing import Annotated, Literal

from msgspec import Meta

from soldatiki.core.data import Data, Titled
from soldatiki.core.faults import Fault
from soldatiki.core.settings import Keyword

MAX_SIDES = 6
MAX_PLAYERS = 8
MAX_UNITS = 4000

Coordinate = Annotated[int, Meta(ge=-1000, le=1000)]
Hex = tuple[Coordinate, Coordinate]


class Rank(Data, frozen=True):
    """`count` units of one kind, from `at` eastward. Tails point to the army's own edge."""

    unit: Keyword
    at: Hex
    count: Annotated[int, Meta(ge=1, le=300)] = 1


class Area(Data, frozen=True):
    """The hexes from the corner `start` to the corner `end`, both included."""

    start: Hex
    end: Hex


class ReadyArmy(Data, frozen=True):
    """`ranks` stand where they are put. `units` are counts by kind, laid out in the zone in this `formation`."""

    ranks: tuple[Rank, ...] = ()
    units: dict[str, Annotated[int, Meta(ge=0, le=MAX_UNITS)]] = {}
    formation: Literal["line", "wings", "wedge", "block"] = "line"


class Scenario(Titled, frozen=True):
    """With `armies`, one a seat, there is no purchase; and if they are `placed`, no deployment.

    `zones`, one a side, replace those that `depth` gives.
    """

    sides: tuple[Annotated[int, Meta(ge=1)], ...] = (1, 1)
    budget: Annotated[int, Meta(ge=1, le=100_000)] = 400
    depth: Annotated[int, Meta(ge=2)] = 10
    teams: Literal["before", "after"] = "before"
    teams_by: Literal["choice", "die"] = "choice"
    placed: bool = True
    zones: tuple[Area, ...] = ()
    armies: tuple[ReadyArmy, ...] = ()

    def __post_init__(self) -> None:
        sides, players = len(self.sides), sum(self.sides)
        if not 2 <= sides <= MAX_SIDES or players > MAX_PLAYERS:
            cause = f"a game has 2 to {MAX_SIDES} sides and at most {MAX_PLAYERS} players (W3)"
            raise Fault("sides", cause, "sides", sides=MAX_SIDES, players=MAX_PLAYERS)
        if self.zones and len(self.zones) < sides:
            raise Fault("count", f"{len(self.zones)} given for {sides} sides", "zones", count=sides)
        if self.armies and len(self.armies) != players:
            raise Fault("count", f"{len(self.armies)} given for {players} players", "armies", count=players)
        if self.armies and (self.teams, self.teams_by) != ("before", "choice"):
            raise Fault("fixed-teams", "ready armies have fixed teams", "teams")
        if not self.placed and any(army.ranks for army in self.armies):
            raise Fault("ranks-deployed", "armies that their players deploy list `units`, not `ranks`", "placed")
        if sum(sum(army.units.values()) + sum(rank.count for rank in army.ranks) for army in self.armies) > MAX_UNITS:
            raise Fault("too-many", f"at most {MAX_UNITS} units are allowed", "armies", most=MAX_UNITS)
