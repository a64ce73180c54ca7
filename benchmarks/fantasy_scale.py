"""How the cost of an action grows with the size of a game of Битвы Fantasy. Run it with a compiled install."""

import math
import random
import statistics
import time

from soldatiki import Match, load_setup
from soldatiki.games.fantasy.scenario import MAX_GUNS
from soldatiki.match.setup import Setup

ACTIONS = 100_000
RUIN_CELL = 300


def scaled(times: int, seed: int) -> Setup:
    """`fantasy/field` with `times` its warriors, guns, shells, ruins and area. The seed scatters the ruins.

    An army has at most `MAX_GUNS` guns, so a side is split among as few allies as that allows.
    """
    field, stretch = load_setup("fantasy/field").scenario, math.sqrt(times)
    army = field.armies[0]
    length, width, depth = (round(size * stretch) for size in (*field.table, field.zones[0].end[0]))
    guns = army.guns * times
    allies = math.ceil(len(guns) / MAX_GUNS)

    def share(total: int, ally: int) -> slice:
        return slice(total * ally // allies, total * (ally + 1) // allies)

    def count(total: int, ally: int) -> int:
        return len(range(total)[share(total, ally)])

    armies = [
        {
            "warriors": count(army.warriors * times, ally),
            "guns": list(guns[share(len(guns), ally)]),
            "shells": count(army.shells * times, ally),
        }
        for ally in range(allies)
    ]
    cells = [
        (x, y)
        for x in range(depth + RUIN_CELL // 2, length - depth, RUIN_CELL)
        for y in range(RUIN_CELL // 2, width - RUIN_CELL // 3, RUIN_CELL)
    ]
    ruins = random.Random(seed).sample(cells, len(field.buildings) * times)
    settings = {
        "sides": [allies, allies],
        "table": [length, width],
        "zones": [{"start": [x, 0], "end": [x + depth, width]} for x in (0, length - depth)],
        "buildings": [{"kind": "ruin", "at": list(at), "length": 180} for at in ruins],
        "armies": armies * 2,
    }
    return load_setup("fantasy/field", settings=settings)


def microseconds_an_action(setup: Setup) -> float:
    actions, started = 0, time.process_time()
    while actions < ACTIONS:
        match = Match.new(setup, random.randrange(10**9))
        while match.outcome is None:
            seat = match.to_act[0]
            match.act(seat, match.random_action(seat))
            actions += 1
    return (time.process_time() - started) / actions * 1e6


if __name__ == "__main__":
    setups = load_setup("fantasy/field"), scaled(10, random.randrange(10**9))
    small, large = (statistics.median(microseconds_an_action(setup) for _ in range(3)) for setup in setups)
    print(
        f"fantasy/field: {small:.1f} µs an action; ten times the pieces: {large:.1f} µs, or {large / small:.2f} times"
    )
