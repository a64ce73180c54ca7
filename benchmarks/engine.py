"""The engine's speed on one core. Run it with a compiled install: `.venv/play/bin/python benchmarks/engine.py`.

If `open_spiel` or `catanatron` is installed there too, it is measured in the same run.
"""

import random
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import count

from soldatiki import Match, load_setup
from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy.actions import Fire
from soldatiki.lab.batches import Fixture

SECONDS = 2
seeds = count(random.randrange(10**9))  # fresh, so that nothing can be tuned to them


def report(label: str, work: Callable[[], int]) -> None:
    """`work` returns how much it did. Prints the median of three rates, in CPU time."""
    work()
    rates = []
    for _ in range(3):
        done, started = 0, time.process_time()
        while (spent := time.process_time() - started) < SECONDS:
            done += work()
        rates.append(done / spent)
    print(f"{label:<48}{statistics.median(rates):>12,.0f}", flush=True)


def random_game(scenario: str) -> int:
    match, actions = Match.new(scenario, seed=next(seeds)), 0
    while match.outcome is None:
        seat = match.to_act[0]
        match.act(seat, match.random_action(seat))
        actions += 1
    return actions


def measure(scenario: str) -> None:
    job, match = Fixture(load_setup(scenario), ("recruit", "recruit"), next(seeds)), Match.new(scenario)
    report(f"{scenario}: random actions/s", lambda: random_game(scenario))
    report(f"{scenario}: recruit games/s", lambda: bool(job.play(2 * next(seeds))))
    report(f"{scenario}: copies/s", lambda: sum(match.copy() is not match for _ in range(1000)))


def measure_shots(scenario: str) -> None:
    """Each is a whole `act` on a copy of the game in which a recruit fired it: aim, flight, victims and events."""
    shots = []
    while len(shots) < 3000:
        match = Match.new(scenario, seed=next(seeds))
        while match.outcome is None:
            seat = match.to_act[0]
            action = Recruit().choose(Seat(match, seat, seeded(0)))
            if isinstance(action, Fire):
                shots.append((match.copy(), seat, action))
            match.act(seat, action)
    report(f"{scenario}: shots/s", lambda: sum(bool(match.copy().act(seat, shot)) for match, seat, shot in shots))


def open_spiel_chess() -> int:
    import pyspiel

    state, actions = pyspiel.load_game("chess").new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        actions += 1
    return actions


def catanatron_game() -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=next(seeds))
    game.play()
    return len(game.state.actions)


if __name__ == "__main__":
    for name in ("wargame/mirror", "wargame/grand", "fantasy/field", "fantasy/general-battle"):
        measure(name)
    measure_shots("fantasy/siege")
    if find_spec("pyspiel"):
        report("OpenSpiel chess: random actions/s", open_spiel_chess)
    if find_spec("catanatron"):
        report("Catanatron: random actions/s", catanatron_game)
