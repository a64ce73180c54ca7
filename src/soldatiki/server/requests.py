"""Answering one guest's requests."""

import asyncio
import logging
from contextlib import suppress

import msgspec

from soldatiki.core.errors import InputError, Refusal
from soldatiki.server import replay, seating, talks, telling
from soldatiki.server.guest import Guest
from soldatiki.server.hall import Hall
from soldatiki.server.messages import (
    Act,
    Ask,
    Assign,
    Claim,
    Delegate,
    Done,
    HandOver,
    Mint,
    Minted,
    Ping,
    Preview,
    Propose,
    Refused,
    Rematch,
    Request,
    Say,
    Seek,
    Sit,
    Suggest,
    TellStory,
    Undo,
    Unlock,
    Vote,
)
from soldatiki.server.room import Room
from soldatiki.server.storage import save_table

ANSWERED = object()


async def enter(room: Room, guest: Guest) -> None:
    async with room.lock:
        room.guests.append(guest)
        telling.send_snapshot(room, guest)
        telling.tell_company(room)


async def leave(room: Room, guest: Guest) -> None:
    async with room.lock:
        room.guests.remove(guest)
        telling.tell_company(room)
        if guest.seat is not None:
            room.table.seen.update(dict.fromkeys(guest.held, room.scribe.step))
            with suppress(Refusal):  # at worst, the next recap is longer than it need be
                await room.save([save_table(room.id, room.table)])


async def handle(hall: Hall, room: Room, guest: Guest, request: Request) -> None:
    try:
        if isinstance(request, TellStory):
            answer: object = await asyncio.to_thread(lambda: replay.story(room.storage.record(room.id)))
        elif isinstance(request, Suggest):
            answer = await hall.steward(room.id).suggest(_acting_seat(room, guest))
        elif isinstance(request, Seek):
            await replay.seek(room, guest, request)
            answer = None
        else:
            async with room.lock:
                answer = await _carry_out(hall, room, guest, request)
        if answer is not ANSWERED:
            guest.send(Done(request.id, answer))
    except Refusal as refusal:
        guest.send(Refused(request.id, refusal.code, refusal.rule))
    except (msgspec.DecodeError, RecursionError):
        guest.send(Refused(request.id, "bad-message"))
    except InputError:
        guest.send(Refused(request.id, "damaged-game"))
    except Exception:
        logging.getLogger(__name__).exception("A game failed")
        async with room.lock:
            room.reset()
        guest.send(Refused(request.id, "broken-game"))


async def _carry_out(hall: Hall, room: Room, guest: Guest, request: Request) -> object:
    match request:
        case Act() | Undo() | Ask() | Preview():
            return await _play(room, guest, request)
        case Delegate():
            hall.steward(room.id).delegate(_acting_seat(room, guest))
        case Sit():
            await _sit(room, guest, request)
        case Unlock():
            await seating.unlock(room, guest, request)
        case Mint():
            return Minted(await seating.mint(room, guest, request), hall.address)
        case Claim():
            await seating.claim(room, guest, request)
        case Assign():
            await seating.assign(room, guest, request, hall.bots(room.table.game))
        case HandOver():
            await seating.hand_over(room, guest, request)
        case Say():
            await talks.say(room, _seat(guest), request)
        case Ping():
            talks.ping(room, _seat(guest), request)
        case Propose():
            await talks.propose(room, guest, _playing_seat(room, guest), request)
        case Vote():
            await talks.vote(room, guest, _seat(guest), request)
        case Rematch():
            _seat(guest)
            return await hall.rematch(room)
    return None


def _seat(guest: Guest) -> int:
    if guest.seat is None:
        raise Refusal("not-your-seat")
    return guest.seat


def _playing_seat(room: Room, guest: Guest) -> int:
    seat = _seat(guest)
    if not room.table.started:
        raise Refusal("not-started")
    if room.table.is_played_by_bot(seat):
        raise Refusal("bot-stands-in")
    return seat


def _acting_seat(room: Room, guest: Guest) -> int:
    seat = _playing_seat(room, guest)
    if seat not in room.table.to_act:
        raise Refusal("not-your-turn")
    return seat


async def _sit(room: Room, guest: Guest, request: Sit) -> None:
    seat = request.seat
    if seat is not None and seat not in room.table.held_seats(guest.grants):
        raise Refusal("not-your-seat")
    guest.seat, guest.reel = seat, None
    if seat is None or not request.recap or not await replay.send_recap(room, guest, seat):
        telling.send_snapshot(room, guest)


async def _play(room: Room, guest: Guest, request: Act | Undo | Ask | Preview) -> object:
    match, game = room.match, room.match.setup.game
    if isinstance(request, Ask):
        return match.ask(_seat(guest), game.questions.decode(request.question))
    if isinstance(request, Preview):
        return match.preview(_seat(guest), game.actions.decode(request.action))
    # Ids are kept apart by seat, so that one seat can neither block nor probe another's requests.
    if f"{guest.seat}/{request.id}" in room.requests:
        return None
    seat = _playing_seat(room, guest)
    if isinstance(request, Act):
        action = game.actions.decode(request.action)
        line = room.line(seat, action, match.act(seat, action))
    else:
        line = room.line(seat, "undo", match.undo(seat))
    await room.commit_steps([line], guest, request.id)
    return ANSWERED
