"""One game between bots."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soldatiki.bots.bot import Bot, Driver
from soldatiki.core.data import Data, Event, Outcome
from soldatiki.core.dice import seeded
from soldatiki.match.match import Match

# Turn times are counted in steps of this ratio, so that memory does not grow with the number of games.
TIME_STEP = 1.02


@dataclass(frozen=True)
class Played:
    """`left` is the share of its army that each side ended with; `turn_times` too are by side.

    `opening` is the view as the battle began, which side `first` had the first turn of.
    """

    outcome: Outcome
    rounds: int
    actions: int
    fallbacks: int
    left: list[float]
    turn_times: list[Counter[int]]
    first: int
    opening: Data | None
    events: list[Event]

    def score(self, side: int) -> float:
        """1 for a win; those who draw share the point."""
        return 1 / len(self.outcome.drawn) if side in self.outcome.drawn else float(self.outcome.side == side)

    def lead(self) -> float:
        """Side 0's over side 1, from -1 to 1. What is left of each army counts too: it is far steadier than who won."""
        return (self.score(0) - self.score(1)) / 3 + (self.left[0] - self.left[1]) * 2 / 3


def play(match: Match, makers: Sequence[Callable[[], Bot]], seed: int) -> Played:
    """To the end, with one maker of bots for each side. `seed` gives the bots their dice."""
    sizes = match.setup.variant.side_sizes()
    side_by_seating = [side for side, size in enumerate(sizes) for _ in range(size)]
    drivers: dict[tuple[int, int], Driver] = {}
    turn_times: list[Counter[int]] = [Counter() for _ in sizes]
    actions, first, opening = 0, 0, None
    events: list[Event] = []
    while (outcome := match.outcome) is None:
        seat, round_played = match.to_act[0], match.referee.round()
        joined = match.referee.side_of(seat)
        side = side_by_seating[seat] if joined is None else joined
        if (seat, side) not in drivers:
            drivers[seat, side] = Driver(match, seat, makers[side](), seeded(seed, f"bot {seat}"))
        if opening is None and round_played > 0:
            first, opening = side, match.view(None)
        started = time.perf_counter()
        actions += drivers[seat, side].play_turn(events)
        if round_played > 0:
            turn_times[side][math.ceil(math.log(max(time.perf_counter() - started, 1e-9), TIME_STEP))] += 1
    referee, left = match.referee, [0.0] * len(sizes)
    for seat in match.setup.seats:
        side = referee.side_of(seat) or 0
        left[side] = max(left[side], referee.strength(seat))
    fallbacks = sum(driver.fallbacks for driver in drivers.values())
    return Played(outcome, referee.round(), actions, fallbacks, left, turn_times, first, opening, events)
