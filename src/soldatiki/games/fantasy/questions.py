"""Previews, and the help that a seat may ask for. Chances are exact fractions, written as strings."""

from typing import Literal

from soldatiki.core.data import Question, Tagged
from soldatiki.games.fantasy.actions import Deploy, Fire, Fly, Move, Number, Place
from soldatiki.games.fantasy.events import Leg, Spot, Stride
from soldatiki.games.fantasy.scenario import Point


class GoTo(Question, frozen=True):
    """Take a piece as near to a point as the rules allow just now: by steps, by wings, or by setting it down."""

    piece: Number
    to: Point


class AimAt(Question, frozen=True):
    """The best aim at a piece. Only for a player whose aim help is `target`."""

    gun: Number
    target: Number


class Template(Question, frozen=True):
    name: Literal["line", "guard"]


AnyQuestion = GoTo | AimAt | Template


class Route(Tagged, frozen=True):
    """`action` is None if the piece can get no nearer."""

    action: Move | Fly | Place | Deploy | None
    strides: list[Stride]
    cost: int


class Arc(Tagged, frozen=True):
    """The flight with no scatter, up to the first thing that it meets."""

    action: Fire
    start: Spot
    path: list[Leg]


class DuelOdds(Tagged, frozen=True):
    defender: dict[str, str]
    attacker: dict[str, str]


class Layout(Tagged, frozen=True):
    action: Deploy


class Allowed(Tagged, frozen=True):
    """The preview of an action that has no path and no odds."""


AnyAnswer = Route | Arc | DuelOdds | Layout | Allowed
