"""Looking back: exports, the replay viewer, recaps and the end screen's story. None of it runs a stored action.

Whatever reads a whole record runs in a thread, so that other games go on.
"""

import asyncio

from soldatiki.core.data import Luck
from soldatiki.core.errors import Refusal
from soldatiki.match.patch import Json, apply_patch
from soldatiki.match.record import Record
from soldatiki.server import telling
from soldatiki.server.guest import Bookmark, Guest, seen_by
from soldatiki.server.messages import Seek, Standing, Story, Update
from soldatiki.server.room import Room
from soldatiki.server.storage import Storage

# Up to this many steps forward are played on; a longer jump gets a new snapshot.
MOST_STEPS_PLAYED = 50


def shareable(storage: Storage, game_id: str) -> Record:
    table, record = storage.game(game_id)
    return record if table.outcome is not None else record.for_sharing(table.has_secrets)


def _standing(record: Record, position: Json, seat: int | None) -> Standing:
    return Standing(seat, record.restore(record.setup(), position).view(seat))


def _wind(room: Room, start: Bookmark | None, request: Seek) -> tuple[Bookmark, Standing]:
    record = shareable(room.storage, room.id) if start is None else start.record
    step = min(request.step, len(record.lines))
    if start is None or step < start.step:
        start = Bookmark(record, 0, record.header.position)
    position: Json = {}
    for changes in (start.position, *(line.changes for line in record.lines[start.step : step])):
        apply_patch(position, changes)
    return Bookmark(record, step, position), _standing(record, position, request.seat)


async def seek(room: Room, guest: Guest, request: Seek) -> None:
    """It takes the room's lock only to answer, so that a spectator does not hold up the players."""
    shown = guest.reel
    found, standing = await asyncio.to_thread(_wind, room, shown, request)
    async with room.lock:
        is_same_seat = guest.shown is not None and guest.shown.seat == request.seat
        guest.reel, guest.seat = found, None
        if shown is not None and is_same_seat and 0 < found.step - shown.step <= MOST_STEPS_PLAYED:
            events = [event for line in found.record.lines[shown.step : found.step] for event in line.events]
            guest.send(Update(seen_by(request.seat, events), standing))
        else:
            telling.send_snapshot(room, guest, (found.record.up_to(found.step), standing))


def _missed(room: Room, seat: int) -> tuple[Record, Standing, list[Json]] | None:
    record = room.storage.record(room.id)
    # Its own last action counts too, in case the server stopped without noting that it had left.
    acted = [line.step for line in record.lines if line.seat == seat and room.table.seats[seat].stand_in is None]
    before_reveal = [line.step for line in record.lines if line.hidden]
    seen = max([room.table.seen.get(seat, 0), *acted, *before_reveal])
    missed = seen_by(seat, [event for line in record.lines[seen:] for event in line.events])
    if not missed or len(missed) > 10 * telling.LOG_LENGTH:
        return None
    past = record.up_to(seen)
    return past, _standing(past, past.last_position(), seat), missed


async def send_recap(room: Room, guest: Guest, seat: int) -> bool:
    """The game as the seat last saw it, then all that it missed. Returns whether there was anything."""
    if room.table.round == 0 or (found := await asyncio.to_thread(_missed, room, seat)) is None:
        return False
    past, standing, missed = found
    telling.send_snapshot(room, guest, (past, standing))
    guest.shown = telling.standing_of(room, guest)
    guest.send(Update(missed, guest.shown, recap=True))
    return True


def story(record: Record) -> Story:
    if not record.last_position().get("outcome"):
        raise Refusal("still-running")
    setup = record.setup()
    sides = range(len(setup.variant.side_sizes()))
    luck = [Luck([0] * 6) for _ in sides]
    by_round: dict[int, list[float]] = {}
    for position, line in zip(record.positions(), [*record.lines, None], strict=True):
        if line is None or line.dice or position["round"] not in by_round:
            referee = record.restore(setup, position)
            seats = [[seat for seat in setup.seats if referee.side_of(seat) == side] for side in sides]
            left = [max(map(referee.strength, team), default=0.0) for team in seats]
            by_round.setdefault(position["round"] + (line is None), left)
            if line is not None and line.dice:
                setup.game.add_luck(referee, line.events, luck)
    return Story([[left[side] for number, left in by_round.items() if number > 0] for side in sides], luck)
