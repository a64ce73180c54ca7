"""What happens in a room with nobody asking: bots play, and clocks run out."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from soldatiki.bots import BOTS, default_bot
from soldatiki.bots.bot import MOST_ACTIONS_A_TURN
from soldatiki.core.errors import Refusal
from soldatiki.server.messages import Note, Refused, Suggestion
from soldatiki.server.room import Room
from soldatiki.server.thinkers import Thinker, Thinkers, Thought, problem

RETRY_SECONDS = 5


def _seconds_a_turn(bot: str) -> float:
    """Past this a built-in bot hurries, which it needs to only where the engine is interpreted."""
    return 2.0 if bot == "general" else 1.0


class Steward:
    """`own_bots` are the users' bots that this server was started with."""

    def __init__(self, room: Room, thinkers: Thinkers, own_bots: Collection[str]) -> None:
        self.room = room
        self._thinkers = thinkers
        self._own_bots = own_bots
        self._own_thinkers: dict[int, Thinker] = {}
        # The seats whose players asked to have a turn finished, and the round of that turn.
        self._delegated: dict[int, int] = {}
        self._task = asyncio.create_task(self._run())

    def close(self) -> None:
        self._task.cancel()
        for thinker in self._own_thinkers.values():
            thinker.close()

    @property
    def is_needed(self) -> bool:
        return self._next_bot() is not None or bool(self.room.table.deadlines)

    def delegate(self, seat: int) -> None:
        self._delegated[seat] = self.room.table.round
        self.room.changed.set()

    async def suggest(self, seat: int) -> Suggestion:
        room = self.room
        async with room.lock:
            bot = default_bot(room.table.game)
            asked = problem(room.match, seat, bot, secrets.token_hex(), _seconds_a_turn(bot), one_action=True)
        async with self._thinkers.borrow() as thinker:
            thought = await thinker.think(asked)
        if thought is None or thought.fallbacks:
            raise Refusal("no-advice")
        return Suggestion(thought.plan[0], *thought.why)

    def _next_bot(self) -> int | None:
        table = self.room.table
        self._delegated = {
            seat: round_ for seat, round_ in self._delegated.items() if seat in table.to_act and round_ == table.round
        }
        for seat in table.to_act if table.started else ():
            is_automatic = table.seats[seat].bot is not None or seat in self._delegated
            if is_automatic or (table.is_played_by_bot(seat) and self._is_anyone_playing()):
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

    @asynccontextmanager
    async def _thinker(self, seat: int, bot: str) -> AsyncIterator[Thinker]:
        """A user's bot has a process to itself, and so keeps its memory from turn to turn."""
        if bot not in self._own_bots:
            async with self._thinkers.borrow() as thinker:
                yield thinker
            return
        if seat not in self._own_thinkers:
            self._own_thinkers[seat] = Thinker()
        yield self._own_thinkers[seat]

    async def _play(self, seat: int) -> None:
        """One turn, or as much of it as is played before something else happens."""
        room = self.room
        named = room.table.seats[seat].bot or default_bot(room.table.game)
        # A stored game may name a bot that this server was not started with.
        is_missing = named not in BOTS[room.table.game] and named not in self._own_bots
        bot = default_bot(room.table.game) if is_missing else named
        mind, seconds_left = room.id if bot in self._own_bots else secrets.token_hex(), _seconds_a_turn(bot)
        turn, first_step = room.table.round, room.scribe.step
        step = first_step
        async with self._thinker(seat, bot) as thinker:
            while True:
                async with room.lock:
                    if (seat, turn, step) != (self._next_bot(), room.table.round, room.scribe.step):
                        return
                    asked = problem(room.match, seat, bot, mind, seconds_left)
                is_sound = thinker.is_alive and step - first_step < MOST_ACTIONS_A_TURN
                thought = await thinker.think(asked) if is_sound else None
                async with room.lock:
                    if (seat, step) != (self._next_bot(), room.scribe.step):
                        return
                    thought = thought or Thought([room.match.random_action(seat)], 1)
                    await self._carry_out(seat, thought, len(thought.plan) if is_missing else thought.fallbacks)
                    step, seconds_left = room.scribe.step, seconds_left - thought.seconds

    async def _carry_out(self, seat: int, thought: Thought, fallbacks: int) -> None:
        room = self.room
        await room.commit_steps([room.line(seat, action, room.match.act(seat, action)) for action in thought.plan])
        if fallbacks:
            state = room.table.seats[seat]
            room.table.seats[seat] = replace(state, fallbacks=state.fallbacks + fallbacks)
            await room.commit_table()
