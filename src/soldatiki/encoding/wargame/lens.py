"""WAR GAME's blocks and tables, and the board as one seat sees it: its own edge south, its own units first."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.encoding.layout import Layout, numbered, prefixed
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.grid import DIRECTIONS
from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

# In the order of the engine's verbs, and then moving, which the engine counts apart.
VERBS: Final = ("attack", "finish_off", "shoot", "fire", "mount", "dismount", "move")
MOVE: Final = 6
MOST_HELPERS: Final = 7  # eight hexes touch a two-hex target
PHASES: Final = list(Phase)
_UNIT_COLUMNS: Final = (
    "may_join", "tail_dx", "tail_dy", "mine", "ally", "enemy", "seat", "attack", "defence", "moves_left",
    "stunned", "engaged", "trampling", "fought", "has_shot", "reloading",
)  # fmt: skip


def _most_units(first: State) -> i64:
    """A ridden chariot counts as two, since its rider can step down."""
    book = first.book
    if book.scenario.armies and not book.scenario.placed:
        return sum([sum(player.army.values()) for player in first.players])
    if book.scenario.armies:
        return sum([len(book.kinds[placed.unit].bought_as()) for player in first.players for placed in player.layout])
    affordable: i64 = sum([player.points for player in first.players]) // min([kind.price for kind in book.for_sale])
    room: i64 = sum([book.room(side) * size for side, size in enumerate(book.scenario.sides)])
    return min(affordable, room)


@final
class WarLayout(Layout):
    def __init__(self, first: State) -> None:
        book, seats, sides = first.book, len(first.players), numbered(len(first.sides))
        kinds, musters = list(book.kinds), not (book.scenario.armies and book.scenario.placed)
        super().__init__(_most_units(first), [*_UNIT_COLUMNS, *prefixed("kind", kinds)])
        self.strongest: i64 = max([max(kind.attack, kind.defence) for kind in book.kinds.values()])
        self.fastest: i64 = max([kind.move for kind in book.kinds.values()])
        self.radius = max(self.fastest, i64(2))  # a rider may step down beside the chariot's tail
        self.offset_numbers: list[int] = []
        offsets: list[str] = []
        for down in range(-self.radius, self.radius + 1):
            for across in range(-self.radius, self.radius + 1):
                self.offset_numbers.append(len(offsets))
                if -self.radius <= across + down <= self.radius:
                    offsets.append(f"{across:+},{down:+}")

        self.verb = self.block("verb", list(VERBS))
        self.offset = self.block("offset", offsets)
        self.tail = self.block("tail", ["east", "south-east", "south-west", "west", "north-west", "north-east"])
        self.party = self.block("party", numbered(1 << MOST_HELPERS))
        self.end = self.block("end", ["head", "tail"])
        self.kind = self.block("kind", kinds if musters else [])
        self.count = self.block("count", numbered(max([kind.per_pick for kind in book.for_sale]) if musters else 0, 1))
        self.side = self.block("side", sides if musters else [])
        self.row = self.block("row", numbered(book.grid.rows if musters else 0))
        self.column = self.block("column", numbered(book.grid.columns if musters else 0))

        self.game = self.table("game", 1, [*prefixed("phase", [phase.value for phase in PHASES]), "quiet_rounds_left"])
        holdings = ["known", "points", *prefixed("has", [kind.id for kind in book.for_sale])] if musters else []
        self.players = self.table(
            "players", seats, ["to_act", "done", "in_play", "lost", *prefixed("side", sides), *holdings]
        )
        self.close()


@final
class Lens:
    def __init__(self, layout: WarLayout, state: State, seat: i64) -> None:
        self.layout = layout
        self.state = state
        self.seat = seat
        self.player = state.player(seat)
        side = self.player.side
        self.sign: i64 = 1 if side is None or state.book.zones[side].south else -1
        self.units: list[Unit] = []
        self.rows = vec[i64]([0] * len(state.board.by_id))
        for later in range(len(state.players)):
            owner = self.seat_after(later)
            for unit in state.board.units:
                if unit.seat == owner:
                    self.rows[unit.id] = len(self.units)
                    self.units.append(unit)

    def seat_after(self, later: i64) -> i64:
        return (self.seat + later) % len(self.state.players)

    def offset(self, origin: i64, cell: i64) -> int:
        grid, radius = self.state.board.grid, self.layout.radius
        across = self.sign * i64(grid.axis[cell] - grid.axis[origin])
        down = self.sign * i64(grid.row[cell] - grid.row[origin])
        return self.layout.offset_numbers[(down + radius) * (2 * radius + 1) + across + radius]

    def direction(self, origin: i64, neighbour: i64) -> int:
        offsets = self.state.board.grid.offsets
        return next(way for way in range(DIRECTIONS) if self.sign * offsets[way] == neighbour - origin)

    def turned(self, at: Hex) -> Hex:
        grid = self.state.board.grid
        return at if self.sign > 0 else (grid.columns - 1 - at[0], grid.rows - 1 - at[1])
