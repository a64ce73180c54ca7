"""What HTTP routes share: bodies of limited size, limits of rate, and JSON."""

from functools import lru_cache

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from soldatiki.server.hall import Hall
from soldatiki.server.limits import Allowance


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def body_of(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise HTTPException(413, "too-big")
    return bytes(body)


class Pace:
    """So many requests a minute from one address. A server that is private to its machine has no such limit."""

    def __init__(self, hall: Hall, a_minute: int) -> None:
        self._hall = hall
        self._allowance = lru_cache(10_000)(lambda _: Allowance(a_minute / 60, a_minute))

    def allows(self, connection: HTTPConnection) -> bool:
        return (
            self._hall.address is None or self._allowance(connection.client.host if connection.client else "").spend()
        )

    def keep(self, request: Request) -> None:
        if not self.allows(request):
            raise HTTPException(429, "too-fast")
