"""Playing many games and summing them up."""

import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.data import Outcome
from soldatiki.core.dice import seeded
from soldatiki.core.errors import InputError
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

# Turn times are counted in steps of this ratio, so that memory does not grow with the number of games.
TIME_STEP = 1.02
GAMES_A_TASK = 50


@dataclass(frozen=True)
class Job:
    setup: Setup
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    records: Path | None = None

    def __post_init__(self) -> None:
        sides = len(self.setup.variant.side_sizes())
        if len(self.bots) != sides:
            raise InputError(f"{self.setup.name} has {sides} sides, so it needs {sides} bots, not {len(self.bots)}")
        for name in self.bots:
            find_bot(self.setup.game.name, name)


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    bot_of_side: list[int]
    rounds: int
    actions: int
    fallbacks: int
    turn_times: list[Counter[int]]


class Summary(msgspec.Struct):
    """`wins` and `turn_seconds_p95` are in the order of the bots."""

    scenario: str
    bots: tuple[str, ...]
    seed: int
    games: int
    wins: list[int]
    wins_by_side: list[int]
    draws: int
    limit_endings: int
    fallbacks: int
    rounds_median: float
    actions: int
    turn_seconds_p95: list[float]


def play_game(job: Job, number: int) -> Played:
    """Consecutive games share a seed while the bots take each side in turn."""
    sizes = job.setup.variant.side_sizes()
    pair, shift = divmod(number, len(sizes))
    seed = seeded(job.seed, f"pair {pair}").key
    match = Match.new(job.setup, seed)
    bot_of_side = [(side - shift) % len(sizes) for side in range(len(sizes))]
    side_by_seating = [side for side, size in enumerate(sizes) for _ in range(size)]
    drivers: dict[tuple[int, int], Driver] = {}
    turn_times: list[Counter[int]] = [Counter() for _ in job.bots]
    actions = 0
    while (outcome := match.outcome) is None:
        seat, round_played = match.to_act[0], match.referee.round()
        side = match.referee.side_of(seat)
        bot = bot_of_side[side_by_seating[seat] if side is None else side]
        if (seat, bot) not in drivers:
            make = find_bot(job.setup.game.name, job.bots[bot])
            drivers[seat, bot] = Driver(match, seat, make(), seeded(seed, f"bot {seat}"))
        started = time.perf_counter()
        actions += drivers[seat, bot].play_turn()
        if round_played > 0:
            turn_times[bot][math.ceil(math.log(max(time.perf_counter() - started, 1e-9), TIME_STEP))] += 1
    if job.records is not None:
        match.save(job.records / f"game-{number + 1:0{len(str(job.games))}}.jsonl")
    fallbacks = sum(driver.fallbacks for driver in drivers.values())
    return Played(outcome, bot_of_side, match.referee.round(), actions, fallbacks, turn_times)


def _play_some(job: Job, numbers: range) -> list[Played]:
    return [play_game(job, number) for number in numbers]


def _play_all(job: Job, workers: int) -> Iterator[Played]:
    if workers == 1:
        yield from (play_game(job, number) for number in range(job.games))
        return
    size = max(1, min(GAMES_A_TASK, job.games // (workers * 4)))
    tasks = [range(first, min(first + size, job.games)) for first in range(0, job.games, size)]
    with ProcessPoolExecutor(min(workers, len(tasks))) as pool:
        for games in pool.map(_play_some, [job] * len(tasks), tasks):
            yield from games


def simulate(job: Job, workers: int = 1) -> Summary:
    sides = len(job.bots)
    summary = Summary(job.setup.name, job.bots, job.seed, job.games, [0] * sides, [0] * sides, 0, 0, 0, 0, 0, [])
    rounds: Counter[int] = Counter()
    turn_times: list[Counter[int]] = [Counter() for _ in job.bots]
    for played in _play_all(job, workers):
        if played.outcome.side is None:
            summary.draws += 1
        else:
            summary.wins_by_side[played.outcome.side] += 1
            summary.wins[played.bot_of_side[played.outcome.side]] += 1
        summary.limit_endings += played.outcome.by_limit
        summary.fallbacks += played.fallbacks
        summary.actions += played.actions
        rounds[played.rounds] += 1
        for total, times in zip(turn_times, played.turn_times, strict=True):
            total.update(times)
    summary.rounds_median = statistics.median(rounds.elements())
    summary.turn_seconds_p95 = [_95th_percentile(times) for times in turn_times]
    return summary


def _95th_percentile(times: Counter[int]) -> float:
    left = 0.95 * times.total()
    for step in sorted(times):
        left -= times[step]
        if left <= 0:
            return float(f"{TIME_STEP**step:.3g}")
    return 0.0
