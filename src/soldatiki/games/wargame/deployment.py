"""Hidden deployment (W9, W10). Units get their ids only at the reveal, so that ids give nothing away."""

from collections.abc import Sequence
from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Arrange, Placement
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import Readied
from soldatiki.games.wargame.grid import DIRECTIONS, NORTH_EAST, NOWHERE, SOUTH_WEST
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.state import Player, State
from soldatiki.games.wargame.unit import Unit
from soldatiki.games.wargame.view import Zone


@final
class Ground:
    """A zone, and the hexes of it that are taken."""

    def __init__(self, book: Rulebook, zone: Zone) -> None:
        self.book = book
        self.zone = zone
        self.taken: set[Hex] = set()

    def take(self, placement: Placement) -> None:
        self.taken.add(placement.at)
        if placement.tail is not None:
            self.taken.add(placement.tail)

    def why_not_use(self, at: Hex) -> Reason | None:
        column, row = at
        if not (self.zone.left <= column <= self.zone.right and self.zone.top <= row <= self.zone.bottom):
            return refusals.OUTSIDE_ZONE
        return refusals.HEX_TAKEN if at in self.taken else None

    def tails(self, head: Hex) -> list[Hex]:
        """The free hexes next to `head`, the rearmost first."""
        grid = self.book.grid
        rear = SOUTH_WEST if self.zone.south else NORTH_EAST
        cell = grid.cell(head)
        around = [grid.hexes[cell + grid.offsets[(rear + turn) % DIRECTIONS]] for turn in (0, 5, 1, 4, 2, 3)]
        return [at for at in around if self.why_not_use(at) is None]

    def place(self, wanted: Placement) -> Placement:
        """Take the hexes, and return the placement with its tail filled in."""
        kind = self.book.kinds.get(wanted.unit)
        if kind is None:
            raise refusals.UNKNOWN_KIND.refusal()
        forbid(self.why_not_use(wanted.at))
        tails = self.tails(wanted.at) if kind.hexes == 2 else []
        if wanted.tail is None and tails:
            wanted = Placement(wanted.unit, wanted.at, tails[0])
        elif (kind.hexes == 2 or wanted.tail is not None) and wanted.tail not in tails:
            raise refusals.BAD_TAIL.refusal()
        self.take(wanted)
        return wanted

    def hexes(self) -> list[Hex]:
        zone = self.zone
        return [
            (column, row) for row in range(zone.top, zone.bottom + 1) for column in range(zone.left, zone.right + 1)
        ]


def ground_for(state: State, player: Player, own: Sequence[Placement]) -> Ground:
    """The player's zone with his allies' units on it, and `own`."""
    ground = Ground(state.book, state.book.zones[player.team()])
    for seat in state.team_of(player):
        for placement in own if seat == player.seat else state.players[seat].layout:
            ground.take(placement)
    return ground


def reserve(book: Rulebook, player: Player, layout: Sequence[Placement]) -> dict[str, int]:
    """What is left to place, by kind; negative where the layout uses more than the player has."""
    left = dict(player.army)
    for placement in layout:
        for part in book.kinds[placement.unit].bought_as():
            left[part.id] = left.get(part.id, 0) - 1
    return {kind.id: left[kind.id] for kind in book.for_sale if left.get(kind.id, 0) != 0}


def placeable(book: Rulebook, left: dict[str, int], piece: str) -> list[Kind]:
    """The ways to field one unit of the reserve: alone, or with a chariot or rider that is also left."""
    return [
        kind
        for kind in book.kinds.values()
        if any(part.id == piece for part in kind.bought_as()) and all(part.id in left for part in kind.bought_as())
    ]


def why_not_deploy(state: State, player: Player) -> Reason | None:
    if state.phase is not Phase.DEPLOYMENT:
        return refusals.NOT_DEPLOYING
    return refusals.ALREADY_READY if player.done else None


def arrange(state: State, player: Player, action: Arrange) -> None:
    forbid(why_not_deploy(state, player))
    lifted = set(action.lift)
    layout = [placed for placed in player.layout if placed.at not in lifted and placed.tail not in lifted]
    if len(layout) == len(player.layout) and not action.place:
        raise refusals.NO_UNITS.refusal()
    ground = ground_for(state, player, layout)
    layout += [ground.place(wanted) for wanted in action.place]
    if any(count < 0 for count in reserve(state.book, player, layout).values()):
        raise refusals.NOT_IN_RESERVE.refusal()
    player.layout = tuple(layout)


def why_not_ready(state: State, player: Player) -> Reason | None:
    reason = why_not_deploy(state, player)
    if reason is None and reserve(state.book, player, player.layout):
        return refusals.STILL_IN_RESERVE
    return reason


def ready(state: State, player: Player, events: list[Event]) -> None:
    forbid(why_not_ready(state, player))
    player.done = True
    state.stop_waiting_for(player.seat)
    events.append(Readied(player.seat))


def reveal(state: State) -> None:
    grid = state.book.grid
    for player in state.players:
        for placement in player.layout:
            kind = state.book.kinds[placement.unit]
            head = grid.cell(placement.at)
            tail: i64 = head if placement.tail is None else grid.cell(placement.tail)
            assert head != NOWHERE
            unit = Unit(state.board.reserve_ids(1), kind, player.seat, player.team(), head, tail)
            if kind.is_ridden:
                unit.chariot_id = state.board.reserve_ids(1)
            state.board.add(unit)
            state.sides[unit.side].price += kind.price
        player.layout = ()
        player.army = {}
        player.points = 0  # W7
        player.room = 0
