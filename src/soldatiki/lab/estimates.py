"""Running sums, and the 95% intervals that come from them."""

import math
from statistics import NormalDist

from msgspec import Struct

Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    interval: tuple[float, float]


class Sums(Struct, array_like=True):
    """Of points (x, y), so that any number of them takes the same memory."""

    n: int = 0
    x: float = 0.0
    y: float = 0.0
    xx: float = 0.0
    xy: float = 0.0
    yy: float = 0.0

    def note(self, y: float, x: float = 0.0) -> None:
        self.add(Sums(1, x, y, x * x, x * y, y * y))

    def add(self, other: "Sums") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


def share(sets: Sums, points: float, games: int) -> Estimate:
    """Wilson's interval for a score. Games that share a seed are not independent, so their number is discounted by
    how much whole `sets` of them vary.
    """
    value = points / games
    spread = max(sets.yy - sets.y**2 / sets.n, 0.0) / max(sets.n - 1, 1) / sets.n
    size = value * (1 - value) / spread if spread > 1e-12 else games if 0 < value < 1 else sets.n
    size = min(max(size, sets.n), games)
    middle = (value + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * math.sqrt(value * (1 - value) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return Estimate(value, (max(min(middle - half, value), 0.0), min(max(middle + half, value), 1.0)))


def crossing(points: Sums) -> Estimate | None:
    """Where the falling line of best fit meets y = 0, with Fieller's interval; None unless it clearly falls."""
    n = points.n
    if n < 10 or (xx := points.xx - points.x**2 / n) < 1e-9:
        return None
    mean_x, mean_y = points.x / n, points.y / n
    slope = (points.xy - points.x * mean_y) / xx
    noise = Z**2 * max(points.yy - points.y * mean_y - slope**2 * xx, 0.0) / (n - 2)
    steepness = slope**2 - noise / xx
    if slope >= 0 or steepness <= 0:
        return None
    middle = mean_x - mean_y * slope / steepness
    half = math.sqrt(noise * (mean_y**2 / xx + steepness / n)) / steepness
    return Estimate(mean_x - mean_y / slope, (middle - half, middle + half))
