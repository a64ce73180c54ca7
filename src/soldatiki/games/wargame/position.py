"""The stored form of a state. Records hold it, so a change here needs a migration."""

from soldatiki.core.data import Data, Outcome
from soldatiki.games.wargame.actions import Number, Offer, Placement
from soldatiki.games.wargame.enums import Effort, Phase
from soldatiki.games.wargame.scenario import Hex


class StoredPlayer(Data, frozen=True, omit_defaults=True):
    side: Number | None = None
    resigned: bool = False
    done: bool = False
    points: Number = 0
    room: Number = 0
    army: dict[str, Number] = {}
    offer: Offer | None = None
    layout: tuple[Placement, ...] = ()


class StoredSide(Data, frozen=True):
    in_play: bool
    price: int
    lost: int


class StoredUnit(Data, frozen=True, omit_defaults=True):
    kind: str
    seat: Number
    at: Hex
    tail: Hex | None = None
    moves_left: Number = 0
    driven: Number = 0
    stunned: bool = False
    effort: Effort = Effort.FRESH
    has_shot: bool = False
    reload: Number = 0
    chariot_id: Number | None = None


class Position(Data, frozen=True, omit_defaults=True):
    phase: Phase
    players: dict[int, StoredPlayer]
    sides: dict[int, StoredSide]
    order: tuple[Number, ...]
    waiting: tuple[Number, ...]
    round: Number
    turn_side: Number
    last_kill_round: Number
    unit_ids: Number
    units: dict[int, StoredUnit]
    outcome: Outcome | None = None
