"""How long one client waits for each thing that the server does."""

import asyncio
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable
from typing import TypeVar

import msgspec

from benchmarks.client import Game, fetch, infantry, march, post
from benchmarks.inputs import TIMES, as_text
from benchmarks.timing import RUNS, duration, scaling_table
from soldatiki import Match
from soldatiki.games.wargame.questions import Danger

T = TypeVar("T")
STEPS = 500
LONGEST = 40_000  # steps, which is near the limit of an import


class Stopwatch:
    def __init__(self) -> None:
        self._times: defaultdict[str, list[float]] = defaultdict(list)

    async def time(self, what: str, request: Awaitable[T]) -> T:
        started = time.perf_counter()
        answer = await request
        self._times[what].append(time.perf_counter() - started)
        return answer

    def medians(self) -> dict[str, float]:
        return {what: statistics.median(times) for what, times in self._times.items()}


async def _by_units(address: str, times: int) -> dict[str, float]:
    setup, watch = infantry(times), Stopwatch()
    mod = as_text(setup).encode()
    match = Match.new(setup)
    game_id = post(address, "records", match.record().encode())
    game, seat = await Game().open(address, game_id), match.to_act[0]
    for _ in range(5):
        saved = await watch.time("Import a mod", asyncio.to_thread(post, address, "mod-files", mod))
        wish = msgspec.json.encode({"scenario": f"mod/{saved}", "seats": [{}, {}]})
        await watch.time("Start a game of it", asyncio.to_thread(post, address, "games", wish))
        await watch.time("Its rules", asyncio.to_thread(fetch, f"{address}api/manuals/en/game/{game_id}"))
        move = match.random_action(seat)
        await watch.time("A preview", game.request(seat, "Preview", action=move))
        await watch.time("A move", game.request(seat, "Act", action=move))
        await watch.time("Undo", game.request(seat, "Undo"))
        await watch.time("The danger map", game.request(seat, "Ask", question=Danger()))
        await watch.time("A suggestion", game.request(seat, "Suggest"))
        await watch.time("A chat line", game.request(seat, "Say", text="Forward!"))
        await game.request(1 - seat, "Ping", at=[0, 0])  # so that the other seat reads what it was sent
    await game.close()
    return watch.medians()


def _record(steps: int) -> bytes:
    march(match := Match.new(infantry()), steps)
    return match.record().encode()


async def _look_back(address: str, record: bytes, steps: int, watch: Stopwatch) -> None:
    game_id = await watch.time("Import", asyncio.to_thread(post, address, "records", record))
    game = await watch.time("Open, and seat both players", Game().open(address, game_id))
    await watch.time("Export", asyncio.to_thread(fetch, f"{address}api/games/{game_id}/record"))
    await watch.time("Begin a replay at the end", game.request(0, "Seek", step=steps))
    step = random.randrange(steps // 2, steps)
    await watch.time("Seek back", game.request(0, "Seek", step=step))
    await watch.time("Step forward", game.request(0, "Seek", step=step + 1))
    await game.close()


async def _by_steps(address: str, steps: int) -> dict[str, float]:
    record, watch = _record(steps), Stopwatch()
    for _ in range(RUNS):
        await _look_back(address, record, steps, watch)
    return watch.medians()


async def _longest_pause(address: str) -> float:
    match = Match.new(infantry())
    game = await Game().open(address, post(address, "records", match.record().encode()))
    script, waits = march(match, 2000), []
    other = asyncio.create_task(_look_back(address, _record(LONGEST), LONGEST, Stopwatch()))
    while not other.done():
        waits.append(await game.move(script))
        await asyncio.sleep(0.02)
    await other
    return max(waits)


async def report(address: str) -> None:
    measured = await _by_units(address, 1), await _by_units(address, TIMES)
    scaling_table("Server: requests", ["150 units", f"{150 * TIMES:,} units"], *measured)
    measured = await _by_steps(address, STEPS), await _by_steps(address, STEPS * TIMES)
    scaling_table("Server: records", [f"{STEPS} steps", f"{STEPS * TIMES:,} steps"], *measured)
    pause = duration(await _longest_pause(address))
    print(f"\nWhile all that is done to a record of {LONGEST:,} steps, a move in another game waits {pause} at most.")
