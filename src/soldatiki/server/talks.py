"""What players say and agree: chat, pings, draws, and takebacks across dice."""

from msgspec.structs import replace

from soldatiki.core.errors import Refusal
from soldatiki.server.guest import Guest
from soldatiki.server.messages import Note, Ping, Pinged, Proposal, Propose, Say, Vote
from soldatiki.server.room import Room
from soldatiki.server.seating import allies_of

MAX_NOTES = 5000


async def say(room: Room, seat: int, request: Say) -> None:
    if room.storage.count_notes(room.id) >= MAX_NOTES:
        raise Refusal("too-many")
    await room.commit_table(Note("chat", seat, request.text, allies_of(room, seat) if request.to_allies else None))


def ping(room: Room, seat: int, request: Ping) -> None:
    allies = allies_of(room, seat)
    for guest in room.live_guests():
        if guest.seat in allies:
            guest.send(Pinged(seat, request.at))


async def propose(room: Room, guest: Guest, seat: int, request: Propose) -> None:
    table, referee, motion = room.table, room.match.referee, request.motion
    in_play = [other for other in room.match.setup.seats if referee.strength(other) > 0]
    if table.round == 0 or table.outcome is not None or seat not in in_play or table.proposal is not None:
        raise Refusal("cannot-propose")
    people = [other for other in in_play if table.seats[other].bot is None]
    if motion == "draw" and any(not set(allies_of(room, other)) & set(people) for other in in_play):
        raise Refusal("bots-play-on")
    if motion == "rewind":
        if table.terms.rewinds == "off":
            raise Refusal("rewinds-off")
        room.match.copy().rule(seat, "rewind")  # refuse now what could not be done
    is_free = motion == "rewind" and table.terms.rewinds == "family"
    await _carry(room, Proposal(motion, seat, [] if is_free else people), guest)


async def vote(room: Room, guest: Guest, seat: int, request: Vote) -> None:
    proposal = room.table.proposal
    if proposal is None or proposal.motion != request.motion or seat not in (proposal.seat, *proposal.waiting_for):
        raise Refusal("no-offer")
    if request.agree:
        await _carry(room, proposal, guest)
    else:
        room.table.proposal = None
        await room.commit_table(Note("declined", seat))


async def _carry(room: Room, proposal: Proposal, agreeing: Guest) -> None:
    waiting_for = [seat for seat in proposal.waiting_for if seat not in agreeing.held]
    room.table.proposal = replace(proposal, waiting_for=waiting_for)
    if waiting_for:
        await room.commit_table()
    else:
        events = room.match.rule(proposal.seat, proposal.motion)
        await room.commit_steps([room.line(proposal.seat, proposal.motion, events)])
