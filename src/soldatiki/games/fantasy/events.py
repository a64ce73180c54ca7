"""What happened, told fully enough to word and animate without knowing the rules."""

from typing import Literal

from soldatiki.core.data import Data, Event, Outcome, TookBack
from soldatiki.games.fantasy.actions import Offer
from soldatiki.games.fantasy.enums import DuelResult

Spot = tuple[int, int, int]
Cause = Literal["duel", "shell", "magic", "hospital"]
Fate = Literal["killed", "wounded", "captured"]


class RolledOff(Event, frozen=True):
    among: tuple[int, ...]
    dice: tuple[int, ...]


class Readied(Event, frozen=True):
    seat: int


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class Rolled(Event, frozen=True):
    """`total` is the die with its modifiers: the steps or shots given."""

    seat: int
    purpose: Literal["manoeuvre", "shooting", "magic", "strike"]
    die: int
    total: int


class Stride(Data, frozen=True):
    piece: int
    to: Spot
    cost: int


class Moved(Event, frozen=True):
    seat: int
    strides: list[Stride]


class Stormed(Event, frozen=True):
    seat: int
    warrior: int
    target: int


class Duelled(Event, frozen=True):
    """`defender_die` is 0 when he had no chance to roll."""

    seat: int
    enemy: int
    warrior: int
    target: int
    attacker_dice: list[int]
    defender_die: int
    result: DuelResult


class Leg(Data, frozen=True):
    """Part of a shell's path: straight to `to`, but `bulge` higher at the middle. It ends on `piece`, if any."""

    to: Spot
    ms: int
    bulge: int
    piece: int | None


class Fired(Event, frozen=True):
    seat: int
    gun: int
    bearing: float
    setting: float
    start: Spot
    path: list[Leg]


class Fell(Event, frozen=True):
    """A warrior of `seat` left the field, or died in hospital."""

    seat: int
    warrior: int
    fate: Fate
    cause: Cause


class Damaged(Event, frozen=True):
    seat: int
    gun: int


class GunTaken(Event, frozen=True):
    seat: int
    gun: int


class Gathered(Event, frozen=True):
    seat: int
    shells: int


class Appeared(Event, frozen=True):
    seat: int
    piece: int
    at: Spot
    how: Literal["returned", "flew", "posted", "traded"]


class Hindered(Event, frozen=True):
    """The seat's next manoeuvre roll changes."""

    seat: int
    change: int


class CardPlayed(Event, frozen=True):
    seat: int
    card: str


class Offered(Event, frozen=True):
    seat: int
    offer: Offer


class OfferClosed(Event, frozen=True):
    seat: int
    how: Literal["accepted", "declined", "lapsed"]


class Resigned(Event, frozen=True):
    seat: int
    heir: int | None


class Beaten(Event, frozen=True):
    side: int


class Ended(Event, frozen=True):
    outcome: Outcome


AnyEvent = (
    RolledOff | Readied | TurnBegan | Rolled | Moved | Stormed | Duelled | Fired | Fell | Damaged | GunTaken
    | Gathered | Appeared | Hindered | CardPlayed | Offered | OfferClosed | Resigned | Beaten | Ended | TookBack
)  # fmt: skip
