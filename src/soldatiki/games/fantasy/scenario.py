"""The shape and limits of a scenario. x runs along the table and y across it, from one corner."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from soldatiki.core.data import Data, Titled
from soldatiki.core.faults import Fault
from soldatiki.core.settings import Keyword

MAX_SIDES = 4
MAX_PLAYERS = 8
MAX_OBSTACLES = 100
MAX_GUNS = 12
MAX_WARRIORS = 200

Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
Point = tuple[Coordinate, Coordinate]
Length = Annotated[int, Meta(ge=200, le=10_000)]
Squad = Literal["skeletons", "sheriffs", "hurons", "falcon"]
AimHelp = Literal["none", "arc", "target"]
ObstacleKind = Literal["wall", "tower", "ruin"]


class Area(Data, frozen=True):
    """From the corner `start` to the corner `end`."""

    start: Point
    end: Point


class Building(Data, frozen=True):
    """Centred on `at`. A tower has no length or direction; a gate is a gap between walls."""

    kind: ObstacleKind
    at: Point
    length: Annotated[int, Meta(ge=20, le=10_000)] = 200
    along: Literal["x", "y"] = "y"


class Station(Data, frozen=True):
    """A gun or figure of this kind, standing on whatever is under `at`."""

    kind: Keyword
    at: Point


class Army(Data, frozen=True):
    """`figures` adds large figures (F6) by kind. The shells are shared among the guns.

    What is counted is laid out in the zone. `placed_guns` and `placed_figures` come on top of that.
    """

    warriors: Annotated[int, Meta(ge=0, le=MAX_WARRIORS)] = 0
    guns: tuple[Keyword, ...] = ()
    shells: Annotated[int, Meta(ge=0, le=500)] = 0
    figures: dict[str, Annotated[int, Meta(ge=0, le=MAX_WARRIORS)]] = {}
    squad: Squad = "sheriffs"
    aim_help: AimHelp = "arc"
    placed_guns: tuple[Station, ...] = ()
    placed_figures: tuple[Station, ...] = ()

    def __post_init__(self) -> None:
        men = self.warriors + sum(self.figures.values()) + len(self.placed_figures)
        if not 1 <= men <= MAX_WARRIORS or len(self.guns) + len(self.placed_guns) > MAX_GUNS:
            cause = f"an army has 1 to {MAX_WARRIORS} warriors and at most {MAX_GUNS} guns"
            raise Fault("army-size", cause, warriors=MAX_WARRIORS, guns=MAX_GUNS)


class Scenario(Titled, frozen=True, kw_only=True):
    """There is an army for each seat and a zone for each side. With `placed`, nobody deploys."""

    sides: tuple[Annotated[int, Meta(ge=1)], ...] = (1, 1)
    table: tuple[Length, Length] = (1800, 1200)
    zones: tuple[Area, ...] = (Area((0, 0), (400, 1200)), Area((1400, 0), (1800, 1200)))
    buildings: tuple[Building, ...] = ()
    placed: bool = False
    armies: tuple[Army, ...]

    def __post_init__(self) -> None:
        sides, players = len(self.sides), sum(self.sides)
        if not 2 <= sides <= MAX_SIDES or players > MAX_PLAYERS:
            cause = f"a game has 2 to {MAX_SIDES} sides and at most {MAX_PLAYERS} players (F3)"
            raise Fault("sides", cause, "sides", sides=MAX_SIDES, players=MAX_PLAYERS)
        if len(self.armies) != players:
            raise Fault("count", f"{len(self.armies)} given for {players} players", "armies", count=players)
        if len(self.zones) < sides:
            raise Fault("count", f"{len(self.zones)} given for {sides} sides", "zones", count=sides)
        if len(self.buildings) > MAX_OBSTACLES:
            raise Fault("too-many", f"at most {MAX_OBSTACLES} are allowed", "buildings", most=MAX_OBSTACLES)


def reseat(scenario: Scenario, order: list[int]) -> Scenario:
    """The armies stay with their sides, but each player keeps his squad and his aim help."""
    players = [scenario.armies[seat] for seat in order]
    armies = [
        replace(army, squad=was.squad, aim_help=was.aim_help)
        for army, was in zip(scenario.armies, players, strict=True)
    ]
    return replace(scenario, armies=tuple(armies))
