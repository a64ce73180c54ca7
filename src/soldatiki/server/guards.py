"""Keeping other web pages, and other people on the network, away from a player's games."""

import hashlib
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
COOKIE = "soldatiki"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def visitor(connection: HTTPConnection) -> str:
    """Who is asking, as a hash of their browser's cookie."""
    return hashlib.sha256(connection.scope["visitor_key"].encode()).hexdigest()


class Guard:
    """A `private` server listens on loopback only; a foreign Host there is a page trying DNS rebinding."""

    def __init__(self, app: ASGIApp, private: bool) -> None:
        self.app = app
        self.private = private

    def _allows(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        try:
            is_local = urlsplit(f"//{host}").hostname in LOOPBACK_NAMES
            return (is_local or not self.private) and (origin is None or urlsplit(origin).netloc == host)
        except ValueError:
            return False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        if not self._allows(connection):
            refusal = PlainTextResponse("Foreign Host or Origin", 403) if scope["type"] == "http" else WebSocketClose()
            await refusal(scope, receive, send)
            return
        known = connection.cookies.get(COOKIE, "")
        key = scope["visitor_key"] = known if known.isalnum() and known.isascii() else secrets.token_hex(24)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                is_named_by_content = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if is_named_by_content else "no-store"
                if not is_named_by_content:
                    headers["Set-Cookie"] = f"{COOKIE}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
            await send(message)

        await self.app(scope, receive, send_with_headers)
