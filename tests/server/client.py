"""Talking to the server as the web client does."""

import itertools
import json
from contextlib import ExitStack, contextmanager

import msgspec
from starlette.testclient import TestClient

from soldatiki.server.app import create_app
from soldatiki.server.hall import Hall
from soldatiki.server.storage import Storage

FRIEND = object()
_ids = itertools.count()


@contextmanager
def serving(folder, address=None, own_bots=()):
    hall = Hall(Storage(folder), address, own_bots=own_bots, seed=2)
    with TestClient(create_app(hall), base_url="http://localhost", headers=browser_of("host")) as client:
        client.hall = hall
        yield client
    hall.storage.close()


def browser_of(person):
    return {"cookie": f"soldatiki={person}"}


def create(client, scenario="wargame/skirmish", bots=(None, None), **wishes):
    """In `bots`, None is a person at the host's screen and FRIEND one who is invited."""
    seats = [{"invited": True} if bot is FRIEND else {"bot": bot} for bot in bots]
    response = client.post("/api/games", json={"scenario": scenario, "seats": seats, **wishes})
    assert response.status_code == 201, response.text
    return response.json()["id"]


@contextmanager
def gathered(client, scenario="wargame/skirmish", players=2, **wishes):
    """The host in seat 0 and friends in the others, each in a browser of his own, all seated."""
    game = create(client, scenario, [None] + [FRIEND] * (players - 1), **wishes)
    with ExitStack() as stack:
        people = [stack.enter_context(connected(client, game, 0))]
        invitation = people[0].request("Mint", link="invitation")["answer"]["token"]
        for seat in range(1, players):
            people.append(stack.enter_context(connected(client, game, person=f"friend{seat}")))
            for kind, fields in [("Unlock", {"token": invitation}), ("Claim", {"seat": seat}), ("Sit", {"seat": seat})]:
                assert people[-1].request(kind, **fields)["type"] == "Done"
        yield game, people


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
        while id not in ((message := self.receive()).get("id"), message.get("answers")):
            pass
        return {"type": "Done", "id": id} if message["type"] == "Update" else message

    def sync(self):
        """Takes in all that has been sent so far, by waiting for the refusal of a question that is none."""
        self.request("Ask", id="sync", question=None)
        self.texts.pop()
        return self

    def got(self, kind):
        return [message for message in map(json.loads, self.sync().texts) if message["type"] == kind]

    def act(self, action, **fields):
        return self.request("Act", action=action, **fields)


@contextmanager
def connected(client, game, seat=None, person="host", headers=None):
    address = f"ws://localhost/api/games/{game}/socket"
    with client.websocket_connect(address, headers={**browser_of(person), **(headers or {})}) as socket:
        connection = Connection(socket)
        connection.receive()
        if seat is not None:
            assert connection.request("Sit", id="sit", seat=seat)["type"] == "Done"
        yield connection
