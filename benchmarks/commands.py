"""The command line, from starting the process to its end, by the clock."""

import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.client import fetch
from benchmarks.inputs import TIMES, as_file, fresh_seed, played, small_and_large
from benchmarks.timing import RUNS, duration, scaling_table, table, wall_time
from soldatiki import Setup, load_setup
from tests.hosting import hosted

STEPS, GAMES = 500, 10


def _python(*arguments: object) -> float:
    run = partial(subprocess.run, [sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return statistics.median(wall_time(run) for _ in range(RUNS))


_soldatiki = partial(_python, "-m", "soldatiki")


def _until_it_answers(folder: Path) -> None:
    with hosted(tempfile.mkdtemp(dir=folder)) as (address, _):
        fetch(address)


def _by_size(setup: Setup, times: int, folder: Path) -> dict[str, float]:
    played(load_setup("wargame/mirror"), STEPS * times).save(record := folder / "game.jsonl")
    study = ["wargame/mirror", "--bots", "recruit,recruit", "--games", GAMES * times, "--seed", fresh_seed()]
    return {
        "`rules check` of a scenario": _soldatiki("rules", "check", as_file(setup, folder)),
        f"`verify` of {STEPS} steps": _soldatiki("verify", record),
        f"`simulate` of {GAMES} recruit games": _soldatiki("simulate", *study),
    }


def report() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        starts = [wall_time(partial(_until_it_answers, folder)) for _ in range(RUNS)]
        rows = [
            ("Python alone", _python("-c", "pass"), ""),
            ("`import soldatiki`", _python("-c", "import soldatiki"), ""),
            ("`--help`", _soldatiki("--help"), "Under 300 ms"),
            ("Until a new server has sent its first page", statistics.median(starts), "Under 1 s"),
            ("`odds`", _soldatiki("odds", "wargame", "--attackers", "axeman,spearman", "--defender", "elephant"), ""),
            ("`rules show`", _soldatiki("rules", "show", "wargame"), ""),
        ]
        table("Starting", ["", "Measured", "Goal"], [(what, duration(seconds), goal) for what, seconds, goal in rows])
        small, large = small_and_large()[0]
        measured = _by_size(small, 1, folder), _by_size(large, TIMES, folder)
        scaling_table("Command line", ["Small", "Ten times as large"], *measured)
