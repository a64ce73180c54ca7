"""The shape and limits of a ruleset. The numbers themselves are in rules.toml."""

from typing import Annotated, Literal

from msgspec import Meta

from soldatiki.core.data import Data, Text
from soldatiki.core.faults import Fault, unknown_name
from soldatiki.core.settings import Keyword

MAX_KINDS = 64
MAX_EXTRA_DICE = 3  # exact odds take six times as long with each
FACES = ("1", "2", "3", "4", "5", "6")
BOOK_FACES = ("nothing", "sickness", "healing", "card")

Name = Text | Annotated[str, Meta(min_length=1, max_length=60)]
Size = Annotated[int, Meta(ge=4, le=300)]
Count = Annotated[int, Meta(ge=0, le=100)]
Rounds = Annotated[int, Meta(ge=1, le=2000)]
Kept = Annotated[float, Meta(ge=0, le=0.9)]
Speed = Annotated[int, Meta(ge=10, le=50_000)]
Elevation = Annotated[float, Meta(ge=-80, le=80)]
Effect = Literal[
    "strike", "heal", "revive", "march", "volley", "damage_enemy_gun", "damage_own_gun", "gather", "steal_shells",
    "fly", "free_prisoners", "stone_skin", "fury", "hinder", "gale", "panic", "fever",
]  # fmt: skip


class RuleOptions(Data, frozen=True):
    step: Annotated[int, Meta(ge=20, le=200)]
    six_against_six: Literal["attacker", "defender"]
    hold_fire: bool
    friendly_fire: bool
    gun_respite: bool
    shells: Literal["counted", "unlimited"]
    quiet_rounds: Rounds
    max_rounds: Rounds


class Sizes(Data, frozen=True):
    gun_width: Size
    gun_height: Size
    wall_thickness: Size
    wall_height: Size
    tower_width: Size
    tower_height: Size
    ruin_height: Size
    parapet_height: Size


class Physics(Data, frozen=True):
    gravity: Annotated[int, Meta(ge=100, le=100_000)]
    muzzle_height: Size
    shell_radius: Annotated[int, Meta(ge=1, le=20)]
    table_rebound: Kept
    other_rebound: Kept
    sideways_kept: Kept
    rolls_below: Speed
    rolling_drag: Speed
    least_hit_speed: Speed

    def __post_init__(self) -> None:
        if self.muzzle_height < self.shell_radius:
            raise Fault("too-low", "it is below `shell_radius`", "muzzle_height", bound=self.shell_radius)


class FigureRules(Data, frozen=True):
    name: Name
    width: Size
    height: Size
    topples_at: Annotated[int, Meta(ge=0, le=10**9)]
    melee_bonus: Annotated[int, Meta(ge=-5, le=5)] = 0


class Scatter(Data, frozen=True):
    """Standard deviations: degrees for the angles, a share for the speed."""

    bearing: Annotated[float, Meta(ge=0, le=20)]
    elevation: Annotated[float, Meta(ge=0, le=20)]
    speed: Annotated[float, Meta(ge=0, le=0.2)]


class GunRules(Data, frozen=True):
    """`speed` and `elevation` are each [least, most]. The player controls the one that is a range."""

    name: Name
    look: Literal["cannon", "ballista", "catapult"]
    speed: tuple[Speed, Speed]
    elevation: tuple[Elevation, Elevation]
    scatter: Scatter
    shell_mass: Annotated[float, Meta(gt=0, le=1000)]

    def __post_init__(self) -> None:
        (slowest, fastest), (lowest, highest) = self.speed, self.elevation
        if not ((slowest < fastest and lowest == highest) or (slowest == fastest and lowest < highest)):
            raise Fault("one-range", "exactly one of `speed` and `elevation` must be a range [least, most]", "speed")


class CardRules(Data, frozen=True):
    """`amount` is how many men, steps, shots or shells; for `strike`, the lowest die that wounds."""

    name: Name
    copies: Count
    effect: Effect
    amount: Annotated[int, Meta(ge=1, le=20)] = 1

    def __post_init__(self) -> None:
        if self.effect == "fury" and self.amount > MAX_EXTRA_DICE:
            raise Fault("too-high", f"fury gives at most {MAX_EXTRA_DICE} extra dice", "amount", bound=MAX_EXTRA_DICE)


class Ransom(Data, frozen=True):
    shells_for_a_prisoner: Annotated[int, Meta(ge=1, le=100)]
    prisoners_for_a_gun: Annotated[int, Meta(ge=1, le=100)]


class Ruleset(Data, frozen=True):
    extends: Literal["fantasy"]
    options: RuleOptions
    sizes: Sizes
    physics: Physics
    ransom: Ransom
    magic_die: dict[str, Keyword]
    figures: dict[str, FigureRules]
    guns: dict[str, GunRules]
    cards: dict[str, CardRules]

    def __post_init__(self) -> None:
        for key in ("figures", "guns", "cards"):
            if len(getattr(self, key)) > MAX_KINDS:
                raise Fault("too-many", f"at most {MAX_KINDS} kinds are allowed", key, most=MAX_KINDS)
        for face, result in self.magic_die.items():
            if face not in FACES:
                raise unknown_name("face", face, FACES, "magic_die")
            if result not in (*BOOK_FACES, *self.cards):
                raise unknown_name("result", result, (*BOOK_FACES, *self.cards), f"magic_die.{face}")
