"""Starting the server."""

import errno
import socket
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import platformdirs
import uvicorn

from soldatiki.core.errors import InputError
from soldatiki.server.app import STATIC, create_app
from soldatiki.server.guards import LOOPBACK_NAMES
from soldatiki.server.hall import Hall
from soldatiki.server.sockets import MAX_MESSAGE_BYTES
from soldatiki.server.storage import Storage

DEFAULT_PORT = 8642


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        raise InputError(f"cannot listen on {host}: {error.strerror}") from None
    # Connections inherit this. Without it, the second of two small replies waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(host: str, port: int | None, data: Path | None, rules: Path | None, open_browser: bool) -> None:
    if not (STATIC / "index.html").exists():
        raise InputError("the web client is not built; in a checkout, run ./play or ./check")
    folder = data or platformdirs.user_data_path("soldatiki", appauthor=False)
    with closing(Storage(folder)) as storage, _listen(host, port) as listener:
        app = create_app(Hall(storage, rules), private=host in LOOPBACK_NAMES)
        shown_host = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        address = f"http://{shown_host}:{listener.getsockname()[1]}/"
        print(f"Soldatiki is at {address}\nGames are kept in {folder}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            # In a thread, since opening a text-mode browser does not return.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws_max_size=MAX_MESSAGE_BYTES, timeout_graceful_shutdown=2
        )
        uvicorn.Server(config).run([listener])
