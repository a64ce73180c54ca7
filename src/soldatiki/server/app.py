"""The HTTP routes."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from soldatiki.core.errors import InputError, Refusal
from soldatiki.core.faults import Fault
from soldatiki.match.record import Record
from soldatiki.server import limits
from soldatiki.server.exchange import Pace, body_of, json_response
from soldatiki.server.guards import Guard, visitor
from soldatiki.server.hall import Hall
from soldatiki.server.lab import lab_routes
from soldatiki.server.manuals import manual_routes
from soldatiki.server.messages import Created, Failure, Fork, NewGame
from soldatiki.server.replay import shareable
from soldatiki.server.shelf import flaw_of
from soldatiki.server.sockets import Connection
from soldatiki.server.table import HOST
from soldatiki.server.workshop import workshop_routes

STATIC = Path(__file__).parent / "static"
CLOSE_NO_SUCH_GAME = 4404
CLOSE_DAMAGED_GAME = 4500
CLOSE_TRY_LATER = 1013


class Api:
    """Whoever knows a game's id may watch it; what else a visitor may do depends on the keys that he holds."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._new_games = Pace(hall, limits.NEW_GAMES_A_MINUTE)
        self._connections = Pace(hall, limits.CONNECTIONS_A_MINUTE)

    async def _shareable(self, request: Request) -> Record:
        try:
            return await asyncio.to_thread(shareable, self.hall.storage, request.path_params["id"])
        except Refusal:
            raise HTTPException(404, "no-such-game") from None

    def _maker(self, request: Request) -> str:
        self._new_games.keep(request)
        if self.hall.address is not None and len(self.hall.storage.game_ids(visitor(request))) >= limits.MAX_GAMES:
            raise HTTPException(429, "too-many")
        return visitor(request)

    async def catalogue(self, request: Request) -> Response:
        return json_response(await self.hall.catalogue(visitor(request)))

    async def games(self, request: Request) -> Response:
        return json_response(self.hall.cards(visitor(request)))

    async def create(self, request: Request) -> Response:
        maker = self._maker(request)
        wish = msgspec.json.decode(await body_of(request, limits.MAX_BODY_BYTES), type=NewGame)
        return json_response(Created(await self.hall.create(wish, maker)), 201)

    async def import_record(self, request: Request) -> Response:
        maker = self._maker(request)
        file = await body_of(request, limits.MAX_IMPORT_BYTES)
        try:
            record = await asyncio.to_thread(Record.decode, file, "the file")
            return json_response(Created(await self.hall.adopt(record, maker)), 201)
        except InputError as error:
            return json_response(Failure("bad-record", str(error)), 400)

    async def fork(self, request: Request) -> Response:
        maker = self._maker(request)
        wish = msgspec.json.decode(await body_of(request, limits.MAX_BODY_BYTES), type=Fork)
        record = (await self._shareable(request)).up_to(wish.step)
        return json_response(Created(await self.hall.adopt(record, maker, wish.seat)), 201)

    async def delete(self, request: Request) -> Response:
        game_id = request.path_params["id"]
        if (table := self.hall.storage.table(game_id)) is None:
            raise HTTPException(404, "no-such-game")
        if HOST not in self.hall.grants(game_id, table, visitor(request)):
            raise HTTPException(403, "host-only")
        await self.hall.delete(game_id)
        return Response(status_code=204)

    async def record(self, request: Request) -> Response:
        self._connections.keep(request)
        text = await asyncio.to_thread((await self._shareable(request)).encode)
        headers = {"Content-Disposition": 'attachment; filename="soldatiki.jsonl"'}
        return Response(text, media_type="application/jsonl", headers=headers)

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            room = await self.hall.open(socket.path_params["id"]) if self._connections.allows(socket) else None
        except Refusal:
            await socket.close(CLOSE_NO_SUCH_GAME)
        except InputError as error:
            logging.getLogger(__name__).error("%s", error)
            await socket.close(CLOSE_DAMAGED_GAME)
        else:
            # Spectators cannot crowd a player out.
            is_full = room and len(room.guests) >= limits.MAX_GUESTS * (
                1 + bool(self.hall.storage.grants(room.id, visitor(socket)))
            )
            if room is None or is_full:
                await socket.close(CLOSE_TRY_LATER)
            else:
                await Connection(socket, self.hall, room, visitor(socket)).attend()


async def _healthy(_: Request) -> Response:
    return PlainTextResponse("ok")


async def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return json_response(Failure(error.detail), error.status_code)
    if isinstance(error, sqlite3.Error):
        return json_response(Failure("not-saved", str(error)), 507)
    return json_response(Failure("bad-settings", str(error), flaw_of(error) if isinstance(error, Fault) else None), 400)


def create_app(hall: Hall) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await hall.wake()
        yield
        hall.close()

    api = Api(hall)
    refusals = (HTTPException, sqlite3.Error, InputError, msgspec.DecodeError, RecursionError, UnicodeDecodeError)
    return Starlette(
        routes=[
            Route("/healthz", _healthy),
            Route("/api/scenarios", api.catalogue),
            Route("/api/games", api.games),
            Route("/api/games", api.create, methods=["POST"]),
            Route("/api/records", api.import_record, methods=["POST"]),
            Route("/api/games/{id}", api.delete, methods=["DELETE"]),
            Route("/api/games/{id}/forks", api.fork, methods=["POST"]),
            Route("/api/games/{id}/record", api.record),
            WebSocketRoute("/api/games/{id}/socket", api.socket),
            *manual_routes(hall),
            *workshop_routes(hall),
            *lab_routes(hall),
            Mount("/", StaticFiles(directory=STATIC, html=True, check_dir=False)),
        ],
        middleware=[Middleware(Guard, address=hall.address), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers=dict.fromkeys(refusals, _refused),
        lifespan=lifespan,
    )
