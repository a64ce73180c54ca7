"""Everything that changes during a game."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.core.data import Outcome
from soldatiki.games.fantasy import refusals
from soldatiki.games.fantasy.actions import Offer
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Spot
from soldatiki.games.fantasy.geometry import squared
from soldatiki.games.fantasy.grid import Grid, grid_of
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.rulebook import Card, Rulebook
from soldatiki.games.fantasy.table import Surface

FEW_PIECES: Final = 48  # looking at them all is quicker than keeping a grid


@final
class Player:
    """`fury` is the extra dice of his next duel, and `gale` multiplies his enemies' scatter."""

    def __init__(self, seat: i64, side: i64) -> None:
        self.seat = seat
        self.side = side
        self.in_play = True
        self.modifier: i64 = 0
        self.stone_skin = False
        self.fury: i64 = 0
        self.gale: i64 = 1
        self.offer: Offer | None = None

    def copy(self) -> "Player":
        twin = Player(self.seat, self.side)
        twin.in_play = self.in_play
        twin.modifier = self.modifier
        twin.stone_skin = self.stone_skin
        twin.fury = self.fury
        twin.gale = self.gale
        twin.offer = self.offer
        return twin


@final
class State:
    """`pieces` is indexed by id, and never loses one. `waiting` is the mover, or the allies who are deploying."""

    def __init__(self, book: Rulebook, players: list[Player], pieces: list[Piece]) -> None:
        self.book = book
        self.players = players
        self.pieces = pieces
        self.phase = Phase.DEPLOYMENT
        self.order: tuple[int, ...] = ()
        self.waiting: tuple[int, ...] = ()
        self.round: i64 = 0
        self.last_loss_round: i64 = 0
        self.unseen_cards = book.deck
        self.seen_cards: tuple[str, ...] = ()
        self.spent_shells: tuple[Spot, ...] = ()
        self.steps_left: i64 = 0
        self.shots_left: i64 = 0
        self.has_offered = False
        self.duels_fought: tuple[tuple[int, int], ...] = ()
        self.storms_paid: tuple[tuple[int, int], ...] = ()
        self.card: Card | None = None
        self.outcome: Outcome | None = None
        self._grid: Grid | None = None
        self._all_placed = False  # known only after a search, and until the next `recall`

    def copy(self) -> "State":
        twin = State(self.book, [player.copy() for player in self.players], [piece.copy() for piece in self.pieces])
        twin.phase = self.phase
        twin.order = self.order
        twin.waiting = self.waiting
        twin.round = self.round
        twin.last_loss_round = self.last_loss_round
        twin.unseen_cards = self.unseen_cards
        twin.seen_cards = self.seen_cards
        twin.spent_shells = self.spent_shells
        twin.steps_left = self.steps_left
        twin.shots_left = self.shots_left
        twin.has_offered = self.has_offered
        twin.duels_fought = self.duels_fought
        twin.storms_paid = self.storms_paid
        twin.card = self.card
        twin.outcome = self.outcome
        twin._grid = None if self._grid is None else self._grid.copy()
        return twin

    def player(self, seat: int) -> Player:
        if not 0 <= seat < len(self.players):
            raise refusals.NO_SUCH_SEAT.refusal()
        return self.players[seat]

    def piece(self, piece_id: int) -> Piece:
        if not 0 <= piece_id < len(self.pieces):
            raise refusals.NO_SUCH_PIECE.refusal()
        return self.pieces[piece_id]

    def mover(self) -> Player:
        return self.players[self.waiting[0]]

    def effect(self) -> str:
        """That of the card being carried out, if any."""
        return "" if self.card is None else self.card.effect

    def warriors(self, seat: i64, status: Status) -> list[Piece]:
        return [piece for piece in self.pieces if piece.seat == seat and piece.status is status and not piece.is_gun]

    def guns(self, seat: i64) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_gun and piece.seat == seat]

    def foes(self, side: i64) -> list[Piece]:
        return [piece for piece in self.pieces if piece.side != side and piece.is_fighter()]

    def enemy_guns(self, side: i64) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_gun and piece.side != side and piece.seat != NOBODY]

    def returning(self) -> Piece | None:
        if not self._all_placed:
            for piece in self.pieces:
                if not piece.on_table and piece.status is Status.RETURNING:
                    return piece
            self._all_placed = True
        return None

    def recall(self, warrior: Piece) -> None:
        warrior.become(Status.RETURNING)
        self._all_placed = False

    def near(self, x: float, y: float, reach: float) -> list[Piece]:
        """In no order: every piece whose edge is within `reach` of the point, and perhaps others."""
        if len(self.pieces) <= FEW_PIECES:
            return self.pieces
        if self._grid is None or len(self._grid.following) != len(self.pieces):
            self._grid = grid_of(self.pieces)
        return self._grid.near(self.pieces, x, y, reach)

    def around(self, piece: Piece) -> list[Piece]:
        """Every piece that may be within a step of it."""
        return self.near(piece.x, piece.y, piece.radius + self.book.step)

    def stand(self, piece: Piece, surface: Surface, x: float, y: float) -> None:
        """The one way to move a piece of this state, since the grid must follow."""
        grid = self._grid
        if grid is None or len(grid.following) != len(self.pieces):
            piece.stand(surface, x, y)
        else:
            grid.remove(piece)
            piece.stand(surface, x, y)
            grid.add(piece)

    def within_a_step(self, a: Piece, b: Piece) -> bool:
        """F5."""
        reach = self.book.step + a.radius + b.radius
        return (
            squared(a.x - b.x, a.y - b.y) <= reach * reach
            and a.surface.height == b.surface.height
            and not self.book.table.is_walled(a.surface.height, a.x, a.y, b.x, b.y, 0.0)
        )

    def serves_side(self, piece: Piece, side: i64) -> bool:
        """Whether it is a man on the table who can crew that side's guns: a warrior, or its prisoner (F34)."""
        if piece.is_gun or not piece.on_table:
            return False
        return piece.side == side if piece.captor == NOBODY else self.players[piece.captor].side == side

    def is_crewed(self, gun: Piece) -> bool:
        for piece in self.around(gun):
            if self.serves_side(piece, gun.side) and self.within_a_step(piece, gun):
                return True
        return False
