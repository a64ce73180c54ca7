"""One WebSocket connection to a room."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from soldatiki.server import limits, requests
from soldatiki.server.guest import Guest
from soldatiki.server.hall import Hall
from soldatiki.server.messages import Act, Ask, Preview, Refused, Reply, Request, Undo
from soldatiki.server.room import Room

_requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_LIGHT = (Act, Undo, Ask, Preview)
_encoder, _scratch = msgspec.json.Encoder(), bytearray()


class Connection:
    """Replies wait in an outbox, so that a slow client holds up nobody but itself."""

    def __init__(self, socket: WebSocket, hall: Hall, room: Room, visitor: str) -> None:
        self.socket, self.hall, self.room = socket, hall, room
        self.guest = Guest(self._send, visitor, hall.grants(room.id, room.table, visitor))
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._unsent = 0
        self._writer = asyncio.create_task(self._write())

    def _send(self, reply: Reply) -> None:
        _encoder.encode_into(reply, _scratch)
        text = _scratch.decode()
        self._unsent += len(text)
        if self._unsent > limits.MAX_UNSENT_BYTES:
            self._writer.cancel()
        else:
            self._outbox.put_nowait(text)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            while True:
                text = await self._outbox.get()
                await self.socket.send_text(text)
                self._unsent -= len(text)

    async def attend(self) -> None:
        try:
            await requests.enter(self.room, self.guest)
            # As a task of its own, or each message would wake it through every layer of middleware.
            await asyncio.create_task(self._read())
        finally:
            self._writer.cancel()
            await asyncio.shield(requests.leave(self.room, self.guest))

    async def _read(self) -> None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, 4 * limits.MESSAGES_A_SECOND)
        while not self._writer.done() and (message := await self.socket.receive())["type"] == "websocket.receive":
            try:
                request = _requests.decode(message.get("text") or message.get("bytes") or b"")
            except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
                self._send(Refused(None, "bad-message"))
                continue
            if allowance.spend(1 if isinstance(request, _LIGHT) else limits.HEAVY_MESSAGE):
                await requests.handle(self.hall, self.room, self.guest, request)
            else:
                self._send(Refused(request.id, "too-fast"))
            await asyncio.sleep(0)  # a client with messages queued must not keep the loop to itself
