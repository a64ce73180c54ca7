"""Previews, and the help that a seat may ask for. Chances are exact fractions, written as strings."""

from typing import Literal

from soldatiki.core.data import Data, Question, Tagged
from soldatiki.games.wargame.actions import Arrange, Battle, MoveGroup, Number
from soldatiki.games.wargame.events import Moved
from soldatiki.games.wargame.scenario import Hex

TemplateName = Literal["line", "block", "wedge", "wings"]


class Reach(Question, frozen=True):
    """Where a unit can go and shoot: now if it may act, otherwise in its next turn."""

    unit: Number


class Danger(Question, frozen=True):
    """What the enemy controls now, and can strike in its next turn."""


class March(Question, frozen=True):
    """Move a group, in its present shape, so that its middle heads for `to`."""

    units: tuple[Number, ...]
    to: Hex
    contact: bool = False
    keep_pace: bool = True


class Charge(Question, frozen=True):
    """Bring as many of a group as can get there up to one enemy."""

    units: tuple[Number, ...]
    target: Number


class Template(Question, frozen=True):
    """Lay out the whole army."""

    name: TemplateName


AnyQuestion = Reach | Danger | March | Charge | Template


class Stop(Data, frozen=True):
    at: Hex
    cost: int
    contact: bool


class Target(Data, frozen=True):
    at: Hex
    hit_on: int


class ReachMap(Tagged, frozen=True):
    stops: list[Stop]
    range: list[Target]


class DangerMap(Tagged, frozen=True):
    control: list[Hex]
    melee: list[Hex]
    shots: list[Hex]


class Risk(Data, frozen=True):
    killed: str
    stunned: str


class Strength(Data, frozen=True):
    """One unit's part in a total. `counts` is False for an attacker that an elephant ignores (W28)."""

    kind: str
    value: int
    against_horses: bool
    counts: bool = True


class Reply(Data, frozen=True):
    """The Answer, which falls on the attacker at index `falls_on`."""

    falls_on: int
    attack: Strength
    defence: Strength


class BattleOdds(Tagged, frozen=True):
    """`attacker` is what the Answer does, over the whole battle."""

    attackers: list[Strength]
    crowd_bonus: int
    attack: int
    defence: Strength
    reply: Reply | None
    defender: Risk
    attacker: Risk


class ShotOdds(Tagged, frozen=True):
    """`bystanders` gives, by unit id, the chance that a stray ball kills someone else."""

    range: int
    hit_on: int
    save_on: int
    killed: str
    bystanders: dict[int, str] = {}


class Paths(Tagged, frozen=True):
    moves: list[Moved]
    cost: int


class Allowed(Tagged, frozen=True):
    """The preview of an action that has no path and no odds."""


class Plan(Tagged, frozen=True):
    """Moves to send as they stand, and the battle that they would make possible."""

    action: MoveGroup
    moves: list[Moved]
    battle: Battle | None = None
    odds: BattleOdds | None = None


class Layout(Tagged, frozen=True):
    action: Arrange


AnyAnswer = ReachMap | DangerMap | BattleOdds | ShotOdds | Paths | Allowed | Plan | Layout
