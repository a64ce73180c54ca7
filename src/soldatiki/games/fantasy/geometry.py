"""Plane geometry. Only + - * / and square roots, which give the same bits on every machine."""

import math
from typing import Final, final

from mypy_extensions import i64

NEVER: Final = 1e18


@final
class Rect:
    def __init__(self, x0: float, y0: float, x1: float, y1: float) -> None:
        self.x0 = x0
        self.y0 = y0
        self.x1 = x1
        self.y1 = y1

    def middle(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def holds(self, x: float, y: float, radius: float) -> bool:
        return self.x0 + radius <= x <= self.x1 - radius and self.y0 + radius <= y <= self.y1 - radius

    def nearest(self, x: float, y: float, inset: float) -> tuple[float, float]:
        return clamp(x, self.x0 + inset, self.x1 - inset), clamp(y, self.y0 + inset, self.y1 - inset)

    def distance_squared(self, x: float, y: float) -> float:
        near_x, near_y = self.nearest(x, y, 0.0)
        return squared(x - near_x, y - near_y)

    def overlap(self, other: "Rect") -> float:
        """Positive if they overlap, zero if they only touch, negative if they are apart."""
        across = min(self.x1, other.x1) - max(self.x0, other.x0)
        return min(across, min(self.y1, other.y1) - max(self.y0, other.y0))

    def span(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float, bool]:
        """When a point moving by (dx, dy) enters and leaves, and whether it enters through an x face."""
        enter_x, leave_x = _slab(x, dx, self.x0, self.x1)
        enter_y, leave_y = _slab(y, dy, self.y0, self.y1)
        return max(enter_x, enter_y), min(leave_x, leave_y), enter_x > enter_y

    def blocks(self, ax: float, ay: float, bx: float, by: float, radius: float) -> bool:
        """Whether a disc sliding from a to b would overlap it."""
        if max(ax, bx) + radius <= self.x0 or min(ax, bx) - radius >= self.x1:
            return False
        if max(ay, by) + radius <= self.y0 or min(ay, by) - radius >= self.y1:
            return False
        enter, leave, _ = self.span(ax, ay, bx - ax, by - ay)
        if enter < leave and enter < 1 and leave > 0:
            return True
        limit = radius * radius - 1e-6
        return (
            self.distance_squared(bx, by) < limit
            or to_segment_squared(self.x0, self.y0, ax, ay, bx, by) < limit
            or to_segment_squared(self.x1, self.y0, ax, ay, bx, by) < limit
            or to_segment_squared(self.x0, self.y1, ax, ay, bx, by) < limit
            or to_segment_squared(self.x1, self.y1, ax, ay, bx, by) < limit
        )


def _slab(start: float, speed: float, low: float, high: float) -> tuple[float, float]:
    if speed == 0:
        return (-NEVER, NEVER) if low <= start <= high else (NEVER, -NEVER)
    first, second = (low - start) / speed, (high - start) / speed
    return (first, second) if first < second else (second, first)


def circle_span(x: float, y: float, dx: float, dy: float, radius: float) -> tuple[float, float]:
    """When a point at (x, y) from a circle's centre, moving by (dx, dy), enters and leaves it."""
    speed, outside = squared(dx, dy), squared(x, y) - radius * radius
    if speed == 0:
        return (-NEVER, NEVER) if outside <= 0 else (NEVER, -NEVER)
    along = x * dx + y * dy
    spread = along * along - speed * outside
    if spread <= 0:
        return NEVER, -NEVER
    root = math.sqrt(spread)
    return (-along - root) / speed, (-along + root) / speed


def to_segment_squared(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    dx, dy = bx - ax, by - ay
    length = squared(dx, dy)
    share = clamp(((x - ax) * dx + (y - ay) * dy) / length, 0.0, 1.0) if length > 0 else 0.0
    return squared(x - ax - share * dx, y - ay - share * dy)


def squared(dx: float, dy: float) -> float:
    return dx * dx + dy * dy


def length(dx: float, dy: float) -> float:
    return math.sqrt(dx * dx + dy * dy)


def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def whole(value: float) -> i64:
    return i64(math.floor(value + 0.5))


def rounded(value: float, parts: float) -> float:
    return float(math.floor(value * parts + 0.5)) / parts


# Library trigonometry may differ in the last bit between platforms, so its results are rounded.
def direction(degrees: float) -> tuple[float, float]:
    radians = degrees * (math.pi / 180)
    return rounded(math.cos(radians), 1e9), rounded(math.sin(radians), 1e9)


def angle(dx: float, dy: float) -> float:
    return rounded(math.atan2(dy, dx) * (180 / math.pi), 1e3)
