"""What the browser and the server say to each other. The client's types are generated from these.

A connection sits in one seat at a time, and is sent only what that seat may see. Whether the other seats are at the
same screen, somewhere else or played by bots makes no difference to it.
"""

from typing import Annotated, Any

from msgspec import Meta, Raw

from soldatiki.core.data import Data, Outcome, Tagged, Text

RequestId = Annotated[str, Meta(min_length=1, max_length=64)]
SeatNumber = Annotated[int, Meta(ge=0, le=63)]


class Sit(Tagged, frozen=True):
    """With no seat, watch as a spectator."""

    id: RequestId
    seat: SeatNumber | None


class Act(Tagged, frozen=True):
    """Sending the same `id` again is answered again but has no second effect, so a lost reply is safe to retry."""

    id: RequestId
    action: Raw


class Undo(Tagged, frozen=True):
    id: RequestId


class Preview(Tagged, frozen=True):
    id: RequestId
    action: Raw


class Ask(Tagged, frozen=True):
    id: RequestId
    question: Raw


Request = Sit | Act | Undo | Preview | Ask


class SeatPlan(Data, frozen=True):
    """A person, unless `bot` names a bot."""

    name: Annotated[str, Meta(max_length=40)] = ""
    bot: str | None = None


class Standing(Data, frozen=True):
    """The game as one seat finds it. `curtain` says that seats held by this connection have secrets between them."""

    seat: int | None
    view: Any
    options: Any
    can_undo: bool
    curtain: bool


class Snapshot(Tagged, frozen=True):
    """Replaces everything that the client knew. `held` lists the seats that it may sit in."""

    game: str
    title: Text | str
    seats: list[SeatPlan]
    held: list[int]
    briefing: Any
    log: list[Any]
    standing: Standing


class Update(Tagged, frozen=True):
    events: list[Any]
    standing: Standing


class Done(Tagged, frozen=True):
    """Follows the update that the request caused."""

    id: str
    answer: Any = None


class Refused(Tagged, frozen=True):
    id: str | None
    code: str
    rule: str | None = None


Reply = Snapshot | Update | Done | Refused


class NewGame(Data, frozen=True):
    """`settings` change the scenario, and `options` the ruleset's options."""

    scenario: str
    seats: list[SeatPlan]
    settings: dict[str, Any] = {}
    options: dict[str, Any] = {}


class Created(Data, frozen=True):
    id: str


class Progress(Data, frozen=True):
    round: int
    outcome: Outcome | None


class GameCard(Data, frozen=True):
    id: str
    game: str
    title: Text | str
    seats: list[SeatPlan]
    updated: float
    progress: Progress


class ScenarioCard(Data, frozen=True):
    name: str
    game: str
    scenario: Any
    rules: Any
    bots: list[str]


class Failure(Data, frozen=True):
    """The body of an HTTP error."""

    code: str
    detail: str = ""
