"""What a seat is shown: the briefing once, then a view and options after every change."""

from soldatiki.core.data import Data, Outcome, Text
from soldatiki.games.wargame.actions import Battle, Goods, Offer, Placement
from soldatiki.games.wargame.enums import Effort, Phase
from soldatiki.games.wargame.ruleset import RuleOptions, UnitClass
from soldatiki.games.wargame.scenario import Hex


class Profile(Data, frozen=True):
    """A kind's figures. A ridden chariot has a profile of its own, whose `parts` are vehicle and rider."""

    name: Text | str
    unit_class: UnitClass
    parts: list[str]
    hexes: int
    move: int
    attack: int
    defence: int
    against_horses: int | None
    save: int
    price: int
    per_pick: int
    weapon: str
    hit: list[int]


class Zone(Data, frozen=True):
    """The hexes from (`left`, `top`) to (`right`, `bottom`), both included."""

    left: int
    top: int
    right: int
    bottom: int
    south: bool


class Briefing(Data, frozen=True):
    columns: int
    rows: int
    budget: int
    side_sizes: tuple[int, ...]
    zones: list[Zone]
    options: RuleOptions
    profiles: dict[str, Profile]


class PlayerView(Data, frozen=True):
    """`holdings` is None where it is secret, and in battle. `done` is having passed, or being ready."""

    side: int | None
    resigned: bool
    done: bool
    holdings: Goods | None
    offer: Offer | None
    layout: tuple[Placement, ...]


class SideView(Data, frozen=True):
    in_play: bool
    price: int
    lost: int


class UnitView(Data, frozen=True):
    id: int
    kind: str
    seat: int
    at: Hex
    tail: Hex | None
    moves_left: int
    stunned: bool
    engaged: bool
    effort: Effort
    has_shot: bool
    reloading: bool


class View(Data, frozen=True):
    phase: Phase
    round: int
    turn_side: int | None
    to_act: tuple[int, ...]
    quiet_rounds_left: int
    players: list[PlayerView]
    sides: list[SideView]
    units: list[UnitView]
    outcome: Outcome | None


class UnitOptions(Data, frozen=True):
    """What one unit can do now. Ask `Reach` for where it can move."""

    unit: int
    can_move: bool
    attack: tuple[int, ...] = ()
    finish_off: tuple[int, ...] = ()
    shoot: tuple[int, ...] = ()
    fire: tuple[Hex, ...] = ()
    mount: tuple[int, ...] = ()
    dismount: tuple[Hex, ...] = ()


class Fight(Data, frozen=True):
    """A battle with everyone who can join it. It is `owed` if one of them has to fight (W15)."""

    battle: Battle
    kill_chance: float
    owed: bool


class Options(Data, frozen=True):
    """What a seat can do now. `can_finish` stands for `Pass`, `Ready` or `EndTurn`, by phase."""

    can_finish: bool = False
    picks: dict[str, int] = {}
    trade_with: list[int] = []
    sides: list[int] = []
    reserve: dict[str, int] = {}
    units: list[UnitOptions] = []
    fights: list[Fight] = []
