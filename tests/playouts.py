"""Whole games with their invariants checked. `python -m tests.playouts 1000` plays a large sample."""

import hashlib
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import msgspec

from soldatiki import Match
from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.dice import seeded
from soldatiki.match.setup import shipped_scenarios

PAIRINGS = [("recruit", "recruit"), ("recruit", "random"), ("random", "recruit"), ("random", "random")]
MOST_ACTIONS = 1_000_000


def invariants_of(match):
    return import_module(f"tests.{match.setup.game.name}.invariants")


def steps(match, bots, seed=0):
    """Plays the match, yielding after each action. Seats that may act at once are interleaved."""
    game, order = match.setup.game.name, seeded(seed, "order")
    drivers = [
        Driver(match, seat, find_bot(game, bots[seat % len(bots)])(), seeded(seed, f"bot {seat}"))
        for seat in match.setup.seats
    ]
    for _ in range(MOST_ACTIONS):
        if match.outcome is not None:
            assert not match.to_act and not any(driver.fallbacks for driver in drivers)
            return
        assert match.to_act, "a dead end"
        yield drivers[match.to_act[order.below(len(match.to_act))]].play()
    raise AssertionError("the game does not end")


def play_checked(scenario, bots, seed, every=1):
    match = Match.new(scenario, seed)
    check = invariants_of(match).check
    for number, _ in enumerate(steps(match, bots, seed)):
        if number % every == 0:
            check(match)
    check(match)
    return match


def digest(scenario, bots, seed, most_steps=1500):
    """Of every action and event, and the last position."""
    match, found = Match.new(scenario, seed), hashlib.sha256()
    for _, step in zip(range(most_steps), steps(match, bots, seed), strict=False):
        found.update(msgspec.json.encode(step))
    found.update(msgspec.json.encode(match.referee.position()))
    return found.hexdigest()[:16]


def digests():
    return [digest(scenario, bots, 7) for scenario in shipped_scenarios() for bots in PAIRINGS[::3]]


def _sample(game):
    scenario, bots, seed = game
    return scenario, play_checked(scenario, bots, seed, every=1 if "random" not in bots else 25).outcome.reason


if __name__ == "__main__":
    scenarios = [name for name in shipped_scenarios() if name.startswith("".join(sys.argv[2:]))]
    games = [(scenarios[n % len(scenarios)], PAIRINGS[n // len(scenarios) % 4], n) for n in range(int(sys.argv[1]))]
    with ProcessPoolExecutor() as pool:
        for (scenario, reason), count in sorted(Counter(pool.map(_sample, games, chunksize=5)).items()):
            print(f"{scenario:<24}{reason:<16}{count}")
