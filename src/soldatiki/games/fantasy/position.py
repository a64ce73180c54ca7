"""The stored form of a state. Records hold it, so a change here needs a migration."""

from soldatiki.core.data import Data, Outcome
from soldatiki.games.fantasy.actions import Number, Offer
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Spot
from soldatiki.games.fantasy.scenario import Coordinate, Point


class StoredPlayer(Data, frozen=True, omit_defaults=True):
    in_play: bool = True
    modifier: Coordinate = 0
    stone_skin: bool = False
    fury: Number = 0
    gale: Number = 1
    offer: Offer | None = None


class StoredPiece(Data, frozen=True, omit_defaults=True):
    """Its kind is given by the scenario."""

    seat: Number | None = None
    at: Point = (0, 0)
    status: Status = Status.FIELD
    captor: Number | None = None
    serves: Number | None = None
    shells: Number = 0
    damage: Number = 0
    respite: bool = False


class Position(Data, frozen=True, omit_defaults=True):
    phase: Phase
    order: tuple[Number, ...]
    waiting: tuple[Number, ...]
    round: Number
    last_loss_round: Number
    players: dict[int, StoredPlayer]
    pieces: dict[int, StoredPiece]
    unseen_cards: tuple[str, ...]
    seen_cards: tuple[str, ...]
    spent_shells: tuple[Spot, ...]
    steps_left: Number
    shots_left: Number
    has_offered: bool
    duels_fought: tuple[tuple[Number, Number], ...]
    storms_paid: tuple[tuple[Number, Number], ...]
    card: str | None = None
    outcome: Outcome | None = None
