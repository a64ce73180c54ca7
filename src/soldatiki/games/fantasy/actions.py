"""What a seat can do. Warriors and guns are *pieces*, named by id. A point stands for the top surface under it."""

from typing import Annotated

from msgspec import Meta

from soldatiki.core.data import Action, Data
from soldatiki.games.fantasy.scenario import Point

Number = Annotated[int, Meta(ge=0, le=1_000_000)]


class Step(Data, frozen=True):
    piece: Number
    to: Point


class Deploy(Action, frozen=True):
    """Stand pieces elsewhere in the zone, all at once."""

    places: tuple[Step, ...]


class Finish(Action, frozen=True):
    """End the deployment, the manoeuvre, the melee, a card's steps or, with `hold_fire`, the shooting."""


class Move(Action, frozen=True):
    """Steps and climbs, in order. Ask `GoTo` for those that lead somewhere."""

    steps: tuple[Step, ...]


class Storm(Action, frozen=True):
    """Pay for a climb that enemies block, to duel one of them in the melee (F11)."""

    warrior: Number
    target: Number


class Duel(Action, frozen=True):
    warrior: Number
    target: Number


class Fire(Action, frozen=True):
    """`bearing` is in degrees from +x toward +y. `setting` is the gun's own control: an elevation, or a speed."""

    gun: Number
    bearing: float
    setting: float


class Choose(Action, frozen=True):
    """A card's choice. `source` is the gun that shells are stolen from."""

    piece: Number
    source: Number | None = None


class Fly(Action, frozen=True):
    warrior: Number
    to: Point


class Place(Action, frozen=True):
    """Put the returning warrior down; with no spot, wherever the engine would."""

    to: Point | None = None


class Post(Action, frozen=True):
    """Put a prisoner beside a gun; with no spot, behind it."""

    prisoner: Number
    gun: Number
    to: Point | None = None


class Offer(Action, frozen=True):
    """`captor` frees men of `payer`: one for shells, or several for `gun`. The offerer is one of the two."""

    captor: Number
    payer: Number
    gun: Number | None = None


class Answer(Action, frozen=True):
    offer: Offer
    accept: bool


class Resign(Action, frozen=True):
    """Allowed at any moment, in or out of turn."""


AnyAction = Deploy | Finish | Move | Storm | Duel | Fire | Choose | Fly | Place | Post | Offer | Answer | Resign
