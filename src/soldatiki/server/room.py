"""One game being played. A change is saved first, and only then is anyone told."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from msgspec import Raw, json

from soldatiki.core.data import Action, Event
from soldatiki.core.errors import Refusal
from soldatiki.match.history import Ruling
from soldatiki.match.match import Match
from soldatiki.match.patch import Json
from soldatiki.match.record import Line, Record, Scribe, final_digest, has_secrets
from soldatiki.match.setup import differences, replaced
from soldatiki.server.messages import Company, Note, Proof, Reel, Reply, Snapshot, Standing, Update
from soldatiki.server.storage import Storage, Write, save_line, save_note, save_table
from soldatiki.server.table import HOST, INVITED, Table

LOG_LENGTH = 1000
NOTES_SHOWN = 300
REQUESTS_REMEMBERED = 200
TOUCH_SECONDS = 60

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Guest:
    """A connection to a room. While it watches a replay, `reel` is the record and the step shown."""

    send: Callable[[Reply], None]
    visitor: str
    grants: set[int]
    held: list[int] = field(default_factory=list)
    seat: int | None = None
    shown: Standing | None = None
    company: Company | None = None
    reel: tuple[Record, int] | None = None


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
    """Hold `lock` for anything that reads or changes the game: a change may be waiting to be saved."""

    def __init__(self, storage: Storage, game_id: str) -> None:
        self.storage = storage
        self.id = game_id
        self.guests: list[Guest] = []
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.load()

    def load(self) -> None:
        table = self.storage.table(self.id)
        if table is None:
            raise Refusal("no-such-game")
        record = self.storage.record(self.id)
        self.table = table
        self.match = Match.resume(record, keep_record=False)
        self.scribe = Scribe(self.match.referee, record)
        self.dice_source = record.header.dice_source
        self.requests = deque(self.storage.last_requests(self.id, REQUESTS_REMEMBERED), REQUESTS_REMEMBERED)

    def reset(self) -> None:
        """Back to what is stored, after something went wrong."""
        self.load()
        for guest in self.live_guests():
            self.send_snapshot(guest)

    def live_guests(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.reel is None]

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
            self.requests.append(key)
        if lapses:
            self.tell_company()
        self._tell_standing([event for line in lines for event in line.events], asker, request)

    async def commit_table(self, *notes: Note, more: Sequence[Write] = ()) -> None:
        note_progress(self.table, self.match)
        await self.save([save_table(self.id, self.table), *(save_note(self.id, note) for note in notes), *more])
        self.changed.set()
        self.tell_company()
        self._tell_standing([])
        for guest in self.live_guests():
            for note in notes:
                if _may_read(guest, note):
                    guest.send(note)

    def _tell_standing(self, events: list[Json], asker: Guest | None = None, request: str | None = None) -> None:
        open_view = None if self.table.has_secrets else _encoded(self.match.view(None))
        for guest in self.live_guests():
            seen, standing = seen_by(guest.seat, events), self.standing(guest, open_view)
            # Even an empty message would tell that an enemy had done something in secret.
            if seen or guest is asker or standing != guest.shown:
                guest.shown = standing
                guest.send(Update(seen, standing, request if guest is asker else None))

    def present(self) -> list[int]:
        return sorted({seat for guest in self.guests for seat in self.table.own_seats(guest.grants)})

    def _company(self, guest: Guest) -> Company:
        table, grants = self.table, guest.grants if guest.reel is None else set()
        guest.held = table.held_seats(grants)
        may_claim = bool(table.free_seats) and bool(grants & {HOST, INVITED})
        return Company(
            list(table.seats), table.terms, table.started, self.present(), table.proposal, table.rematch,
            table.own_seats(grants), guest.held, HOST in grants, may_claim,
        )  # fmt: skip

    def tell_company(self) -> None:
        for guest in self.live_guests():
            company = self._company(guest)
            if guest.seat is not None and guest.seat not in guest.held:
                guest.seat = None
                self.send_snapshot(guest)
            elif company != guest.company:
                guest.company = company
                guest.send(company)

    def standing(self, guest: Guest, open_view: Raw | None = None) -> Standing:
        match, seat, table = self.match, guest.seat, self.table
        circles = [match.referee.confidants(held) for held in guest.held] if table.has_secrets else []
        source = self.dice_source
        return Standing(
            seat=seat,
            view=open_view or _encoded(match.view(seat)),
            options=None if seat is None else _encoded(match.options(seat)),
            can_undo=seat is not None and match.can_undo(seat),
            curtain=any(circle is not None and not set(guest.held) <= set(circle) for circle in circles),
            deadlines={other: at for other, at in table.deadlines.items() if other == seat or not table.has_secrets},
            proof=None if table.outcome is None else Proof(source.key, final_digest(self.scribe.chain, source)),
        )

    def send_snapshot(self, guest: Guest, past: tuple[Record, Standing] | None = None) -> None:
        """Of the game as it stands; or with `past`, as it stood at the end of that record."""
        guest.company = self._company(guest)
        standing = guest.shown = self.standing(guest) if past is None else past[1]
        backward = self.storage.events_backward(self.id) if past is None else past[0].events_backward()
        latest = islice(
            (event for events in backward for event in reversed(seen_by(standing.seat, events))), LOG_LENGTH
        )
        notes = [note for note in self.storage.notes(self.id) if _may_read(guest, note)]
        snapshot = Snapshot(
            game=self.table.game,
            title=self.table.title,
            briefing=self.match.referee.briefing(),
            differences=differences(self.match.setup),
            replaced=replaced(self.match.setup),
            commitment=self.dice_source.commitment(),
            company=guest.company,
            notes=notes[-NOTES_SHOWN:],
            log=list(latest)[::-1],
            standing=guest.shown,
            reel=None if guest.reel is None else Reel(guest.reel[1], len(guest.reel[0].lines)),
        )
        guest.send(snapshot)


def _encoded(value: object) -> Raw:
    """Bytes are quick to compare and to send again, and small to keep."""
    return Raw(json.encode(value))


def _may_read(guest: Guest, note: Note) -> bool:
    return note.audience is None or guest.seat in note.audience


def seen_by(seat: int | None, events: list[Json]) -> list[Json]:
    return [event for event in events if event.get("audience") is None or seat in event["audience"]]
