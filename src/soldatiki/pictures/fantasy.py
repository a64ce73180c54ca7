"""Битвы Fantasy's table, from above."""

import math
from collections import Counter

from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.scenario import Area
from soldatiki.games.fantasy.view import Briefing, PieceView, View
from soldatiki.pictures.drawing import INK, Disc, Line, Point, Polygon, Shape, blend, box
from soldatiki.pictures.framing import Scene, headline
from soldatiki.pictures.tokens import NOBODY, letters, liveries

GRASS = "#9cc873"
STONE = "#cfc5b0"
MORTAR = "#7d715e"
WOOD = "#94602f"
TEXT_COLUMNS = 40
OBSTACLE_MARKS = {"wall": "##", "tower": "[]", "ruin": "::"}


class Tabletop(Scene):
    def __init__(self, briefing: Briefing, view: View) -> None:
        self.briefing, self.view = briefing, view
        self.pieces = [piece for piece in view.pieces if piece.status in (Status.FIELD, Status.SERVING)]
        counts = {"steps left": view.steps_left, "shots left": view.shots_left, "card": view.card}
        details = "".join(f"; {name}: {count}" for name, count in counts.items() if count)
        self.headline = headline(view.phase.value, view.round, view.to_act, view.outcome) + details
        self.liveries = liveries(briefing.side_sizes, [player.side for player in view.players])
        self.seat_lines = [self._seat_line(seat) for seat in range(len(view.players))]
        self.kinds = letters([*briefing.rules.figures, *briefing.rules.guns])
        self.shown = {piece.kind for piece in self.pieces}
        self.notes = "A digit is the seat; ## is a wall, [] a tower, :: a ruin and o a spent shell."

    def _seat_line(self, seat: int) -> str:
        own = [piece for piece in self.view.pieces if piece.seat == seat]
        men = Counter(piece.status for piece in own if not piece.is_gun)
        counts = {
            "on the field": men[Status.FIELD],
            "wounded": men[Status.WOUNDED],
            "captive": men[Status.PRISONER] + men[Status.SERVING],
            "killed": men[Status.KILLED],
        }
        fates = ", ".join(f"{count} {fate}" for fate, count in counts.items())
        return f"Seat {seat}, side {self.view.players[seat].side}: {fates}; shells: {sum(gun.shells for gun in own)}"

    def text(self) -> list[str]:
        """Pieces that share a cell spill into the nearest free one, so that none goes missing."""
        cell = math.ceil(max(self.briefing.table) / TEXT_COLUMNS)
        columns, rows = (math.ceil(length / cell) for length in self.briefing.table)
        marks = {(x, y): ". " for y in range(rows) for x in range(columns)}
        for x, y, _ in self.view.spent_shells:
            marks[min(max(x // cell, 0), columns - 1), min(max(y // cell, 0), rows - 1)] = "o "
        for obstacle in self.briefing.obstacles:
            (x0, y0), (x1, y1) = obstacle.area.start, obstacle.area.end
            for y in range(y0 // cell, math.ceil(y1 / cell)):
                marks |= {(x, y): OBSTACLE_MARKS[obstacle.kind] for x in range(x0 // cell, math.ceil(x1 / cell))}
        free = list(marks)
        for piece in self.pieces[: len(free)]:
            middle = (piece.at[0] / cell - 0.5, piece.at[1] / cell - 0.5)
            free.remove(at := min(free, key=lambda at: math.dist(at, middle)))
            marks[at] = self.kinds[piece.kind] + (" " if piece.seat is None else str(piece.seat))
        return ["".join(marks[x, y] for x in range(columns)) for y in range(rows)]

    def shapes(self, left: float, top: float, width: float, whole: bool) -> tuple[list[Shape], float]:
        briefing, (length, depth) = self.briefing, self.briefing.table
        scale = min(width / length, 0.7 * width / depth)
        left += (width - length * scale) / 2

        def place(x: float, y: float) -> Point:
            return left + x * scale, top + y * scale

        def area(it: Area, shift: float = 0.0) -> list[Point]:
            (x0, y0), (x1, y1) = it.start, it.end
            return box(*place(x0 + shift, y0 + shift), *place(x1 + shift, y1 + shift))

        table = area(Area((0, 0), briefing.table))
        shapes: list[Shape] = [Polygon(table, GRASS)]
        for side, zone in enumerate(briefing.zones):
            shapes.append(Polygon(area(zone), self.liveries[sum(briefing.side_sizes[:side])].tint(GRASS)))
        shapes.append(Line([*table, table[0]], WOOD, 5))
        shapes += [Polygon(area(it.area, it.height / 10), blend(GRASS, INK, 0.3)) for it in briefing.obstacles]
        for it in briefing.obstacles:
            shapes.append(
                Polygon(area(it.area), blend(STONE, MORTAR, 0 if it.parapet else 0.3), MORTAR, 1 + it.parapet / 15)
            )
        spent = [(min(max(x, 0), length), min(max(y, 0), depth)) for x, y, _ in self.view.spent_shells]
        shapes += [Disc(place(*at), 2.2, blend(INK, GRASS, 0.2)) for at in spent]
        for piece in sorted(self.pieces, key=lambda piece: not piece.is_gun):
            shapes += self._token(piece, place(*piece.at[:2]), scale)
        return shapes, depth * scale

    def _token(self, piece: PieceView, at: Point, scale: float) -> list[Shape]:
        """A damaged gun and a prisoner are pale."""
        rules, livery = self.briefing.rules, NOBODY if piece.seat is None else self.liveries[piece.seat]
        if not piece.is_gun:
            letter = self.kinds[piece.kind]
            return livery.token(at, rules.figures[piece.kind].width / 2 * scale, letter, piece.captor is not None)
        (x, y), radius = at, rules.sizes.gun_width / 2 * scale
        wheels = [
            Line([(x - radius / 2, edge), (x + radius / 2, edge)], INK, radius / 3)
            for edge in (y - 0.8 * radius, y + 0.8 * radius)
        ]
        carriage = Polygon(box(x - 0.9 * radius, y - 0.6 * radius, x + 0.9 * radius, y + 0.6 * radius), WOOD, INK)
        return [*wheels, carriage, *livery.token(at, 0.58 * radius, self.kinds[piece.kind], piece.damaged)]
