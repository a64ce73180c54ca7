"""What happened, told fully enough to word and animate without knowing the rules."""

from typing import Literal

from soldatiki.core.data import Data, Event, Outcome, TookBack
from soldatiki.games.wargame.actions import Goods
from soldatiki.games.wargame.enums import Harm, Phase
from soldatiki.games.wargame.scenario import Hex

Purpose = Literal["teams", "buying", "first_turn"]
Cause = Literal["battle", "finished", "arrow", "cannon"]


class Who(Data, frozen=True):
    id: int
    kind: str
    seat: int


class RolledOff(Event, frozen=True):
    """Each of `among` (sides for the first turn, otherwise seats) rolled one of `dice`."""

    purpose: Purpose
    among: tuple[int, ...]
    dice: tuple[int, ...]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class Bought(Event, frozen=True):
    seat: int
    unit: str
    count: int


class Passed(Event, frozen=True):
    seat: int


class Offered(Event, frozen=True):
    seat: int
    to: int
    give: Goods
    take: Goods


class OfferClosed(Event, frozen=True):
    seat: int
    to: int
    how: Literal["accepted", "declined", "withdrawn", "lapsed"]


class Joined(Event, frozen=True):
    seat: int
    side: int


class Readied(Event, frozen=True):
    seat: int


class TurnBegan(Event, frozen=True):
    side: int
    round: int


class Rose(Event, frozen=True):
    unit: Who


class Moved(Event, frozen=True):
    """`path` is the head's, from where it stood."""

    unit: Who
    path: list[Hex]
    contact: bool


class Clashed(Event, frozen=True):
    stage: Literal["attack", "answer"]
    attackers: list[Who]
    defender: Who
    attack: int
    attack_die: int
    defence: int
    defence_die: int
    harm: Harm


class Shot(Event, frozen=True):
    """`save_die` is 0 when no save was rolled."""

    unit: Who
    target: Who
    hit_on: int
    hit_die: int
    save_on: int
    save_die: int
    result: Literal["missed", "saved", "killed"]


class Fired(Event, frozen=True):
    """`scatter_die` is 0 for a hit. `landed` may be off the board."""

    unit: Who
    at: Hex
    hit_on: int
    hit_die: int
    scatter_die: int
    landed: Hex


class Stunned(Event, frozen=True):
    unit: Who


class Killed(Event, frozen=True):
    unit: Who
    cause: Cause
    by: list[Who]


class Mounted(Event, frozen=True):
    unit: Who
    chariot: Who


class Dismounted(Event, frozen=True):
    unit: Who
    chariot: Who


class Resigned(Event, frozen=True):
    seat: int
    heir: int | None


class Beaten(Event, frozen=True):
    side: int
    broke: bool


class Ended(Event, frozen=True):
    outcome: Outcome


AnyEvent = (
    RolledOff | PhaseBegan | Bought | Passed | Offered | OfferClosed | Joined | Readied | TurnBegan | Rose | Moved
    | Clashed | Shot | Fired | Stunned | Killed | Mounted | Dismounted | Resigned | Beaten | Ended | TookBack
)  # fmt: skip
