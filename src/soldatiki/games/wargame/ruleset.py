"""The shape and limits of a ruleset. The numbers themselves are in rules.toml."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from soldatiki.core.data import Data, Text
from soldatiki.core.faults import Fault

MAX_UNIT_KINDS = 64
MAX_RANGE = 60

Figure = Annotated[int, Meta(ge=0, le=1000)]
Face = Annotated[int, Meta(ge=0, le=6)]
Steps = Annotated[int, Meta(ge=0, le=50)]
Share = Annotated[float, Meta(ge=0, le=1)]
UnitClass = Literal[
    "very_light_infantry", "light_infantry", "heavy_infantry", "cavalry", "elephant", "artillery", "vehicle"
]


class UnitRules(Data, frozen=True, omit_defaults=True):
    name: Text | Annotated[str, Meta(min_length=1, max_length=60)]
    unit_class: UnitClass = field(name="class")
    hexes: Annotated[int, Meta(ge=1, le=2)]
    move: Steps
    attack: Figure
    defence: Figure
    save: Face
    price: Annotated[int, Meta(ge=1, le=10_000)]
    against_horses: Figure | None = None
    per_pick: Annotated[int, Meta(ge=1, le=100)] = 1
    raids_elephants: bool = False
    weapon: Literal["none", "bow", "cannon"] = "none"
    hit: tuple[Face, ...] = ()

    def __post_init__(self) -> None:
        if self.weapon != "none" and not any(self.hit):
            raise Fault("needs-hit", "a weapon needs the highest die that hits at range 1, 2, 3 and so on", "hit")
        if len(self.hit) > MAX_RANGE:
            raise Fault("too-many", f"at most {MAX_RANGE} ranges are allowed", "hit", most=MAX_RANGE)
        if self.unit_class == "vehicle" and (self.hexes != 2 or self.weapon != "none"):
            raise Fault("vehicle", "a vehicle fills 2 hexes and has no weapon of its own", "class")
        if self.unit_class == "light_infantry" and self.hexes != 1:
            raise Fault("rider", "light infantry fill 1 hex, so that they can step down from a chariot", "hexes")


class RuleOptions(Data, frozen=True):
    purchase: Literal["draft", "secret"]
    allies: Literal["together", "in_turn"]
    answer: bool
    quiet_rounds: Annotated[int, Meta(ge=1, le=1000)]
    break_at: Share


class BoardRules(Data, frozen=True):
    columns: Annotated[int, Meta(ge=8, le=300)]
    rows: Annotated[int, Meta(ge=6, le=200)]
    zone_gap: Steps
    army_share_of_zone: Annotated[float, Meta(gt=0, le=0.5)]


class BattleRules(Data, frozen=True):
    crowd_bonus: Figure
    crowd_after: Figure
    stun_margin: Annotated[int, Meta(ge=1, le=1000)]
    kill_margin: Annotated[int, Meta(ge=1, le=1000)]
    trample_cost: Annotated[int, Meta(ge=1, le=50)]

    def __post_init__(self) -> None:
        if self.kill_margin < self.stun_margin:
            raise Fault("too-low", "it is below `stun_margin`", "kill_margin", bound=self.stun_margin)


class ShootingRules(Data, frozen=True):
    reload_turns: Steps
    chariot_move: Steps


class EndingRules(Data, frozen=True):
    winning_margin: Annotated[float, Meta(gt=0, le=1)]


class Ruleset(Data, frozen=True):
    extends: Literal["wargame"]
    options: RuleOptions
    board: BoardRules
    battle: BattleRules
    shooting: ShootingRules
    ending: EndingRules
    units: dict[str, UnitRules]

    def __post_init__(self) -> None:
        if len(self.units) > MAX_UNIT_KINDS:
            raise Fault("too-many", f"at most {MAX_UNIT_KINDS} kinds are allowed", "units", most=MAX_UNIT_KINDS)
        for unit_id in self.units:
            if not re.fullmatch(r"\w{1,40}", unit_id):
                raise Fault("id", f"the id {unit_id!r} must be 1 to 40 letters, digits or underscores", "units")
        if all(unit.unit_class == "vehicle" for unit in self.units.values()):
            raise Fault("no-fighter", "there is no fighting unit", "units")
