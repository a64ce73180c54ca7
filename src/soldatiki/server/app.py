"""The HTTP routes."""

import logging
import sqlite3
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from soldatiki.core.errors import InputError
from soldatiki.server.guards import Guard, visitor
from soldatiki.server.hall import Hall
from soldatiki.server.messages import Created, Failure, GameCard, NewGame
from soldatiki.server.sockets import attend
from soldatiki.server.storage import StoredGame

STATIC = Path(__file__).parent / "static"
MAX_BODY_BYTES = 100_000
CLOSE_NO_SUCH_GAME = 4404
CLOSE_DAMAGED_GAME = 4500


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


class Api:
    """On a private server every game is open to whoever sits at the machine; otherwise only to its maker."""

    def __init__(self, hall: Hall, private: bool) -> None:
        self.hall = hall
        self.private = private

    def _may_open(self, connection: HTTPConnection, stored: StoredGame) -> bool:
        return self.private or stored.owner == visitor(connection)

    def _card(self, connection: HTTPConnection) -> GameCard:
        stored = self.hall.storage.game(connection.path_params["id"])
        if stored is None or not self._may_open(connection, stored):
            raise HTTPException(404, "no-such-game")
        return stored.card

    async def catalogue(self, _: Request) -> Response:
        return _json(self.hall.catalogue)

    async def games(self, request: Request) -> Response:
        return _json([stored.card for stored in self.hall.storage.games() if self._may_open(request, stored)])

    async def create(self, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise HTTPException(413, "bad-message")
        try:
            return _json(Created(self.hall.create(msgspec.json.decode(body, type=NewGame), visitor(request))), 201)
        except (InputError, msgspec.DecodeError, RecursionError) as error:
            return _json(Failure("bad-settings", str(error)), 400)

    async def delete(self, request: Request) -> Response:
        self.hall.delete(self._card(request).id)
        return Response(status_code=204)

    async def record(self, request: Request) -> Response:
        card = self._card(request)
        if card.progress.outcome is None:
            raise HTTPException(409, "still-running")  # its record holds the key to the dice, and hidden moves
        headers = {"Content-Disposition": f'attachment; filename="soldatiki-{card.id}.jsonl"'}
        return Response(self.hall.storage.record(card.id).encode(), media_type="application/jsonl", headers=headers)

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            card = self._card(socket)
            room = self.hall.room(card)
        except HTTPException:
            await socket.close(CLOSE_NO_SUCH_GAME)
        except InputError as error:
            logging.getLogger(__name__).error("%s", error)
            await socket.close(CLOSE_DAMAGED_GAME)
        else:
            await attend(socket, room, [seat for seat, plan in enumerate(card.seats) if plan.bot is None])


async def _healthy(_: Request) -> Response:
    return PlainTextResponse("ok")


async def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json(Failure(error.detail), error.status_code)
    return _json(Failure("not-saved", str(error)), 507)


def create_app(hall: Hall, private: bool = True) -> Starlette:
    api = Api(hall, private)
    return Starlette(
        routes=[
            Route("/healthz", _healthy),
            Route("/api/scenarios", api.catalogue),
            Route("/api/games", api.games),
            Route("/api/games", api.create, methods=["POST"]),
            Route("/api/games/{id}", api.delete, methods=["DELETE"]),
            Route("/api/games/{id}/record", api.record),
            WebSocketRoute("/api/games/{id}/socket", api.socket),
            Mount("/", StaticFiles(directory=STATIC, html=True, check_dir=False)),
        ],
        middleware=[Middleware(Guard, private=private), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={HTTPException: _refused, sqlite3.Error: _refused},
    )
