"""Kills a loaded server at random moments. `python -m tests.crashes 100` runs the large sample."""

import asyncio
import json
import random
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from urllib.request import Request, urlopen

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from soldatiki import Match
from soldatiki.match.verify import first_difference
from soldatiki.server.storage import Storage
from tests.hosting import hosted

SCENARIOS = ["wargame/classic", "wargame/mirror", "fantasy/siege", "fantasy/field"] * 2


def new_game(address, scenario, **wishes):
    body = json.dumps({"scenario": scenario, "seats": [{}, {}], **wishes}).encode()
    with urlopen(Request(f"{address}api/games", body)) as response:
        return json.load(response)["id"]


async def play(address, game, match, acknowledged):
    """`match` is loaded from the same database, so it has the same dice and stays in step with the server."""

    async def request(socket, **message):
        await socket.send(msgspec.json.encode({"id": (id := str(random.random())), **message}), text=True)
        while id not in ((reply := json.loads(await socket.recv())).get("id"), reply.get("answers")):
            pass
        return reply

    with suppress(WebSocketException, OSError):
        async with connect(f"ws{address[4:]}api/games/{game}/socket", max_size=None, proxy=None) as socket:
            sitting = None
            while match.outcome is None:
                seat = match.to_act[0]
                action = match.random_action(seat)
                if seat != sitting:
                    if (await request(socket, type="Sit", seat=seat)).get("code") == "too-fast":
                        continue
                    sitting = seat
                reply = await request(socket, type="Act", action=action)
                if reply.get("code") != "too-fast":
                    assert reply["type"] == "Update", reply
                    match.act(seat, action)
                    acknowledged.append(msgspec.json.decode(msgspec.json.encode(action)))


def survive_kills(folder, kills):
    """Returns the number of actions acknowledged."""
    acknowledged, total = {}, 0

    async def load_then_kill(address, process, matches):
        asyncio.get_running_loop().call_later(random.uniform(0.2, 0.8), process.kill)
        await asyncio.gather(*(play(address, game, match, acknowledged[game]) for game, match in matches.items()))

    for _ in range(kills):
        with hosted(folder) as (address, process):
            acknowledged = acknowledged or {new_game(address, scenario): [] for scenario in SCENARIOS}
            with closing(Storage(folder)) as storage:
                records = {game: storage.record(game) for game in acknowledged}
            asyncio.run(load_then_kill(address, process, {game: Match.resume(it) for game, it in records.items()}))
        with closing(Storage(folder)) as storage:
            for game, actions in acknowledged.items():
                stored = [line.action for line in storage.record(game).lines[len(records[game].lines) :]]
                # One more may have been saved whose acknowledgement never left.
                assert stored[: len(actions)] == actions and len(stored) <= len(actions) + 1
                total += len(actions)
                actions.clear()
    with closing(Storage(folder)) as storage:
        assert [first_difference(storage.record(game)) for game in acknowledged] == [None] * len(SCENARIOS)
    return total


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(survive_kills(Path(scratch), int(sys.argv[1])), "acknowledged actions survived, and every game verifies")
