"""What happens in a room with nobody asking: bots play, and clocks run out."""

import asyncio
import logging
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from msgspec.structs import replace

from soldatiki.bots import BOTS
from soldatiki.bots.bot import Bot, Driver
from soldatiki.core.data import Action
from soldatiki.core.dice import seeded
from soldatiki.core.errors import Refusal
from soldatiki.match.match import Match
from soldatiki.server.messages import Note, Refused
from soldatiki.server.room import Room

THINKING_SECONDS = 0.05
RETRY_SECONDS = 5

# A game has one bot thinking at a time, and all games share these threads in turn.
_thinkers = ThreadPoolExecutor(4, "bot")


def _think(match: Match, seat: int, bot: Bot) -> list[Action]:
    """On a copy, whose dice are not the game's; so a plan ends with its first roll."""
    driver, deadline = Driver(match, seat, bot, seeded(secrets.token_hex())), time.monotonic() + THINKING_SECONDS
    plan = [driver.play()[0]]
    while not match.last_rolls and seat in match.to_act and time.monotonic() < deadline:
        plan.append(driver.play()[0])
    return plan


class Steward:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._bots: dict[int, Bot] = {}
        self.task = asyncio.create_task(self._run())

    @property
    def is_needed(self) -> bool:
        return self._next_bot() is not None or bool(self.room.table.deadlines)

    def _next_bot(self) -> int | None:
        table = self.room.table
        for seat in table.to_act if table.started else ():
            if table.seats[seat].bot is not None or (table.is_played_by_bot(seat) and self._is_anyone_playing()):
                return seat
        return None

    def _is_anyone_playing(self) -> bool:
        """A stand-in keeps others from waiting. With nobody waiting, it would only play the whole game away."""
        table, match = self.room.table, self.room.match
        return any(not table.is_played_by_bot(seat) and match.referee.strength(seat) > 0 for seat in match.setup.seats)

    async def _run(self) -> None:
        room = self.room
        while True:
            room.changed.clear()
            try:
                await self._call_time()
                if (seat := self._next_bot()) is not None:
                    await self._play(seat)
                    continue
            except Exception as error:
                if not isinstance(error, Refusal):
                    logging.getLogger(__name__).exception("A game failed")
                for guest in room.guests:
                    guest.send(Refused(None, error.code if isinstance(error, Refusal) else "broken-game"))
                await asyncio.sleep(RETRY_SECONDS)
                continue
            soonest = min(room.table.deadlines.values(), default=None)
            with suppress(TimeoutError):
                async with asyncio.timeout(None if soonest is None else soonest - time.time()):
                    await room.changed.wait()

    async def _call_time(self) -> None:
        room = self.room
        if room.table.deadlines:
            async with room.lock:
                late = [seat for seat, deadline in room.table.deadlines.items() if deadline <= time.time()]
                for seat in late:
                    room.table.seats[seat] = replace(room.table.seats[seat], stand_in="bot")
                if late:
                    await room.commit_table(*(Note("timeout", seat) for seat in late))

    async def _play(self, seat: int) -> None:
        room, makers = self.room, BOTS[self.room.table.game]
        async with room.lock:
            if seat != self._next_bot():
                return
            trial, step = room.match.copy(), room.scribe.step
            if seat not in self._bots:
                self._bots[seat] = makers[room.table.seats[seat].bot or next(iter(makers))]()
        plan = await asyncio.get_running_loop().run_in_executor(_thinkers, _think, trial, seat, self._bots[seat])
        async with room.lock:
            still_holds = room.scribe.step == step and room.table.is_played_by_bot(seat)
            if still_holds:
                await room.commit_steps([room.line(seat, action, room.match.act(seat, action)) for action in plan])
            # A bot remembers how far its turn has got, which a dropped plan or a later rewind would make untrue.
            if not still_holds or seat not in room.match.to_act:
                del self._bots[seat]
