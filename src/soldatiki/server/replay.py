"""Looking back: exports, the replay viewer, recaps and the end screen's story. None of it runs a stored action."""

from soldatiki.core.data import Luck
from soldatiki.core.errors import Refusal
from soldatiki.match.record import Record
from soldatiki.server.messages import Seek, Standing, Story, Update
from soldatiki.server.room import LOG_LENGTH, Guest, Room, seen_by
from soldatiki.server.storage import Storage
from soldatiki.server.table import Table


def shareable(storage: Storage, game_id: str, table: Table) -> Record:
    record = storage.record(game_id)
    return record if table.outcome is not None else record.for_sharing(table.has_secrets)


def _standing_at_end(record: Record, seat: int | None) -> Standing:
    return Standing(seat, record.restore(record.setup(), record.last_position()).view(seat))


def seek(room: Room, guest: Guest, request: Seek) -> None:
    record, shown = guest.reel or (shareable(room.storage, room.id, room.table), None)
    step = min(request.step, len(record.lines))
    past = record.up_to(step)
    standing = _standing_at_end(past, request.seat)
    plays_on = shown is not None and 0 < step - shown <= 50 and guest.shown and guest.shown.seat == request.seat
    guest.reel, guest.seat = (record, step), None
    if plays_on:
        events = [event for line in past.lines[shown:] for event in line.events]
        guest.send(Update(seen_by(request.seat, events), standing))
    else:
        room.send_snapshot(guest, (past, standing))


def send_recap(room: Room, guest: Guest, seat: int) -> bool:
    """The game as the seat last saw it, then all that it missed. Returns whether there was anything."""
    if room.table.round == 0:
        return False
    record = room.storage.record(room.id)
    # Its own last action counts too, in case the server stopped without noting that it had left.
    acted = [line.step for line in record.lines if line.seat == seat and room.table.seats[seat].stand_in is None]
    before_reveal = [line.step for line in record.lines if line.hidden]
    seen = max([room.table.seen.get(seat, 0), *acted, *before_reveal])
    missed = seen_by(seat, [event for line in record.lines[seen:] for event in line.events])
    if not missed or len(missed) > 10 * LOG_LENGTH:
        return False
    past = record.up_to(seen)
    room.send_snapshot(guest, (past, _standing_at_end(past, seat)))
    guest.shown = room.standing(guest)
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
