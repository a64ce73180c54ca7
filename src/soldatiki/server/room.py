"""One game being played: it takes requests, runs the bots, saves, and only then tells anyone."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.data import Action, Event
from soldatiki.core.dice import seeded
from soldatiki.core.errors import Refusal
from soldatiki.match.match import Match
from soldatiki.match.patch import Json
from soldatiki.match.record import Scribe
from soldatiki.server.messages import (
    Act,
    Ask,
    Done,
    GameCard,
    Preview,
    Progress,
    Refused,
    Reply,
    Request,
    Sit,
    Snapshot,
    Standing,
    Undo,
    Update,
)
from soldatiki.server.storage import Entry, Storage

BOT_SLICE_SECONDS = 0.02
SAVE_RETRY_SECONDS = 5
LOG_LENGTH = 3000

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Guest:
    """A connection to a room."""

    send: Callable[[Reply], None]
    held: list[int]
    seat: int | None = None
    shown: Standing | None = None


def progress_of(match: Match) -> Progress:
    return Progress(match.referee.round(), match.outcome)


class Room:
    def __init__(self, storage: Storage, card: GameCard) -> None:
        self.storage = storage
        self.card = card
        self.guests: list[Guest] = []
        self._bots_task: asyncio.Task[None] | None = None
        self._load()

    def _load(self) -> None:
        record = self.storage.record(self.card.id)
        self.match = Match.resume(record)
        self._scribe = Scribe(self.match.referee, len(record.lines))
        self._log = [*record.header.events, *(event for line in record.lines for event in line.events)]
        self._requests = self.storage.requests(self.card.id)
        key = f"{record.header.dice_source.key}/{len(record.lines)}"
        self._drivers = {
            seat: Driver(self.match, seat, find_bot(self.card.game, plan.bot)(), seeded(key, f"bot {seat}"))
            for seat, plan in enumerate(self.card.seats)
            if plan.bot is not None
        }

    @property
    def is_idle(self) -> bool:
        return not self.guests and (self._bots_task is None or self._bots_task.done())

    def enter(self, guest: Guest) -> None:
        self.guests.append(guest)
        self._send_snapshot(guest)
        self._wake_bots()

    def leave(self, guest: Guest) -> None:
        self.guests.remove(guest)

    def close(self) -> None:
        if self._bots_task is not None:
            self._bots_task.cancel()

    def handle(self, guest: Guest, request: Request) -> None:
        try:
            guest.send(Done(request.id, self._carry_out(guest, request)))
        except Refusal as refusal:
            guest.send(Refused(request.id, refusal.code, refusal.rule))
        except msgspec.DecodeError:
            guest.send(Refused(request.id, "bad-message"))

    def _carry_out(self, guest: Guest, request: Request) -> object:
        if isinstance(request, Sit):
            if request.seat is not None and request.seat not in guest.held:
                raise Refusal("not-your-seat")
            guest.seat = request.seat
            self._send_snapshot(guest)
            return None
        seat, game = guest.seat, self.match.setup.game
        if seat is None:
            raise Refusal("not-your-seat")
        if isinstance(request, Ask):
            return self.match.ask(seat, msgspec.json.decode(request.question, type=game.question_type))
        if isinstance(request, Preview):
            return self.match.preview(seat, msgspec.json.decode(request.action, type=game.action_type))
        self._change(seat, request)
        return None

    def _change(self, seat: int, request: Act | Undo) -> None:
        # Ids are kept apart by seat, so that one seat can neither block nor probe another's requests.
        key = f"{seat}/{request.id}"
        if key in self._requests:
            return
        if isinstance(request, Act):
            action = msgspec.json.decode(request.action, type=self.match.setup.game.action_type)
            entry = self._entry(seat, action, self.match.act(seat, action), key)
        else:
            entry = self._entry(seat, None, self.match.undo(seat), key)
        self._commit([entry])
        self._requests.add(key)
        self._wake_bots()

    def _entry(self, seat: int, action: Action | None, events: list[Event], request: str | None) -> Entry:
        return Entry(self._scribe.line(seat, action, self.match.last_rolls, events, self.match.referee), request)

    def _commit(self, entries: list[Entry]) -> None:
        try:
            self.storage.append(self.card.id, entries, progress_of(self.match))
        except sqlite3.Error as error:
            logger.error("Game %s could not be saved: %s", self.card.id, error)
            self._load()
            for guest in self.guests:
                self._send_snapshot(guest)
            raise Refusal("not-saved") from None
        events = [event for entry in entries for event in entry.line.events]
        self._log += events
        for guest in self.guests:
            seen, standing = _seen_by(guest.seat, events), self._standing(guest)
            # Even an empty message would tell that an enemy had done something in secret.
            if seen or standing != guest.shown:
                guest.shown = standing
                guest.send(Update(seen, standing))

    def _standing(self, guest: Guest) -> Standing:
        match, seat = self.match, guest.seat
        circles = [match.referee.confidants(held) for held in guest.held]
        return Standing(
            seat=seat,
            view=match.view(seat),
            options=None if seat is None else match.options(seat),
            can_undo=seat is not None and match.can_undo(seat),
            curtain=any(circle is not None and not set(guest.held) <= set(circle) for circle in circles),
        )

    def _send_snapshot(self, guest: Guest) -> None:
        card, log = self.card, _seen_by(guest.seat, self._log)[-LOG_LENGTH:]
        guest.shown = self._standing(guest)
        guest.send(
            Snapshot(card.game, card.title, card.seats, guest.held, self.match.referee.briefing(), log, guest.shown)
        )

    def _wake_bots(self) -> None:
        if self._next_bot() is not None and (self._bots_task is None or self._bots_task.done()):
            self._bots_task = asyncio.create_task(self._run_bots())

    def _next_bot(self) -> int | None:
        return next((seat for seat in self.match.to_act if seat in self._drivers), None)

    async def _run_bots(self) -> None:
        while self._next_bot() is not None:
            entries: list[Entry] = []
            deadline = time.monotonic() + BOT_SLICE_SECONDS
            while (seat := self._next_bot()) is not None and (not entries or time.monotonic() < deadline):
                action, events = self._drivers[seat].play()
                entries.append(self._entry(seat, action, events, None))
            try:
                self._commit(entries)
            except Refusal as refusal:
                for guest in self.guests:
                    guest.send(Refused(None, refusal.code))
                await asyncio.sleep(SAVE_RETRY_SECONDS)
            await asyncio.sleep(0)


def _seen_by(seat: int | None, events: list[Json]) -> list[Json]:
    return [event for event in events if event["audience"] is None or seat in event["audience"]]
