"""Kinds of unit, as the engine reads them."""

from typing import Final, final

from librt.vecs import vec
from msgspec.structs import replace
from mypy_extensions import i64

from soldatiki.games.wargame.ruleset import Ruleset, UnitRules

NO_FIGURE: Final = -1


@final
class Kind:
    def __init__(self, kind_id: str, unit: UnitRules, parts: "list[Kind]") -> None:
        self.id = kind_id
        self.index: i64 = 0  # its place among all kinds, for tables
        self.source = unit
        self.parts = parts
        self.hexes: i64 = unit.hexes
        self.move: i64 = unit.move
        self.attack: i64 = unit.attack
        self.defence: i64 = unit.defence
        self.against_horses: i64 = NO_FIGURE if unit.against_horses is None else unit.against_horses
        self.save: i64 = unit.save
        self.price: i64 = unit.price
        self.per_pick: i64 = unit.per_pick
        self.hit = vec[i64](unit.hit)
        self.has_bow = unit.weapon == "bow"
        self.has_cannon = unit.weapon == "cannon"
        self.shoots = unit.weapon != "none"
        self.raids_elephants = unit.raids_elephants
        self.is_ridden = bool(parts)
        self.fights = unit.unit_class != "vehicle" or self.is_ridden  # W7
        self.is_horse = unit.unit_class == "cavalry" or self.is_ridden  # W26
        self.is_elephant = unit.unit_class == "elephant"
        self.is_infantry = unit.unit_class.endswith("infantry")
        self.can_ride = unit.unit_class == "light_infantry"  # W32

    def hit_on(self, distance: i64) -> i64:
        """The highest die that hits at this distance; 0 when out of range."""
        return self.hit[distance - 1] if 0 < distance <= len(self.hit) else 0

    def bought_as(self) -> "list[Kind]":
        return self.parts if self.is_ridden else [self]


def ridden_id(vehicle: Kind, rider: Kind) -> str:
    return f"{vehicle.id}+{rider.id}"


def _ridden(vehicle: Kind, rider: Kind) -> Kind:
    """W32, W33: the pair is one unit, priced as both."""
    horse_bonus = vehicle.attack if vehicle.against_horses == NO_FIGURE else vehicle.against_horses
    pair = replace(
        rider.source,
        unit_class="vehicle",
        hexes=vehicle.hexes,
        move=vehicle.move,
        attack=rider.attack + vehicle.attack,
        defence=rider.defence + vehicle.defence,
        against_horses=None if rider.against_horses == NO_FIGURE else rider.against_horses + horse_bonus,
        price=rider.price + vehicle.price,
        weapon="none",
    )
    kind = Kind(ridden_id(vehicle, rider), pair, [vehicle, rider])
    kind.has_bow = kind.shoots = rider.has_bow
    return kind


def all_kinds(ruleset: Ruleset) -> dict[str, Kind]:
    """Every kind in the ruleset's order, then every vehicle with every rider."""
    plain = [Kind(kind_id, unit, []) for kind_id, unit in ruleset.units.items()]
    pairs = [_ridden(vehicle, rider) for vehicle in plain if not vehicle.fights for rider in plain if rider.can_ride]
    for index, kind in enumerate(plain + pairs):
        kind.index = index
    return {kind.id: kind for kind in plain + pairs}
