"""Keeping other web pages, and other people on the network, away from a player's games."""

import ipaddress
import secrets
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from soldatiki.server.table import hashed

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
    return hashed(f"cookie {connection.scope['visitor_key']}")


class Guard:
    """A Host that is not one of the server's own names is a page trying DNS rebinding."""

    def __init__(self, app: ASGIApp, address: str | None) -> None:
        self.app = app
        self.is_shared = address is not None
        self.names: set[str | None] = {*LOOPBACK_NAMES}
        if address is not None:
            machine = socket.gethostname().lower()
            self.names |= {urlsplit(address).hostname, machine, f"{machine}.local"}

    def _allows(self, connection: HTTPConnection) -> bool:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname
            # A bare address cannot be rebound, so a shared server answers to any.
            is_own = name in self.names or (self.is_shared and bool(ipaddress.ip_address(name or "")))
            return is_own and (origin is None or urlsplit(origin).netloc == host)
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
        cookie = f"{COOKIE}={key}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                is_named_by_content = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if is_named_by_content else "no-store"
                # Only on the page and the API, or the icon could race them with a cookie of its own.
                if scope["path"] == "/" or scope["path"].startswith("/api/"):
                    headers["Set-Cookie"] = cookie + ("; Secure" if scope["scheme"] == "https" else "")
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
