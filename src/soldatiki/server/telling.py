"""Building each guest's messages from a room's game. Nothing here changes or saves it."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from soldatiki.core.data import Data
from soldatiki.match.patch import Json
from soldatiki.match.record import Record, final_digest
from soldatiki.match.setup import differences, replaced
from soldatiki.server.guest import Guest, seen_by
from soldatiki.server.messages import Company, Note, Proof, Reel, Snapshot, Standing, Update
from soldatiki.server.table import HOST, INVITED

if TYPE_CHECKING:
    from soldatiki.server.room import Room

LOG_LENGTH = 1000
NOTES_SHOWN = 300


def tell_standing(room: "Room", events: list[Json], asker: Guest | None = None, request: str | None = None) -> None:
    open_view = None if room.table.has_secrets else room.press.pressed(room.match.view(None))
    for guest in room.live_guests():
        seen, standing = seen_by(guest.seat, events), standing_of(room, guest, open_view)
        # Even an empty message would tell that an enemy had done something in secret.
        if seen or guest is asker or standing != guest.shown:
            guest.shown = standing
            guest.send(Update(seen, standing, request if guest is asker else None))


def tell_notes(room: "Room", notes: Iterable[Note]) -> None:
    for guest in room.live_guests():
        for note in filter(guest.may_read, notes):
            guest.send(note)


def tell_company(room: "Room") -> None:
    for guest in room.live_guests():
        company = _company(room, guest)
        if guest.seat is not None and guest.seat not in guest.held:
            guest.seat = None
            send_snapshot(room, guest)
        elif company != guest.company:
            guest.company = company
            guest.send(company)


def _company(room: "Room", guest: Guest) -> Company:
    table, grants = room.table, guest.grants if guest.reel is None else set()
    guest.held = table.held_seats(grants)
    may_claim = bool(table.free_seats) and bool(grants & {HOST, INVITED})
    return Company(
        list(table.seats), table.terms, table.started, room.present(), table.proposal, table.rematch,
        table.own_seats(grants), guest.held, HOST in grants, may_claim,
    )  # fmt: skip


def standing_of(room: "Room", guest: Guest, open_view: Data | None = None) -> Standing:
    match, seat, table, source = room.match, guest.seat, room.table, room.dice_source
    curtain, deadlines = False, dict(table.deadlines)
    if table.has_secrets:
        circles = map(match.referee.confidants, guest.held)
        curtain = any(circle is not None and not set(guest.held) <= set(circle) for circle in circles)
        deadlines = {other: at for other, at in deadlines.items() if other == seat}
    return Standing(
        seat=seat,
        view=open_view or room.press.pressed(match.view(seat)),
        options=None if seat is None else guest.press.pressed(match.options(seat)),
        can_undo=seat is not None and match.can_undo(seat),
        curtain=curtain,
        deadlines=deadlines,
        proof=None if table.outcome is None else Proof(source.key, final_digest(room.scribe.chain, source)),
    )


def send_snapshot(room: "Room", guest: Guest, past: tuple[Record, Standing] | None = None) -> None:
    """Of the game as it stands; or with `past`, as it stood at the end of that record."""
    guest.company = _company(room, guest)
    standing = guest.shown = standing_of(room, guest) if past is None else past[1]
    backward = room.storage.events_backward(room.id) if past is None else past[0].events_backward()
    log = islice((event for events in backward for event in reversed(seen_by(standing.seat, events))), LOG_LENGTH)
    notes = islice(filter(guest.may_read, room.storage.notes_backward(room.id)), NOTES_SHOWN)
    snapshot = Snapshot(
        game=room.table.game,
        title=room.table.title,
        briefing=room.match.referee.briefing(),
        differences=differences(room.match.setup),
        replaced=replaced(room.match.setup),
        commitment=room.dice_source.commitment(),
        company=guest.company,
        notes=list(notes)[::-1],
        log=list(log)[::-1],
        standing=standing,
        reel=None if guest.reel is None else Reel(guest.reel.step, len(guest.reel.record.lines)),
    )
    guest.send(snapshot)
