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
    seat: int


class Outcome(Data, frozen=True):
    """How a game ended. In a draw `side` is None and `drawn` lists the sides that share it."""

    side: int | None
    seats: tuple[int, ...]
    drawn: tuple[int, ...]
    reason: str
    rule: str
    by_limit: bool


class Text(Data, frozen=True):
    en: str
    ru: str


class Titled(Data, frozen=True):
    """What every scenario has."""

    title: Text | str = ""
    about: Text | str = ""
