"""The server over loopback, on Linux. A game has two connections, and a move is on disk before it is answered."""

import asyncio
import gc
import os
import random
import re
import resource
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks import server_requests
from benchmarks.client import Game, Script, infantry, march, post
from benchmarks.timing import RUNS, duration, figure, table
from soldatiki import Match
from tests.hosting import hosted

MOST_SECONDS = 240


@contextmanager
def _new_server() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as data, hosted(data) as (address, process):
        yield address, process.pid


def _usage(pid: int) -> tuple[float, float]:
    """CPU seconds and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    ticks, pages = int(fields[13]) + int(fields[14]), int(fields[23])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize() / 1e6


async def _drive(games: list[Game], script: Script, seconds: float, every: float) -> list[float]:
    waits: list[float] = []
    end = time.monotonic() + seconds

    async def play(game: Game) -> None:
        due = time.monotonic() + random.random() * every
        while due < end and time.monotonic() < end:
            await asyncio.sleep(max(due - time.monotonic(), 0))
            waits.append(await game.move(script))
            due += every

    await asyncio.gather(*map(play, games))
    return sorted(waits)


async def _load(address: str, pid: int) -> tuple[float, float, float]:
    """Moves a CPU-second in 200 games; then in 1,000, the 99th percentile of waits, and megabytes."""
    match = Match.new(infantry())
    record, script = match.record().encode(), march(match, 2000)
    games = [await Game().open(address, post(address, "records", record)) for _ in range(200)]
    await _drive(games, script, 1, 0)
    rates = []
    for _ in range(RUNS):
        before, waits = _usage(pid)[0], await _drive(games, script, 3, 0)
        rates.append(len(waits) / (_usage(pid)[0] - before))
    games += [await Game().open(address, post(address, "records", record)) for _ in range(800)]
    waits = await _drive(games, script, 10, 1)
    return statistics.median(rates), waits[len(waits) * 99 // 100], _usage(pid)[1]


def _peer_rate(command: str) -> float:
    environment = {**os.environ, "NODE_ENV": "production"}
    output = subprocess.check_output(shlex.split(command), text=True, env=environment, timeout=MOST_SECONDS)
    return float(re.findall(r"per_cpu_s=([\d.]+)", output)[-1])


def report(boardgameio: str | None) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # its pauses here would be counted against the server
    with _new_server() as (address, _):
        asyncio.run(asyncio.wait_for(server_requests.report(address), MOST_SECONDS))
    with _new_server() as (address, pid):
        rate, slow, megabytes = asyncio.run(asyncio.wait_for(_load(address, pid), MOST_SECONDS))
    gc.enable()
    rows = [
        ("1,000 games, each moving once a second: 99th percentile", duration(slow), "Under 50 ms"),
        ("The same: memory", f"{megabytes:.0f} MB", "Under 500 MB"),
        ("Moves a server CPU-second, 200 games", figure(rate), ""),
    ]
    if boardgameio is not None:
        peer = _peer_rate(boardgameio)
        rows.append(("The same for boardgame.io, in memory only", figure(peer), ""))
        rows.append(("Times boardgame.io", f"{rate / peer:.2f}", "2"))
    table("Server: load, with 150 units a game", ["", "Measured", "Goal"], rows)
