"""P24: one seed gives one result, however and wherever the games are played."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
from distributed import Client, LocalCluster
from msgspec.structs import replace

from soldatiki import InputError, lab

STUDY = ("fantasy/first-battle", ["recruit", "random"], 160, 3)


def untimed(**how):
    return replace(lab.simulate(*STUDY, runner=lab.Runner(**how)).summary, turn_seconds_p95=[])


@pytest.fixture(scope="module")
def expected():
    return untimed(jobs=1)


def once_past(games, deed):
    """A `progress` that does the deed one time, and a list that then holds its result."""
    done = []
    return lambda played, _: played >= games and not done and done.append(deed()), done


def test_p24_with_two_workers_of_which_one_is_killed(expected):
    before = set(multiprocessing.active_children())
    progress, done = once_past(16, lambda: os.kill((set(multiprocessing.active_children()) - before).pop().pid, 9))
    assert untimed(jobs=2) == untimed(jobs=2, progress=progress) == expected and done
    assert expected.wins[0] > expected.wins[1] and min(expected.wins_by_side) > 0


def test_p24_on_a_dask_cluster_that_loses_a_worker(expected):
    where = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **where) as cluster, Client(cluster) as client:
        victim = next(iter(client.run(os.getpid).values()))
        progress, done = once_past(16, lambda: os.kill(victim, signal.SIGKILL))
        assert untimed(cluster=cluster.scheduler_address, progress=progress) == expected and done


def test_a_cancelled_run_resumes_without_playing_those_games_again(expected, tmp_path, monkeypatch):
    progress, _ = once_past(100, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        untimed(jobs=1, journals=tmp_path, progress=progress)
    (journal,) = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes()[:-20])  # as if the power had failed in the last line
    played, play = [], lab.batches.Batch.play
    monkeypatch.setattr(lab.batches.Batch, "play", lambda batch: played.extend(batch.numbers) or play(batch))
    assert untimed(jobs=1, journals=tmp_path, resume=True) == expected
    assert played == list(range(96, 160)) and not list(tmp_path.iterdir())


def test_another_study_does_not_take_up_a_journal(tmp_path):
    with pytest.raises(ZeroDivisionError):
        untimed(jobs=1, journals=tmp_path, progress=lambda *_: 1 / 0)
    other = ("fantasy/first-battle", ["random", "recruit"], 8, 3)
    summary = lab.simulate(*other, runner=lab.Runner(1, journals=tmp_path, resume=True)).summary
    assert summary.wins[1] > summary.wins[0]


def test_ctrl_c_then_resume_on_the_command_line(expected, tmp_path):
    line = "simulate fantasy/first-battle --bots recruit,random --games 160 --seed 3 --jobs 1 --json"
    command, env = [sys.executable, "-m", "soldatiki", *line.split()], {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
    # A shell has its background jobs ignore Ctrl+C, and their children inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as process:
        while process.poll() is None and not any(path.stat().st_size for path in tmp_path.rglob("*.journal")):
            time.sleep(0.002)
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stderr.read() and process.wait() == 130
    resumed = json.loads(subprocess.check_output([*command, "--resume"], env=env))
    assert (resumed["wins"], resumed["actions"]) == (expected.wins, expected.actions)


def test_a_bot_that_kills_its_worker_ends_the_run_with_a_message():
    with pytest.raises(InputError, match="keep dying"):
        lab.simulate("wargame/skirmish", ["tests.own_bots:Dies", "random"], 2, runner=lab.Runner(1, in_background=True))
