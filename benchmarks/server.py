"""The server over loopback, on Linux: `.venv/play/bin/python benchmarks/server.py`. It stops by itself.

Each game has two connections and about 150 units, and every move is on disk before it is answered.
"""

import asyncio
import gc
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

import msgspec
from websockets.asyncio.client import connect

from soldatiki import Match, load_setup

KINDS = ("axeman", "spearman", "archer")
ARMIES = [
    {"ranks": [{"unit": kind, "at": [25, row + 2 * n], "count": 25} for n, kind in enumerate(KINDS)]} for row in (33, 2)
]
SETUP = load_setup("wargame/mirror", {"options": {"quiet_rounds": 1000}}, settings={"armies": ARMIES})


class Reply(msgspec.Struct):
    type: str
    id: str | None = None
    answers: str | None = None


def post(address: str, path: str, body: bytes) -> str:
    with urlopen(Request(f"{address}api/{path}", body)) as response:
        return json.load(response)["id"]


def dice_free_actions(count: int) -> tuple[Match, list[tuple[int, bytes]]]:
    """Random moves that roll nothing, so that one script fits every game that begins as this one does."""
    match, script = Match.new(SETUP), []
    start = match.copy()
    while len(script) < count:
        seat = match.to_act[0]
        action = match.random_action(seat)
        trial = match.copy()
        events = trial.act(seat, action)
        if not trial.last_rolls and not any(getattr(event, "contact", False) for event in events):
            match = trial
            script.append((seat, msgspec.json.encode({"type": "Act", "id": str(len(script)), "action": action})))
        elif random.random() < 0.1:
            match.act(seat, match.legal_actions(seat)[-1])
            script.append((seat, b'{"type":"Act","id":"%d","action":{"type":"EndTurn"}}' % len(script)))
    return start if count < 5000 else match, script


class Game:
    async def open(self, address: str, game: str) -> "Game":
        url = f"ws{address[4:]}api/games/{game}/socket"
        self.sockets = [
            await connect(url, max_size=None, proxy=None, compression=None, ping_interval=None) for _ in "ab"
        ]
        for seat, socket in enumerate(self.sockets):
            await socket.send(json.dumps({"type": "Sit", "id": "sit", "seat": seat}))
            while msgspec.json.decode(await socket.recv(decode=False), type=Reply).id != "sit":
                pass
        self.played = 0
        return self

    async def move(self, script: list[tuple[int, bytes]]) -> float:
        seat, text = script[self.played]
        started = time.perf_counter()
        await self.sockets[seat].send(text, text=True)
        reply = msgspec.json.decode(await self.sockets[seat].recv(decode=False), type=Reply)
        waited = time.perf_counter() - started
        assert reply.answers == str(self.played), reply
        await self.sockets[1 - seat].recv(decode=False)
        self.played += 1
        return waited


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK"), int(
        fields[23]
    ) * resource.getpagesize() / 1e6


async def drive(games: list[Game], script: list[tuple[int, bytes]], seconds: float, every: float) -> list[float]:
    waits: list[float] = []
    end = time.monotonic() + seconds

    async def play(game: Game) -> None:
        due = time.monotonic() + random.random() * every
        while due < end and time.monotonic() < end and game.played < len(script):
            await asyncio.sleep(max(due - time.monotonic(), 0))
            waits.append(await game.move(script))
            due += every

    await asyncio.gather(*map(play, games))
    return sorted(waits)


async def measure(address: str, pid: int) -> None:
    start, script = dice_free_actions(400)
    record = start.record().encode()
    games = [await Game().open(address, post(address, "records", record)) for _ in range(200)]
    await drive(games, script, 1, 0)
    before, waits = usage(pid)[0], await drive(games, script, 5, 0)
    spent, megabytes = usage(pid)
    print(f"200 games, flat out: {len(waits) / (spent - before):,.0f} moves a server CPU-second, {megabytes:.0f} MB")

    games += [await Game().open(address, post(address, "records", record)) for _ in range(800)]
    waits = await drive(games, script, 10, 1)
    slow = waits[len(waits) * 99 // 100] * 1000
    print(f"1,000 games, a move a second: {len(waits)} moves, p99 {slow:.0f} ms, {usage(pid)[1]:.0f} MB")

    game = post(address, "records", dice_free_actions(5000)[0].record().encode())
    started = time.perf_counter()
    await Game().open(address, game)
    print(f"Opening a 5,000-action game, and seating both players: {(time.perf_counter() - started) * 1000:.0f} ms")


if __name__ == "__main__":
    gc.disable()  # its pauses here would be counted against the server
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "soldatiki", "--no-browser", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                asyncio.run(
                    asyncio.wait_for(measure(re.search(r"http\S+", server.stdout.readline())[0], server.pid), 240)
                )
            finally:
                server.kill()
