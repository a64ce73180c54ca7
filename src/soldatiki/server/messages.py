"""What the browser and the server say to each other. The client's types are generated from these.

A connection sits in one seat at a time, and is sent only what that seat may see. Whether the other seats are at the
same screen, somewhere else or played by bots makes no difference to it.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw

from soldatiki.core.data import Data, Luck, Outcome, Tagged, Text

SeatNumber = Annotated[int, Meta(ge=0, le=63)]
Name = Annotated[str, Meta(max_length=40)]
StepNumber = Annotated[int, Meta(ge=0, le=10**8)]
Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
Motion = Literal["draw", "rewind"]


class Numbered(Tagged, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]


class Sit(Numbered, frozen=True):
    """With no seat, watch as a spectator. With `recap`, first be shown what the seat has missed."""

    seat: SeatNumber | None
    recap: bool = False


class Act(Numbered, frozen=True):
    """Sending the same `id` again is answered again but has no second effect, so a lost reply is safe to retry."""

    action: Raw


class Undo(Numbered, frozen=True):
    pass


class Preview(Numbered, frozen=True):
    action: Raw


class Ask(Numbered, frozen=True):
    question: Raw


class Suggest(Numbered, frozen=True):
    """What the veteran would do next in this seat."""


class Delegate(Numbered, frozen=True):
    """Let the veteran finish this seat's turn."""


class Unlock(Numbered, frozen=True):
    """Present the token of an invitation or a private link. This browser then keeps what it grants."""

    token: Annotated[str, Meta(max_length=100)]


class Mint(Numbered, frozen=True):
    """Ask for a new link. Only its hash is stored, so an old one cannot be shown again; it keeps working."""

    link: Literal["invitation", "private", "spectator"]


class Claim(Numbered, frozen=True):
    """With no seat, a die picks one of the free ones."""

    seat: SeatNumber | None
    name: Name = ""


class Assign(Numbered, frozen=True):
    """The host gives an unclaimed seat to a bot or, before the start, opens a bot's seat to a person."""

    seat: SeatNumber
    bot: Annotated[str, Meta(max_length=200)] | None


class HandOver(Numbered, frozen=True):
    """To an ally's seat, to a bot, or with None back to its own player."""

    seat: SeatNumber
    to: SeatNumber | Literal["bot"] | None


class Propose(Numbered, frozen=True):
    motion: Motion


class Vote(Numbered, frozen=True):
    motion: Motion
    agree: bool


class Say(Numbered, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]
    to_allies: bool = False


class Ping(Numbered, frozen=True):
    at: tuple[Coordinate, Coordinate]


class Rematch(Numbered, frozen=True):
    pass


class Seek(Numbered, frozen=True):
    """Leave the live game for a replay, and show this step as this seat saw it."""

    step: StepNumber
    seat: SeatNumber | None = None


class TellStory(Numbered, frozen=True):
    pass


Request = (
    Sit | Act | Undo | Preview | Ask | Suggest | Delegate | Unlock | Mint | Claim | Assign | HandOver
    | Propose | Vote | Say | Ping | Rematch | Seek | TellStory
)  # fmt: skip


class SeatPlan(Data, frozen=True):
    """A bot, a person at the host's screen, or one who is `invited` by link."""

    name: Name = ""
    bot: str | None = None
    invited: bool = False


class SeatState(SeatPlan, frozen=True):
    """`fallbacks` counts the moves that were made for a bot that had failed."""

    claimed: bool = False
    stand_in: int | Literal["bot"] | None = None
    fallbacks: int = 0


class Terms(Data, frozen=True):
    """When a turn outlasts `clock_seconds`, a bot stands in; 0 is no clock. `rewinds` are takebacks across dice."""

    clock_seconds: Annotated[int, Meta(ge=0, le=30 * 86400)] = 0
    rewinds: Literal["off", "consent", "family"] = "off"


class Proposal(Data, frozen=True):
    motion: Motion
    seat: int
    waiting_for: list[int]


class Company(Tagged, frozen=True):
    """Who is at the table. `own` are this connection's seats, and `held` those that it may sit in just now."""

    seats: list[SeatState]
    terms: Terms
    started: bool
    present: list[int]
    proposal: Proposal | None
    rematch: str | None
    own: list[int]
    held: list[int]
    is_host: bool
    may_claim: bool


