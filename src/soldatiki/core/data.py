"""Data that means the same in every game."""

from msgspec import Struct


class Data(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Plain, immutable and ready for JSON."""


class Tagged(Data, frozen=True, tag=True):
    """A member of a union. In JSON its class name is the `type` field."""


class Action(Tagged, frozen=True):
    """Something a seat does."""


class Question(Tagged, frozen=True):
    """A request for help with a decision. Asking changes nothing."""


class Event(Tagged, frozen=True, kw_only=True):
    """Something that happened. `audience` lists the seats that may know; None means everyone."""

    audience: tuple[int, ...] | None = None


class TookBack(Event, frozen=True):
    """With `rewound`, the game went back past dice and other players' moves, by agreement."""

    seat: int
    rewound: bool = False


class Outcome(Data, frozen=True):
    """How a game ended. In a draw `side` is None and `drawn` lists the sides that share it."""

    side: int | None = None  # a merge patch drops a None, so a stored one must have this default
    seats: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    reason: str = ""
    rule: str = ""
    by_limit: bool = False


class Text(Data, frozen=True):
    en: str
    ru: str


class Titled(Data, frozen=True):
    """What every scenario has."""

    title: Text | str = ""
    about: Text | str = ""


class Luck(Struct):
    """One side's dice, by face, and the units that it lost to dice beside what the odds promised."""

    rolls: list[int]
    lost: int = 0
    expected: float = 0.0
