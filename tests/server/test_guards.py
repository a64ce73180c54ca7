"""Bad messages, limits, and keeping one game's troubles to itself."""

import json
import random

import msgspec
import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from soldatiki.games.wargame.actions import Move
from soldatiki.match.match import Match
from soldatiki.server import limits
from tests.crashes import new_game
from tests.hosting import hosted
from tests.server.client import connected, create, gathered, serving

STEP = Move(2, (34, 24))
ODD_VALUES = [
    None,
    True,
    -1,
    2**31,
    2**64,
    1e308,
    "",
    "x" * 600,
    "\u0000<b>",
    [],
    [[]],
    [1, 2, 3],
    {},
    {"type": "Move"},
]


def spoilt(value, choose):
    """With one part, at any depth, replaced by something odd or left out."""
    if isinstance(value, dict | list) and value and choose.random() < 0.8:
        copy = value.copy()
        key = choose.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = spoilt(value[key], choose)
        if choose.random() < 0.1:
            del copy[key]
        return copy
    return choose.choice(ODD_VALUES)


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "fantasy/field"])
def test_ten_thousand_bad_messages_change_no_game_and_crash_nothing(client, scenario, caplog):
    choose = random.Random(1)
    with gathered(client, scenario) as (game, people), connected(client, game, person="stranger") as stranger:
        room = client.hall.room(game)
        mover = room.match.to_act[0]
        before = (room.match.referee.position(), msgspec.json.encode(room.table))
        trial, actions = Match.new(scenario, seed=1), []
        while len(actions) < 300 and not trial.outcome:
            actions.append(trial.random_action(trial.to_act[0]))
            trial.act(trial.to_act[0], actions[-1])
        others = [
            {"type": "Sit", "seat": mover},
            {"type": "Undo"},
            {"type": "Claim", "seat": mover},
            {"type": "Unlock", "token": "t"},
            {"type": "HandOver", "seat": mover, "to": "bot"},
            {"type": "Assign", "seat": mover, "bot": "random"},
            {"type": "Vote", "motion": "draw", "agree": True},
            {"type": "Propose", "motion": "rewind"},
            {"type": "Rematch"},
            {"type": "Ask", "question": {"type": "March", "units": [1, 2], "to": [3, 4]}},
            {"type": "Ask", "question": {"type": "GoTo", "piece": 1, "to": [3, 4]}},
        ]
        for number in range(5000):
            action = msgspec.json.decode(msgspec.json.encode(choose.choice(actions)))
            sender, message = choose.choice([people[1 - mover], stranger]), {"type": "Act", "action": action}
            if number % 4 == 1:
                sender, message = people[mover], {"type": "Preview", "action": spoilt(action, choose)}
            elif number % 4 == 2:
                message = choose.choice(others)
            text = json.dumps(spoilt({**message, "id": "x"}, choose) if number % 3 == 0 else {**message, "id": "x"})
            if number % 4 == 3:
                text = choose.choice(
                    [text[: choose.randrange(len(text) + 1)], "[" * 20_000, text + " " * 400_000 + "x"]
                )
            sender.socket.send_text(text)
            assert "broken-game" not in "".join(sender.sync().texts)
            sender.texts.clear()
        assert (room.match.referee.position(), msgspec.json.encode(room.table)) == before
    assert client.hall.storage.record(game).lines == [] and not caplog.records


def test_messages_and_new_games_are_refused_past_their_rates(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 5)
    monkeypatch.setattr(limits, "NEW_GAMES_A_MINUTE", 1)
    with serving(tmp_path, "http://localhost/") as client, connected(client, create(client), 0) as red:
        assert "too-fast" in [red.request("Undo")["code"] for _ in range(100)]
        assert client.post("/api/games", json={}).json()["code"] == "too-fast"


@pytest.mark.parametrize(
    ("body", "status"), [(b"", 400), (b"\xff", 400), (b"{}\n", 400), (b" " * 20_000_001, 413)], ids=range(4)
)
def test_a_bad_import_is_refused(client, body, status):
    assert client.post("/api/records", content=body).status_code == status
    assert client.get("/api/games").json() == []


def test_a_game_that_breaks_is_put_back_and_holds_up_no_other(client, caplog):
    broken = create(client)
    with connected(client, broken, 0) as red, connected(client, create(client), 0) as other:
        client.hall.room(broken).scribe = None
        assert red.act(STEP)["code"] == "broken-game" and "A game failed" in caplog.text
        assert other.act(STEP)["type"] == red.act(STEP)["type"] == "Done"


def test_over_real_sockets_an_oversized_message_or_a_client_that_never_reads_harms_nobody(tmp_path):
    with hosted(tmp_path) as (address, _):
        url = f"ws{address[4:]}api/games/{new_game(address, 'wargame/mirror')}/socket"
        with connect(url, proxy=None) as rude, pytest.raises(ConnectionClosedError):
            rude.send(" " * (limits.MAX_MESSAGE_BYTES + 1))
            list(rude)
        with connect(url, proxy=None, max_queue=1, close_timeout=0) as deaf, connect(url, proxy=None) as player:
            for _ in range(2000):
                deaf.send('{"type": "Sit", "id": "again", "seat": 0}')
            player.send('{"type": "Sit", "id": "sit", "seat": 0}')
            player.send('{"type": "Act", "id": "act", "action": {"type": "Resign"}}')
            assert any(json.loads(text).get("answers") == "act" for text in player)