class Note(Tagged, frozen=True):
    """Chat, and what happens around the game. With an `audience`, it is for those seats only."""

    kind: Literal["chat", "claimed", "to_bot", "to_ally", "back", "timeout", "declined"]
    seat: int
    text: str = ""
    audience: list[int] | None = None


class Pinged(Tagged, frozen=True):
    seat: int
    at: tuple[int, int]


class Proof(Data, frozen=True):
    key: str
    digest: str


class Standing(Data, frozen=True):
    """The game as one seat finds it. `curtain` says that seats held by this connection have secrets between them.

    `deadlines` are in seconds since 1970, by seat, and `proof` comes once the game is over.
    """

    seat: int | None
    view: Any
    options: Any = None
    can_undo: bool = False
    curtain: bool = False
    deadlines: dict[int, int] = {}
    proof: Proof | None = None


class Reel(Data, frozen=True):
    step: int
    steps: int


class Snapshot(Tagged, frozen=True):
    """Replaces everything that the client knew; `reel` marks a replay.

    `differences` are from the game's own rules, and `replaced` holds what those say instead.
    """

    game: str
    title: Text | str
    briefing: Any
    differences: dict[str, Any]
    replaced: dict[str, Any]
    commitment: str
    company: Company
    notes: list[Note]
    log: list[Any]
    standing: Standing
    reel: Reel | None = None


class Update(Tagged, frozen=True):
    """`answers` is the id of this connection's request that caused it, which then gets no `Done`."""

    events: list[Any]
    standing: Standing
    answers: str | None = None
    recap: bool = False


class Done(Tagged, frozen=True):
    id: str
    answer: Any = None


class Refused(Tagged, frozen=True):
    id: str | None
    code: str
    rule: str | None = None


Reply = Snapshot | Update | Company | Note | Pinged | Done | Refused


class Suggestion(Data, frozen=True):
    """`why` is a motive that the client words, and `chance` the one that it speaks of."""

    action: Any
    why: str
    chance: float


class Minted(Data, frozen=True):
    """`address` is where others can reach this server, if it listens beyond this machine."""

    token: str
    address: str | None


class Story(Data, frozen=True):
    """By side: the share of its army left as each round began and at the end, and its luck."""

    strength: list[list[float]]
    luck: list[Luck]


class NewGame(Data, frozen=True):
    """`settings` change the scenario, and `options` the ruleset's options."""

    scenario: str
    seats: list[SeatPlan]
    settings: dict[str, Any] = {}
    options: dict[str, Any] = {}
    terms: Terms = Terms()


class Fork(Data, frozen=True):
    """Play on from a step of a replay: in one seat against bots, or with None in all of them."""

    step: StepNumber
    seat: SeatNumber | None = None


class Created(Data, frozen=True):
    id: str


class GameCard(Data, frozen=True):
    id: str
    game: str
    title: Text | str
    seats: list[SeatState]
    updated: float
    started: bool
    round: int
    outcome: Outcome | None
    your_turn: bool
    waiting_for: list[int]
    is_host: bool


class ScenarioCard(Data, frozen=True):
    name: str
    game: str
    scenario: Any
    rules: Any
    bots: list[str]


class Flaw(Data, frozen=True):
    """What is wrong with a mod or with settings, and where, for the client to word."""

    code: str
    key: str
    values: dict[str, str | float]


class Failure(Data, frozen=True):
    """The body of an HTTP error. `detail` is in English."""

    code: str
    detail: str = ""
    flaw: Flaw | None = None


class Mod(Data, frozen=True):
    """A scenario with its rules, or an army list. `table` is its file; one with a `flaw` is kept, but not played."""

    id: str
    revision: int
    table: dict[str, Any]
    flaw: Flaw | None


class OpenMod(Data, frozen=True):
    """With no flaw, `briefing` and `view` show how its game begins."""

    mod: Mod
    briefing: Any = None
    view: Any = None


class NewMod(Data, frozen=True):
    """A copy of the scenario named `start`, if any, with `table` laid over it."""

    start: str | None = None
    table: dict[str, Any] = {}


class ModChange(Data, frozen=True):
    """`revision` is the one that was changed. With `only_if_sound`, a flaw is reported and nothing is saved."""

    revision: int
    table: dict[str, Any]
    only_if_sound: bool = False


class Blueprint(Data, frozen=True):
    """What a game's forms are made from: its own rules, and the JSON Schemas of a ruleset and a scenario."""

    rules: Any
    ruleset: Any
    scenario: Any
    definitions: Any
