"""Битвы Fantasy's blocks and tables, and the table as one seat sees it: its own army first, its zone near (0, 0)."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.encoding.layout import Layout, numbered, prefixed
from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.geometry import direction
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State

BEARINGS: Final = 16
# Lengths are quarters of a step, up to a step and a half, which only a climb covers; or sixths of a flight.
LENGTHS: Final = 6
A_STEP: Final = 4
AIMS: Final = (0.8, 0.9, 1.0, 1.1, 1.2)  # shares of the distance to the target
VERBS: Final = ("post", "sell", "buy_back", "accept", "decline")
PHASES: Final = list(Phase)
STATUSES: Final = list(Status)
_PIECE_COLUMNS: Final = ("height", "mine", "ally", "enemy", "seat", "captor", "shells", "damaged", "crewed")
_PLAYER_COLUMNS: Final = (
    "to_act", "ally", "in_play", "modifier", "stone_skin", "fury", "gale",
    "offers_to", "offers_as_captor", "offers_gun",
)  # fmt: skip


def _rows_for(first: State, seat: int) -> list[int]:
    """Each piece's row, by id. It goes by the first owner, so a captured gun keeps its row."""
    seats = len(first.players)
    in_order = sorted(first.pieces, key=lambda piece: (piece.seat - seat + seats) % seats)
    return [in_order.index(piece) for piece in first.pieces]


@final
class FantasyLayout(Layout):
    def __init__(self, first: State) -> None:
        book, table, seats = first.book, first.book.table, len(first.players)
        kinds = [*book.figures.values(), *book.guns.values()]
        statuses = prefixed("status", [status.value for status in STATUSES])
        names = [*prefixed("figure", list(book.figures)), *prefixed("gun", list(book.guns))]
        super().__init__(len(first.pieces), [*_PIECE_COLUMNS, *statuses, *names])
        self.kind_numbers: list[int] = [kinds.index(piece.kind) for piece in first.pieces]
        self.rows_by_seat = [_rows_for(first, seat) for seat in range(seats)]
        self.cards = list(book.cards)
        self.shells: i64 = sum([piece.shells for piece in first.pieces])
        self.tallest: i64 = max([0, *[int(obstacle.height) for obstacle in table.obstacles]])
        self.ways = [direction(360 * way / BEARINGS) for way in range(BEARINGS)]
        self.pitch = i64(book.step) // A_STEP

        self.bearing = self.block("bearing", [f"{360 * way / BEARINGS:g}" for way in range(BEARINGS)])
        self.length = self.block("length", numbered(LENGTHS, 1))
        self.aim = self.block("aim", [f"{share:.0%}" for share in AIMS])
        self.verb = self.block("verb", list(VERBS))
        self.seat = self.block("seat", numbered(seats))
        self.x = self.block("x", numbered(max([int(zone.x1 - zone.x0) for zone in table.zones]) // self.pitch + 1))
        self.y = self.block("y", numbered(max([int(zone.y1 - zone.y0) for zone in table.zones]) // self.pitch + 1))

        phases = prefixed("phase", [phase.value for phase in PHASES])
        counts = ["steps_left", "shots_left", "rounds_left", "spent_shells"]
        self.game = self.table("game", 1, [*phases, *counts, *prefixed("card", self.cards)])
        self.players = self.table("players", seats, list(_PLAYER_COLUMNS))
        self.obstacles = self.table("obstacles", len(table.obstacles), ["x0", "y0", "x1", "y1", "height", "parapet"])
        self.close()


@final
class Lens:
    def __init__(self, layout: FantasyLayout, state: State, seat: i64) -> None:
        self.layout = layout
        self.state = state
        self.seat = seat
        self.side = state.player(seat).side
        self.row_by_id = layout.rows_by_seat[seat]
        forward_x, forward_y = spots.toward_middle(state, self.side)
        self.sign = forward_x + forward_y

    def row(self, piece_id: i64) -> int:
        return self.row_by_id[piece_id]

    def rows(self, pieces: list[Piece]) -> list[int]:
        return [self.row(piece.id) for piece in pieces]

    def later(self, seat: i64) -> int:
        """How many seats after this one."""
        count = self.layout.players.rows
        return (seat - self.seat + count) % count

    def toward(self, piece: Piece, bearing: i64, distance: float) -> Point:
        """Rounded toward the piece, so that it is never further than `distance`."""
        east, south = self.layout.ways[bearing]
        reach = self.sign * distance
        return int(piece.x) + int(east * reach), int(piece.y) + int(south * reach)

    def in_zone(self, piece: Piece, x: i64, y: i64) -> Point:
        zone, pitch = self.state.book.table.zones[piece.side], self.layout.pitch
        if self.sign > 0:
            return i64(zone.x0) + x * pitch, i64(zone.y0) + y * pitch
        return i64(zone.x1) - x * pitch, i64(zone.y1) - y * pitch
