"""What a seat is shown. Nothing in this game is hidden, so every seat gets the same view."""

from soldatiki.core.data import Data, Outcome
from soldatiki.games.fantasy.actions import Answer, Choose, Duel, Offer, Post, Storm
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Spot
from soldatiki.games.fantasy.ruleset import Ruleset
from soldatiki.games.fantasy.scenario import Area, Army, ObstacleKind


class ObstacleView(Data, frozen=True):
    kind: ObstacleKind
    area: Area
    height: int
    parapet: int


class Briefing(Data, frozen=True):
    table: tuple[int, int]
    side_sizes: tuple[int, ...]
    zones: tuple[Area, ...]
    obstacles: list[ObstacleView]
    armies: tuple[Army, ...]
    rules: Ruleset


class PlayerView(Data, frozen=True):
    """`modifier` is for his next manoeuvre roll, and `charms` are the lasting effects of his cards."""

    side: int
    in_play: bool
    modifier: int
    charms: list[str]
    offer: Offer | None


class PieceView(Data, frozen=True):
    """`seat` is None for a gun that is nobody's. `at` means nothing for a piece off the table."""

    id: int
    kind: str
    is_gun: bool
    seat: int | None
    status: Status
    at: Spot
    captor: int | None
    shells: int
    damaged: bool
    crewed: bool


class View(Data, frozen=True):
    phase: Phase
    round: int
    to_act: tuple[int, ...]
    steps_left: int
    shots_left: int
    card: str | None
    rounds_left: int
    players: list[PlayerView]
    pieces: list[PieceView]
    spent_shells: tuple[Spot, ...]
    outcome: Outcome | None


class GunOptions(Data, frozen=True):
    """`settings` run from the shortest shot to the longest, at even steps of range, for a control to slide along."""

    gun: int
    settings: list[float]


class Options(Data, frozen=True):
    """`movable` are the pieces that can be deployed, moved or flown; `returning` is one to place."""

    can_finish: bool = False
    movable: list[int] = []
    returning: int | None = None
    storms: list[Storm] = []
    duels: list[Duel] = []
    guns: list[GunOptions] = []
    choices: list[Choose] = []
    posts: list[Post] = []
    offers: list[Offer] = []
    answers: list[Answer] = []
