"""A light client of the server, and games to play through it."""

import time
from itertools import count
from urllib.request import ProxyHandler, build_opener

import msgspec
from websockets.asyncio.client import connect

from soldatiki import Match, Setup, load_setup
from soldatiki.games.wargame.actions import EndTurn, Move

KINDS = ("axeman", "spearman", "archer")
RANK, RANKS_APART = 25, 30
# By step: the seat, and its request.
Script = list[tuple[int, bytes]]

_direct = build_opener(ProxyHandler({}))
_ids = count()


class Reply(msgspec.Struct):
    type: str
    id: str | None = None
    answers: str | None = None


def fetch(url: str, body: bytes | None = None) -> bytes:
    with _direct.open(url, body) as response:
        return response.read()


def post(address: str, path: str, body: bytes) -> str:
    return msgspec.json.decode(fetch(f"{address}api/{path}", body))["id"]


def infantry(times: int = 1) -> Setup:
    """150 units, or so many times that."""
    across = min(times, 5)
    corners = [(25 + n % across * RANKS_APART, n // across * 40) for n in range(times)]
    armies = [
        {
            "ranks": [
                {"unit": kind, "at": [left, top + row + 2 * n], "count": RANK}
                for left, top in corners
                for n, kind in enumerate(KINDS)
            ]
        }
        for row in (33, 2)
    ]
    board = {"columns": corners[-1][0] + 55, "rows": corners[-1][1] + 40}
    rules = {"options": {"quiet_rounds": 1000}, "board": board}
    return load_setup("wargame/mirror", rules, settings={"armies": armies})


def march(match: Match, steps: int) -> Script:
    """Plays random moves that roll nothing, so that one script fits every game that begins as this one did."""
    script: Script = []
    refused = 0
    while len(script) < steps:
        seat = match.to_act[0]
        action = match.random_action(seat)
        is_quiet = isinstance(action, Move) and not match.preview(seat, action).moves[0].contact
        refused = 0 if is_quiet else refused + 1
        if is_quiet or refused % 10 == 0:
            action = action if is_quiet else EndTurn()
            match.act(seat, action)
            script.append((seat, msgspec.json.encode({"type": "Act", "id": f"m{len(script)}", "action": action})))
    return script


class Game:
    """Two connections, one in each seat."""

    async def open(self, address: str, game: str) -> "Game":
        url = f"ws{address[4:]}api/games/{game}/socket"
        self.sockets = [
            await connect(url, max_size=None, proxy=None, compression=None, ping_interval=None) for _ in "ab"
        ]
        for seat in (0, 1):
            await self.request(seat, "Sit", seat=seat)
        self.played = 0
        return self

    async def close(self) -> None:
        for socket in self.sockets:
            await socket.close()

    async def _answer(self, sender: int, request: str) -> None:
        while True:
            reply = msgspec.json.decode(await self.sockets[sender].recv(decode=False), type=Reply)
            assert reply.type != "Refused", request
            if request in (reply.id, reply.answers):
                return

    async def request(self, sender: int, kind: str, /, **fields: object) -> None:
        request = str(next(_ids))
        await self.sockets[sender].send(msgspec.json.encode({"type": kind, "id": request, **fields}), text=True)
        await self._answer(sender, request)

    async def move(self, script: Script) -> float:
        """Returns how long the mover waited."""
        seat, text = script[self.played]
        started = time.perf_counter()
        await self.sockets[seat].send(text, text=True)
        await self._answer(seat, f"m{self.played}")
        waited = time.perf_counter() - started
        await self.sockets[1 - seat].recv(decode=False)
        self.played += 1
        return waited
