"""Bots think in other processes: compiled code never lets go of the GIL, and a stuck bot has to be stopped."""

import asyncio
import multiprocessing
import os
import pickle
import secrets
import signal
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from multiprocessing.connection import Connection

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Bot, Driver
from soldatiki.core.data import Action, Data
from soldatiki.core.dice import seeded
from soldatiki.match.match import Match, with_dice

# A plan is sent after this long, so that the board starts moving while the bot thinks on.
SLICE_SECONDS = 0.05
GIVE_UP_SECONDS = 60.0
PROCESSES = max(4, os.cpu_count() or 1)

_packed = lru_cache(64)(pickle.dumps)
_unpacked = lru_cache(8)(pickle.loads)


@dataclass(frozen=True)
class Problem:
    """A position and no dice. While `mind` stays the same, so does the bot, with all that it remembers."""

    setup: bytes
    position: Data
    seat: int
    bot: str
    mind: str
    seconds_left: float
    slice_seconds: float


def problem(match: Match, seat: int, bot: str, mind: str, seconds_left: float, one_action: bool = False) -> Problem:
    setup, position = _packed(match.setup), match.referee.position()
    return Problem(setup, position, seat, bot, mind, seconds_left, 0.0 if one_action else SLICE_SECONDS)


@dataclass(frozen=True)
class Thought:
    """A plan ends with its first roll, since the game's own dice will fall otherwise."""

    plan: list[Action]
    fallbacks: int
    why: tuple[str, float] = ("", 0.0)
    seconds: float = 0.0


def _solve(asked: Problem, minds: dict[str, Bot]) -> Thought:
    setup, started = _unpacked(asked.setup), time.time()
    if asked.mind not in minds:
        minds.clear()
        minds[asked.mind] = find_bot(setup.game.name, asked.bot)()
    match = with_dice(setup, seeded(secrets.token_hex()), setup.variant.restore(asked.position))
    driver = Driver(match, asked.seat, minds[asked.mind], seeded(secrets.token_hex()))
    driver.seat.deadline = started + asked.seconds_left
    plan = [driver.play()[0]]
    while not match.last_rolls and asked.seat in match.to_act and time.time() - started < asked.slice_seconds:
        plan.append(driver.play()[0])
    return Thought(plan, driver.fallbacks, driver.bot.why(), time.time() - started)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then closes the pipe
    minds: dict[str, Bot] = {}
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_solve(pipe.recv(), minds))


class Thinker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self.is_alive = True
        # Its own, so that stuck bots cannot use up the threads that the rest of the server shares.
        self._thread = ThreadPoolExecutor(1, "thinker")

    async def think(self, asked: Problem) -> Thought | None:
        """None if the process died or had to be stopped."""
        thought = None
        try:
            with suppress(TimeoutError, EOFError, OSError):
                answer = asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, asked)
                thought = await asyncio.wait_for(answer, GIVE_UP_SECONDS)
        finally:
            if thought is None:
                self.close()
        return thought

    def _exchange(self, asked: Problem) -> Thought:
        self._pipe.send(asked)
        thought: Thought = self._pipe.recv()
        return thought

    def close(self) -> None:
        self.is_alive = False
        self._process.kill()
        self._thread.shutdown(wait=False)


class Thinkers:
    """The processes that all games share, one turn at a time. Each starts when it is first needed."""

    def __init__(self) -> None:
        self._idle: list[Thinker] = []
        self._places = asyncio.Semaphore(PROCESSES)

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[Thinker]:
        async with self._places:
            thinker = self._idle.pop() if self._idle else Thinker()
            try:
                yield thinker
            finally:
                if thinker.is_alive:
                    self._idle.append(thinker)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
