"""Starting the server."""

import errno
import gc
import ipaddress
import re
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import uvicorn

from soldatiki.bots import custom
from soldatiki.core.errors import InputError
from soldatiki.server.app import STATIC, create_app
from soldatiki.server.guards import LOOPBACK_NAMES
from soldatiki.server.hall import Hall
from soldatiki.server.limits import MAX_MESSAGE_BYTES
from soldatiki.server.storage import Storage, default_folder

DEFAULT_PORT = 8642


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port), family=family, backlog=2048)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        raise InputError(f"cannot listen on {host}: {error.strerror}") from None
    # Connections inherit this. Without it, the second of two small replies waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_address() -> str:
    """This machine's, on the local network; home routers hand out 192.168, so those come first."""
    import ifaddr  # only here, as is segno below: they would slow every start

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [
        ip for ip in found if not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local)
    ]
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default="127.0.0.1")


def run(
    host: str,
    port: int | None,
    data: Path | None,
    rules: Path | None,
    public_url: str | None,
    bots: list[str],
    open_browser: bool,
) -> None:
    if not (STATIC / "index.html").exists():
        raise InputError("the web client is not built; in a checkout, run ./play or ./check")
    if public_url is not None and not re.fullmatch(r"https?://[^/?#\s]+/?", public_url):
        raise InputError("--public-url: give a scheme and a host, such as https://games.example.org")
    for bot in bots:
        custom.load(bot)
    folder = data or default_folder()
    with closing(Storage(folder)) as storage, _listen(host, port) as listener:
        port, is_everywhere = listener.getsockname()[1], host in ("0.0.0.0", "::")
        here = _url("localhost" if host == "::" else "127.0.0.1" if is_everywhere else host, port)
        shared = public_url.rstrip("/") + "/" if public_url else None if host in LOOPBACK_NAMES else here
        if is_everywhere and public_url is None:
            shared = _url(_network_address(), port)
        app = create_app(Hall(storage, shared, rules, bots))
        print(f"Soldatiki is at {here}\nGames are kept in {folder}")
        if shared is not None:
            import segno

            print(f"Others can open {shared}")
            segno.make_qr(shared).terminal()
        print("Press Ctrl+C to stop.", flush=True)
        if open_browser:
            # In a thread, since opening a text-mode browser does not return.
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        # Open games are long-lived and free of cycles; sweeping them often would only make every player wait.
        gc.set_threshold(50_000, 50, 100)
        # While a thread reads a long record, the event loop waits this long after each of its system calls.
        sys.setswitchinterval(0.0005)
        uvicorn.Server(config).run([listener])
