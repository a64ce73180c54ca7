"""One game being played. A change is saved first, and only then is anyone told."""

import asyncio
import logging
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Sequence

from soldatiki.core.data import Action, Event
from soldatiki.core.errors import Refusal
from soldatiki.match.history import Ruling
from soldatiki.match.match import Match
from soldatiki.match.record import Line, Scribe, has_secrets
from soldatiki.server import telling
from soldatiki.server.guest import Guest
from soldatiki.server.messages import Note
from soldatiki.server.press import Press
from soldatiki.server.storage import Storage, Write, save_line, save_note, save_table
from soldatiki.server.table import Table

REQUESTS_REMEMBERED = 200
TOUCH_SECONDS = 60

logger = logging.getLogger(__name__)


def note_progress(table: Table, match: Match) -> bool:
    """Brings the table up to date with the match, and returns whether that changed it."""
    referee, now = match.referee, time.time()
    before = (table.round, table.to_act, table.has_secrets, table.outcome, table.deadlines, table.updated)
    running = table.deadlines if table.round == referee.round() else {}
    table.round, table.to_act, table.outcome = referee.round(), match.to_act, match.outcome
    table.has_secrets = has_secrets(referee)
    if table.terms.clock_seconds and table.started:
        limit = round(now) + table.terms.clock_seconds
        table.deadlines = {seat: running.get(seat, limit) for seat in table.to_act if not table.is_played_by_bot(seat)}
    # The list of games shows this time, so a secret step must not move it.
    if not table.updated or (not table.has_secrets and now - table.updated > TOUCH_SECONDS):
        table.updated = now
    return before != (table.round, table.to_act, table.has_secrets, table.outcome, table.deadlines, table.updated)


class Room:
    """Hold `lock` for anything that reads or changes the game: a change may be waiting to be saved.

    Making one reads the whole record, and may be done in another thread.
    """

    def __init__(self, storage: Storage, game_id: str) -> None:
        self.storage = storage
        self.id = game_id
        self.guests: list[Guest] = []
        self.press = Press()
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.load()

    def load(self) -> None:
        self.table, record = self.storage.game(self.id)
        self.match = Match.resume(record, keep_record=False)
        self.scribe = Scribe(self.match.referee, record)
        self.dice_source = record.header.dice_source
        self.requests = OrderedDict.fromkeys(self.storage.last_requests(self.id, REQUESTS_REMEMBERED))

    def reset(self) -> None:
        """Back to what is stored, after something went wrong."""
        self.load()
        for guest in self.live_guests():
            telling.send_snapshot(self, guest)

    def live_guests(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.reel is None]

    def present(self) -> list[int]:
        return sorted({seat for guest in self.guests for seat in self.table.own_seats(guest.grants)})

    def line(self, seat: int, deed: Action | Ruling, events: list[Event]) -> Line:
        return self.scribe.line(seat, deed, self.match.last_rolls, events, self.match.referee)

    async def save(self, writes: Sequence[Write]) -> None:
        try:
            await self.storage.commit(writes)
        except sqlite3.Error as error:
            logger.error("A game could not be saved: %s", error)
            self.reset()
            raise Refusal("not-saved") from None

    async def commit_steps(self, lines: list[Line], asker: Guest | None = None, request: str | None = None) -> None:
        table, key = self.table, None if asker is None else f"{asker.seat}/{request}"
        writes = [save_line(self.id, line, key) for line in lines]
        # A takeback was asked for in one position, and means something else in the next.
        lapses = table.proposal is not None and (table.proposal.motion == "rewind" or self.match.outcome is not None)
        if lapses:
            table.proposal = None
        if note_progress(table, self.match) or lapses:
            writes.append(save_table(self.id, table))
            self.changed.set()
        await self.save(writes)
        if key is not None:
            self.requests[key] = None
            if len(self.requests) > REQUESTS_REMEMBERED:
                self.requests.popitem(last=False)
        if lapses:
            telling.tell_company(self)
        telling.tell_standing(self, [event for line in lines for event in line.events], asker, request)

    async def commit_table(self, *notes: Note, more: Sequence[Write] = ()) -> None:
        note_progress(self.table, self.match)
        await self.save([save_table(self.id, self.table), *(save_note(self.id, note) for note in notes), *more])
        self.changed.set()
        telling.tell_company(self)
        telling.tell_standing(self, [])
        telling.tell_notes(self, notes)
