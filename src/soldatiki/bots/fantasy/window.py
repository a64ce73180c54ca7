"""A target as a window in a gun's two controls, and the chance that scatter stays inside it.

The second control is called *lift*. For a flat gun it is the slope of the barrel; for one that lobs, its range.
"""

import math
from typing import final

from soldatiki.games.fantasy.piece import Piece


def below(deviations: float) -> float:
    """The normal curve's area up to here, within 0.01, in arithmetic that is the same on every machine."""
    if abs(deviations) > 4:
        return 1.0 if deviations > 0 else 0.0
    bent = deviations * (0.78 + 0.18 * deviations * deviations)
    return 0.5 + 0.5 * bent / math.sqrt(1 + bent * bent)


@final
class Window:
    """Lifts from `low` to `high` hit, but across the share `shade` of its width only those above `shade_top`."""

    def __init__(self, target: Piece, distance: float, east: float, south: float) -> None:
        self.target = target
        self.distance = distance
        self.east = east
        self.south = south
        self.half_width = 0.0
        self.low = 0.0
        self.high = 0.0
        self.shade = 0.0
        self.shade_top = 0.0
        self.side_scatter = 1.0
        self.lift_scatter = 1.0

    def best_lift(self, aim_low: float) -> float:
        low = max(self.low, self.shade_top) if self.shade > 0.5 and self.shade_top < self.high else self.low
        return max((low + self.high) / 2, self.high - aim_low * self.lift_scatter)

    def chance(self, aside: float, lift: float) -> float:
        """For a shot turned `aside` radians from the target's middle."""
        if self.low >= self.high:
            return 0.0
        left, right = aside - self.half_width, aside + self.half_width
        across = below(right / self.side_scatter) - below(left / self.side_scatter)
        top = below((self.high - lift) / self.lift_scatter)
        along = top - below((self.low - lift) / self.lift_scatter)
        if self.shade > 0:
            shaded = max(top - below((self.shade_top - lift) / self.lift_scatter), 0.0)
            along -= self.shade * max(along - shaded, 0.0)
        return across * along
