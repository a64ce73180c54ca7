"""WAR GAME's board."""

from dataclasses import dataclass

from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.view import Briefing, View
from soldatiki.pictures.drawing import Label, Line, Point, Polygon, Shape, blend, regular
from soldatiki.pictures.framing import Scene, headline
from soldatiki.pictures.tokens import letters, liveries

GRASS = "#b5cc84"
SEAM = "#9db56c"
RULER = "#627a3c"
ROW_HEIGHT = 0.866  # of a hex's width
LARGEST_HEX = 44.0


@dataclass(frozen=True)
class Figure:
    """A unit or a placement. Where it has a rider, he is `kinds[1]`."""

    kinds: list[str]
    seat: int
    at: Hex
    tail: Hex | None
    is_stunned: bool = False


class Field(Scene):
    def __init__(self, briefing: Briefing, view: View) -> None:
        self.briefing, self.view = briefing, view
        parts = {kind: profile.parts or [kind] for kind, profile in briefing.profiles.items()}
        self.figures = [Figure(parts[unit.kind], unit.seat, unit.at, unit.tail, unit.stunned) for unit in view.units]
        for seat, player in enumerate(view.players):
            self.figures += [Figure(parts[placed.unit], seat, placed.at, placed.tail) for placed in player.layout]
        self.headline = headline(view.phase.value, view.round, view.to_act, view.outcome)
        self.liveries = liveries(briefing.side_sizes, [player.side for player in view.players])
        self.kinds = letters(kind for kind, profile in briefing.profiles.items() if not profile.parts)
        self.shown = {kind for figure in self.figures for kind in figure.kinds}
        self.shown.update(*(player.holdings.units for player in view.players if player.holdings))
        self.seat_lines = [self._seat_line(seat) for seat in range(len(view.players))]
        owners = "Capitals are seat 0" if len(view.players) == 2 else "A digit is the seat"
        self.notes = f"{owners}; ~ is a tail, * is stunned, and a chariot's tail shows its rider."

    def _seat_line(self, seat: int) -> str:
        player = self.view.players[seat]
        name = f"Seat {seat}" if player.side is None else f"Seat {seat}, side {player.side}"
        if self.view.round > 0 and player.side is not None:
            side, count = self.view.sides[player.side], sum(unit.seat == seat for unit in self.view.units)
            return f"{name}: {count} on the field; the side has lost {side.lost} of {side.price} points"
        if player.holdings is None:
            return f"{name}: army hidden"
        army = "".join(f", {count} {self.kinds[kind]}" for kind, count in player.holdings.units.items())
        return f"{name}: {player.holdings.points} points{army}"

    def _window(self, margin: int, whole: bool) -> tuple[range, range]:
        """The columns and rows around the figures."""
        columns, rows = self.briefing.columns, self.briefing.rows
        if whole or not self.figures:
            return range(columns), range(rows)
        across, down = zip(*(at for figure in self.figures for at in (figure.at, figure.tail) if at), strict=True)
        return (
            range(max(min(across) - margin, 0), min(max(across) + margin + 1, columns)),
            range(max(min(down) - margin, 0), min(max(down) + margin + 1, rows)),
        )

    def text(self) -> list[str]:
        if not self.figures:
            return []
        marks: dict[Hex, str] = {}
        for figure in self.figures:
            head, *rider = (self.kinds[kind].lower() if figure.seat else self.kinds[kind] for kind in figure.kinds)
            after = "*" if figure.is_stunned else str(figure.seat) if len(self.liveries) > 2 else " "
            marks[figure.at] = head + after
            if figure.tail:
                marks[figure.tail] = (rider or ["~"])[0] + after
        columns, rows = self._window(1, False)
        ruler = "".join(f"{column:<10}" for column in columns if column % 5 == 0)
        lines = [" " * (4 + 2 * (-columns[0] % 5)) + ruler]
        for row in rows:
            lines.append(f"{row:>3} {' ' * (row & 1)}" + "".join(marks.get((column, row), ". ") for column in columns))
        return lines

    def shapes(self, left: float, top: float, width: float, whole: bool) -> tuple[list[Shape], float]:
        columns, rows = self._window(3, whole or self.view.round == 0)
        size = min(width / (len(columns) + 0.5), 0.7 * width / (len(rows) * ROW_HEIGHT), LARGEST_HEX)
        left += (width - size * (len(columns) + 0.5)) / 2

        def centre(at: Hex) -> Point:
            across, down = at[0] - columns[0] + 0.5 + (at[1] & 1) / 2, at[1] - rows[0] + 2 / 3
            return left + size * across, top + size * ROW_HEIGHT * down

        def outline(first: int, last: int, row: int) -> list[Point]:
            """Along the tops of a row of hexes and back along their bottoms, drawing each upright on the way."""
            corners = [regular(centre((column, row)), size / 3**0.5, 6) for column in range(first, last + 1)]
            tops = [around[corner] for around in corners for corner in (5, 0, 1, 2)]
            return [*tops, *(around[corner] for around in reversed(corners) for corner in (3, 4))]

        shapes: list[Shape] = [Polygon(outline(columns[0], columns[-1], row), GRASS, SEAM) for row in rows]
        for side, zone in enumerate(self.briefing.zones if self.view.round == 0 else []):
            livery = self.liveries[sum(self.briefing.side_sizes[:side])]
            fill, seam = livery.tint(GRASS), livery.tint(RULER)
            shapes += [
                Polygon(outline(zone.left, zone.right, row), fill, seam) for row in range(zone.top, zone.bottom + 1)
            ]
        ticks = [((column, rows[0]), column) for column in columns[1:]] + [((columns[0], row), row) for row in rows[1:]]
        shapes += [
            Label(centre(at), str(tick), min(size * 0.6, 12), RULER, True) for at, tick in ticks if tick % 5 == 0
        ]
        for figure in self.figures:
            shapes += self._token(figure, centre(figure.at), centre(figure.tail or figure.at), size * 0.43)
        return shapes, size * ROW_HEIGHT * (len(rows) + 1 / 3)

    def _token(self, figure: Figure, head: Point, tail: Point, radius: float) -> list[Shape]:
        livery, (kind, *rider) = self.liveries[figure.seat], figure.kinds
        shapes: list[Shape] = []
        if figure.tail:
            body = blend(livery.colour, "#ffffff", 0.65 if figure.is_stunned else 0.25)
            shapes += [Line([head, tail], livery.dark, radius * 1.75), Line([head, tail], body, radius * 1.5)]
        if rider:
            shapes += livery.token(tail, radius * 0.8, self.kinds[rider[0]], figure.is_stunned)
        return shapes + livery.token(head, radius, self.kinds[kind], figure.is_stunned)
