"""Playing many games and summing them up."""

import statistics
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec

from soldatiki.bots import find_bot
from soldatiki.core.dice import seeded
from soldatiki.core.errors import InputError
from soldatiki.lab.play import TIME_STEP, Played, play
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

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


def play_game(job: Job, number: int) -> tuple[list[int], Played]:
    """Consecutive games share a seed while the bots take each side in turn. Also returns each side's bot."""
    pair, shift = divmod(number, len(job.bots))
    bot_of_side = [(side - shift) % len(job.bots) for side in range(len(job.bots))]
    seed = seeded(job.seed, f"pair {pair}").key
    match = Match.new(job.setup, seed)
    played = play(match, [find_bot(job.setup.game.name, job.bots[bot]) for bot in bot_of_side], seed)
    if job.records is not None:
        match.save(job.records / f"game-{number + 1:0{len(str(job.games))}}.jsonl")
    return bot_of_side, played


def _play_some(job: Job, numbers: range) -> list[tuple[list[int], Played]]:
    return [play_game(job, number) for number in numbers]


def _play_all(job: Job, workers: int) -> Iterator[tuple[list[int], Played]]:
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
    for bot_of_side, played in _play_all(job, workers):
        if played.outcome.side is None:
            summary.draws += 1
        else:
            summary.wins_by_side[played.outcome.side] += 1
            summary.wins[bot_of_side[played.outcome.side]] += 1
        summary.limit_endings += played.outcome.by_limit
        summary.fallbacks += played.fallbacks
        summary.actions += played.actions
        rounds[played.rounds] += 1
        for bot, times in zip(bot_of_side, played.turn_times, strict=True):
            turn_times[bot].update(times)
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
