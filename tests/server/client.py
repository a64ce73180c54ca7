"""Talking to the server as the web client does."""

import itertools
import json
from contextlib import contextmanager

import msgspec
from starlette.testclient import TestClient

from soldatiki.server.app import create_app
from soldatiki.server.hall import Hall
from soldatiki.server.storage import Storage

_ids = itertools.count()


@contextmanager
def serving(folder, private=True):
    hall = Hall(Storage(folder), seed=2)
    with TestClient(create_app(hall, private), base_url="http://localhost") as client:
        client.hall = hall
        yield client
    hall.storage.close()


def create(client, scenario="wargame/skirmish", bots=(None, None), **wishes):
    response = client.post("/api/games", json={"scenario": scenario, "seats": [{"bot": bot} for bot in bots], **wishes})
    assert response.status_code == 201, response.text
    return response.json()["id"]


class Connection:
    def __init__(self, socket):
        self.socket = socket
        self.texts = []
        self.standing = None

    @property
    def view(self):
        return self.standing["view"]

    def receive(self):
        self.texts.append(self.socket.receive_text())
        message = json.loads(self.texts[-1])
        self.standing = message.get("standing", self.standing)
        return message

    def request(self, kind, id=None, **fields):
        id = id or str(next(_ids))
        self.socket.send_text(msgspec.json.encode({"type": kind, "id": id, **fields}).decode())
        while (message := self.receive()).get("id") != id:
            pass
        return message

    def act(self, action, **fields):
        return self.request("Act", action=action, **fields)


@contextmanager
def connected(client, game, seat=None, **how):
    with client.websocket_connect(f"ws://localhost/api/games/{game}/socket", **how) as socket:
        connection = Connection(socket)
        connection.receive()
        if seat is not None:
            assert connection.request("Sit", id="sit", seat=seat)["type"] == "Done"
        yield connection
