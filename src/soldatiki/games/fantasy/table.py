"""The table and what is built on it (F3, F4). None of this changes during a game."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.faults import Fault
from soldatiki.games.fantasy.geometry import Rect, length
from soldatiki.games.fantasy.ruleset import Ruleset, Sizes
from soldatiki.games.fantasy.scenario import Area, Building, Scenario


@final
class Surface:
    """The ground, or the top of a wall, tower or ruin."""

    def __init__(self, kind: str, rect: Rect, height: i64, parapet: i64) -> None:
        self.kind = kind
        self.rect = rect
        self.height = height
        self.parapet = parapet
        self.is_ground = height == 0


@final
class Solid:
    """A box standing on the table, grown by a shell's radius so that the shell can be treated as a point."""

    def __init__(self, rect: Rect, top: float, shell: float, parapet_of: Surface | None) -> None:
        self.rect = Rect(rect.x0 - shell, rect.y0 - shell, rect.x1 + shell, rect.y1 + shell)
        self.top = top + shell
        self.parapet_of = parapet_of
        # A circle that holds it, by which most shells pass it over quickly.
        self.x, self.y = rect.middle()
        self.radius = length(self.rect.x1 - self.x, self.rect.y1 - self.y) + 1


@final
class Table:
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        self.ground = Surface("ground", Rect(0, 0, scenario.table[0], scenario.table[1]), 0, 0)
        self.obstacles = [_surface(building, ruleset.sizes) for building in scenario.buildings]
        self.zones = [_rect(area) for area in scenario.zones[: len(scenario.sides)]]
        self._check("buildings", [obstacle.rect for obstacle in self.obstacles])
        self._check("zones", self.zones)
        # No building lies outside this stretch of the table's length.
        self.built_from = min([obstacle.rect.x0 for obstacle in self.obstacles], default=0.0)
        self.built_to = max([obstacle.rect.x1 for obstacle in self.obstacles], default=0.0)
        self.solids: list[Solid] = []
        for obstacle, building in zip(self.obstacles, scenario.buildings, strict=True):
            self.solids += _solids(obstacle, building.along, ruleset.physics.shell_radius)

    def _check(self, key: str, rects: list[Rect]) -> None:
        table = self.ground.rect
        for number, rect in enumerate(rects, 1):
            if not (table.holds(rect.x0, rect.y0, 0) and table.holds(rect.x1, rect.y1, 0)):
                raise Fault("off-table", "it is not wholly on the table", f"{key}.{number}")
            for earlier in range(1, number):
                if rect.overlap(rects[earlier - 1]) > 0:
                    raise Fault("overlap", f"it overlaps number {earlier}", f"{key}.{number}")

    def surface_at(self, x: float, y: float) -> Surface:
        for obstacle in self.obstacles:
            if obstacle.rect.holds(x, y, 0.0):
                return obstacle
        return self.ground

    def fits(self, surface: Surface, x: float, y: float, radius: float) -> bool:
        """Whether a base of this radius would lie wholly on the surface."""
        if not surface.rect.holds(x, y, radius):
            return False
        if surface.is_ground:
            for obstacle in self.obstacles:
                if obstacle.rect.distance_squared(x, y) < radius * radius:
                    return False
        return True

    def is_walled(self, height: i64, ax: float, ay: float, bx: float, by: float, radius: float) -> bool:
        """Whether something rises above `height` on the way from a to b."""
        left, right = min(ax, bx) - radius, max(ax, bx) + radius
        if right <= self.built_from or left >= self.built_to:
            return False
        for obstacle in self.obstacles:
            is_abreast = left < obstacle.rect.x1 and right > obstacle.rect.x0
            if is_abreast and obstacle.height > height and obstacle.rect.blocks(ax, ay, bx, by, radius):
                return True
        return False

    def has_fort(self, side: i64) -> bool:
        return any(wall.parapet > 0 and wall.rect.overlap(self.zones[side]) > 0 for wall in self.obstacles)


def _rect(area: Area) -> Rect:
    (x0, y0), (x1, y1) = area.start, area.end
    return Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def _surface(building: Building, sizes: Sizes) -> Surface:
    across, along = sizes.wall_thickness, building.length
    if building.kind == "tower":
        across = along = sizes.tower_width
    width, depth = (along, across) if building.along == "x" else (across, along)
    x, y = building.at[0] - width // 2, building.at[1] - depth // 2
    height = {"wall": sizes.wall_height, "tower": sizes.tower_height, "ruin": sizes.ruin_height}[building.kind]
    parapet = 0 if building.kind == "ruin" else sizes.parapet_height
    return Surface(building.kind, Rect(x, y, x + width, y + depth), height, parapet)


def _solids(obstacle: Surface, along: str, shell: float) -> list[Solid]:
    rect = obstacle.rect
    edges: list[Rect] = []
    if obstacle.kind == "tower" or (obstacle.kind == "wall" and along == "x"):
        edges += [Rect(rect.x0, rect.y0, rect.x1, rect.y0), Rect(rect.x0, rect.y1, rect.x1, rect.y1)]
    if obstacle.kind == "tower" or (obstacle.kind == "wall" and along == "y"):
        edges += [Rect(rect.x0, rect.y0, rect.x0, rect.y1), Rect(rect.x1, rect.y0, rect.x1, rect.y1)]
    top = float(obstacle.height + obstacle.parapet)
    return [Solid(rect, float(obstacle.height), shell, None)] + [Solid(edge, top, shell, obstacle) for edge in edges]
