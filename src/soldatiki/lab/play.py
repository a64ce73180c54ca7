"""One game between bots."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soldatiki.bots.bot import Bot, Driver
from soldatiki.core.data import Outcome
from soldatiki.core.dice import seeded
from soldatiki.match.match import Match

# Turn times are counted in steps of this ratio, so that memory does not grow with the number of games.
TIME_STEP = 1.02


@dataclass(frozen=True)
class Played:
    """`left` is the share of its army that each side ended with; `turn_times` too are by side."""

    outcome: Outcome
    rounds: int
    actions: int
    fallbacks: int
    left: list[float]
    turn_times: list[Counter[int]]

    def score(self, side: int) -> float:
        """1 for a win; those who draw share the point."""
        return 1 / len(self.outcome.drawn) if side in self.outcome.drawn else float(self.outcome.side == side)


def play(match: Match, makers: Sequence[Callable[[], Bot]], seed: int) -> Played:
    """To the end, with one maker of bots for each side. `seed` gives the bots their dice."""
    sizes = match.setup.variant.side_sizes()
    side_by_seating = [side for side, size in enumerate(sizes) for _ in range(size)]
    drivers: dict[tuple[int, int], Driver] = {}
    turn_times: list[Counter[int]] = [Counter() for _ in sizes]
    actions = 0
    while (outcome := match.outcome) is None:
        seat, round_played = match.to_act[0], match.referee.round()
        joined = match.referee.side_of(seat)
        side = side_by_seating[seat] if joined is None else joined
        if (seat, side) not in drivers:
            drivers[seat, side] = Driver(match, seat, makers[side](), seeded(seed, f"bot {seat}"))
        started = time.process_time()
        actions += drivers[seat, side].play_turn()
        if round_played > 0:
            turn_times[side][math.ceil(math.log(max(time.process_time() - started, 1e-9), TIME_STEP))] += 1
    referee, left = match.referee, [0.0] * len(sizes)
    for seat in match.setup.seats:
        side = referee.side_of(seat) or 0
        left[side] = max(left[side], referee.strength(seat))
    fallbacks = sum(driver.fallbacks for driver in drivers.values())
    return Played(outcome, referee.round(), actions, fallbacks, left, turn_times)
