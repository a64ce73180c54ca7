"""One WebSocket connection to a room."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from soldatiki.server.messages import Refused, Reply, Request
from soldatiki.server.room import Guest, Room

MAX_MESSAGE_BYTES = 500_000
# A client this far behind is dropped; it reconnects to a fresh snapshot.
MAX_UNSENT_MESSAGES = 2000

_requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


async def attend(socket: WebSocket, room: Room, held: list[int]) -> None:
    outbox: asyncio.Queue[bytes] = asyncio.Queue()

    def send(reply: Reply) -> None:
        if outbox.qsize() < MAX_UNSENT_MESSAGES:
            outbox.put_nowait(msgspec.json.encode(reply))
        else:
            writer.cancel()

    async def write() -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await socket.send_text((await outbox.get()).decode())

    async def read() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            try:
                room.handle(guest, _requests.decode(message.get("text") or message.get("bytes") or b""))
            except (msgspec.DecodeError, RecursionError):
                send(Refused(None, "bad-message"))

    guest = Guest(send, held)
    writer, reader = asyncio.create_task(write()), asyncio.create_task(read())
    room.enter(guest)
    try:
        finished, _ = await asyncio.wait((writer, reader), return_when=asyncio.FIRST_COMPLETED)
        if reader in finished:
            reader.result()
    finally:
        room.leave(guest)
        writer.cancel()
        reader.cancel()
