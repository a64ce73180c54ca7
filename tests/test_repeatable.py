"""P24: one seed gives one game."""

import os
import subprocess
import sys

import msgspec

from soldatiki import load_setup
from soldatiki.lab.simulate import Job, simulate
from tests.playouts import digest


def test_p24_a_seed_gives_one_game_across_processes_and_hash_seeds():
    game = ("wargame/classic", ("recruit", "random"), 9, 700)
    script = f"from tests.playouts import digest; print(digest(*{game!r}))"
    printed = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    }
    assert printed == {digest(*game) + "\n"}
    assert digest(*game) != digest(game[0], game[1], 10, 700)


def test_p24_results_do_not_depend_on_the_number_of_workers():
    job = Job(load_setup("wargame/skirmish"), ("recruit", "random"), games=8, seed=3)
    alone, shared = (msgspec.structs.replace(simulate(job, workers), turn_seconds_p95=[]) for workers in (1, 2))
    assert alone == shared
    assert alone.wins[0] > alone.wins[1] and min(alone.wins_by_side) > 0
