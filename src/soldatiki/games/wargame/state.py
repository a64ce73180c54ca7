"""Everything that changes during a game."""

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from soldatiki.core.data import Outcome
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Offer, Placement
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.unit import Unit

if TYPE_CHECKING:
    from soldatiki.games.wargame.movement import Routes


@final
class Player:
    """`army` and `layout` are replaced and never changed in place, so copies share them."""

    def __init__(self, seat: i64, side: int | None, points: i64, room: i64, army: dict[str, int]) -> None:
        self.seat = seat
        self.side = side
        self.points = points
        self.room = room
        self.army = army
        self.layout: tuple[Placement, ...] = ()
        self.offer: Offer | None = None
        self.done = False
        self.resigned = False

    def copy(self) -> "Player":
        twin = Player(self.seat, self.side, self.points, self.room, self.army)
        twin.layout = self.layout
        twin.offer = self.offer
        twin.done = self.done
        twin.resigned = self.resigned
        return twin

    def team(self) -> i64:
        assert self.side is not None, "teams are formed before deployment"
        return self.side


@final
class Side:
    def __init__(self, in_play: bool, price: i64, lost: i64) -> None:
        self.in_play = in_play
        self.price = price
        self.lost = lost


@final
class State:
    """`waiting` lists, in order, the seats that have yet to finish this phase or turn.

    `offered_routes` are those that a move was last picked from, kept so that making the move needs no second search.
    """

    def __init__(self, book: Rulebook, board: Board, players: list[Player], sides: list[Side]) -> None:
        self.book = book
        self.board = board
        self.players = players
        self.sides = sides
        self.phase = Phase.PURCHASE
        self.order: tuple[int, ...] = ()
        self.waiting: tuple[int, ...] = ()
        self.round: i64 = 0
        self.turn_side: i64 = 0
        self.last_kill_round: i64 = 0
        self.outcome: Outcome | None = None
        self.offered_routes: Routes | None = None

    def copy(self) -> "State":
        players = [player.copy() for player in self.players]
        sides = [Side(side.in_play, side.price, side.lost) for side in self.sides]
        twin = State(self.book, self.board.copy(), players, sides)
        twin.phase = self.phase
        twin.order = self.order
        twin.waiting = self.waiting
        twin.round = self.round
        twin.turn_side = self.turn_side
        twin.last_kill_round = self.last_kill_round
        twin.outcome = self.outcome
        return twin

    def player(self, seat: int) -> Player:
        if not 0 <= seat < len(self.players):
            raise refusals.NO_SUCH_SEAT.refusal()
        return self.players[seat]

    def seats_of(self, side: i64) -> tuple[int, ...]:
        """The players still commanding on this side."""
        return tuple([player.seat for player in self.players if player.side == side and not player.resigned])

    def team_of(self, player: Player) -> tuple[int, ...]:
        """The player and, once teams are formed, his allies."""
        if player.side is None:
            return (player.seat,)
        return tuple([other.seat for other in self.players if other.side == player.side])

    def stop_waiting_for(self, seat: int) -> None:
        self.waiting = tuple([other for other in self.waiting if other != seat])

    def is_moving(self, seat: int) -> bool:
        """W17: whether it is this seat's turn in the battle."""
        if self.phase is not Phase.BATTLE:
            return False
        return self.waiting[0] == seat or (self.book.allies_together and seat in self.waiting)

    def own_unit(self, seat: i64, unit_id: int) -> Unit:
        unit = self.board.unit(unit_id)
        if unit.seat != seat:
            raise refusals.NOT_YOUR_UNIT.refusal()
        return unit
