"""Who sits where: links, claiming a seat, and handing one over."""

import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from soldatiki.core.errors import Refusal
from soldatiki.server.guest import Guest
from soldatiki.server.messages import Assign, Claim, HandOver, Mint, Note, SeatState, Unlock
from soldatiki.server.room import Room
from soldatiki.server.storage import save_key
from soldatiki.server.table import HOST, INVITED, hashed
from soldatiki.server.telling import tell_company

MAX_KEYS = 500


async def _grant(room: Room, guest: Guest, grants: Iterable[int], *notes: Note) -> None:
    """To the guest's browser, in every tab that it has open."""
    keys = [save_key(room.id, guest.visitor, grant) for grant in grants]
    await room.commit_table(*notes, more=keys)
    for other in room.guests:
        if other.visitor == guest.visitor:
            other.grants.update(grants)
    tell_company(room)


def _require_room_for_a_key(room: Room) -> None:
    if len(room.storage.keys(room.id)) >= MAX_KEYS:
        raise Refusal("too-many")


async def unlock(room: Room, guest: Guest, request: Unlock) -> None:
    grants = room.storage.grants(room.id, hashed(f"link {request.token}"))
    if not grants:
        raise Refusal("bad-link")
    if not grants <= guest.grants:
        if grants == {INVITED}:  # a private link must work even if strangers have worn the invitation out
            _require_room_for_a_key(room)
        await _grant(room, guest, grants)


async def mint(room: Room, guest: Guest, request: Mint) -> str:
    if request.link == "spectator":
        return ""  # the game's id is enough
    grants = guest.grants - {INVITED}
    if not grants:
        raise Refusal("not-your-seat")
    _require_room_for_a_key(room)
    token = secrets.token_urlsafe(24)
    given = grants if request.link == "private" else {INVITED}
    await room.save([save_key(room.id, hashed(f"link {token}"), grant) for grant in given])
    return token


async def claim(room: Room, guest: Guest, request: Claim) -> None:
    table = room.table
    if not guest.grants & {HOST, INVITED}:
        raise Refusal("not-invited")
    if not table.free_seats or request.seat not in (None, *table.free_seats):
        raise Refusal("seat-taken")
    seat = secrets.choice(table.free_seats) if request.seat is None else request.seat
    table.seats[seat] = replace(table.seats[seat], claimed=True, name=request.name.strip() or table.seats[seat].name)
    await _grant(room, guest, [seat], Note("claimed", seat))


async def assign(room: Room, guest: Guest, request: Assign, bots: list[str]) -> None:
    table, seat = room.table, request.seat
    if HOST not in guest.grants:
        raise Refusal("host-only")
    is_open = seat in table.free_seats or (seat < len(table.seats) and table.seats[seat].bot is not None)
    if table.started or not is_open:
        raise Refusal("seat-taken")
    others = [state for other, state in enumerate(table.seats) if other != seat]
    if request.bot is not None and (request.bot not in bots or all(state.bot for state in others)):
        raise Refusal("bad-settings")
    table.seats[seat] = SeatState(bot=request.bot, invited=request.bot is None)
    await room.commit_table()


def allies_of(room: Room, seat: int) -> list[int]:
    """The seat itself among them."""
    side_of = room.match.referee.side_of
    return [other for other in room.match.setup.seats if other == seat or side_of(other) == side_of(seat) is not None]


async def hand_over(room: Room, guest: Guest, request: HandOver) -> None:
    table, seat, to = room.table, request.seat, request.to
    if not table.started or seat >= len(table.seats) or table.seats[seat].bot is not None:
        raise Refusal("cannot-hand-over")
    own, allies = table.own_seats(guest.grants), allies_of(room, seat)
    may_step_in = seat not in room.present() and (HOST in guest.grants or any(ally in own for ally in allies))
    # Never to an enemy, who would see the seat's secrets.
    is_fit = not isinstance(to, int) or (to in allies and to != seat and table.seats[to].bot is None)
    if not (is_fit and (seat in own or may_step_in)):
        raise Refusal("cannot-hand-over")
    if table.seats[seat].stand_in != to:
        table.seats[seat] = replace(table.seats[seat], stand_in=to)
        await room.commit_table(Note("back" if to is None else "to_bot" if to == "bot" else "to_ally", seat))
