"""The shape and limits of a scenario."""

from typing import Annotated, Literal

from msgspec import Meta

from soldatiki.core.data import Data, Titled
from soldatiki.core.errors import InputError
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


class ReadyArmy(Data, frozen=True):
    ranks: tuple[Rank, ...]


class Scenario(Titled, frozen=True):
    """With `armies`, one a seat, there is no purchase or deployment."""

    sides: tuple[Annotated[int, Meta(ge=1)], ...] = (1, 1)
    budget: Annotated[int, Meta(ge=1, le=100_000)] = 400
    depth: Annotated[int, Meta(ge=2)] = 10
    teams: Literal["before", "after"] = "before"
    teams_by: Literal["choice", "die"] = "choice"
    armies: tuple[ReadyArmy, ...] = ()

    def __post_init__(self) -> None:
        players = sum(self.sides)
        if not 2 <= len(self.sides) <= MAX_SIDES or players > MAX_PLAYERS:
            raise InputError(f"sides: a game has 2 to {MAX_SIDES} sides and at most {MAX_PLAYERS} players (W3)")
        if self.armies and len(self.armies) != players:
            raise InputError(f"armies: {len(self.armies)} given for {players} players")
        if self.armies and (self.teams, self.teams_by) != ("before", "choice"):
            raise InputError("teams: armies that are already placed have fixed teams")
        if sum(rank.count for army in self.armies for rank in army.ranks) > MAX_UNITS:
            raise InputError(f"armies: at most {MAX_UNITS} units are allowed")
