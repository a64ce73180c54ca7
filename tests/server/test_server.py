"""The server: authority, saving, secrets and guards."""

import pytest
from starlette.websockets import WebSocketDisconnect

from soldatiki.games.wargame.actions import Buy, EndTurn, Move, Resign
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference
from tests.server.client import connected, create, serving

STEP = Move(2, (34, 24))  # seat 0 moves first with the tests' seed


def test_health_and_safe_headers(client):
    response = client.get("/healthz")
    assert response.status_code == 200 and "default-src 'self'" in response.headers["content-security-policy"]


def test_an_illegal_action_is_refused_with_its_rule_and_changes_nothing(client):
    game = create(client)
    with connected(client, game, 0) as red:
        assert red.act(Move(2, (0, 0)), id="x") == {"type": "Refused", "id": "x", "code": "out-of-reach", "rule": "W15"}
    assert client.hall.storage.record(game).lines == []


def test_every_action_survives_a_restart_and_the_bot_plays_on(tmp_path):
    with serving(tmp_path / "Мои игры") as client:
        game = create(client, bots=(None, "recruit"))
        with connected(client, game, 0) as red:
            red.act(STEP)
            before = red.view
    with serving(tmp_path / "Мои игры") as client:
        assert [card["id"] for card in client.get("/api/games").json()] == [game]
        with connected(client, game, 0) as red:
            assert red.view == before
            red.act(EndTurn())
            while red.view["round"] == 1:
                red.receive()
            red.act(Resign())
        exported = client.get(f"/api/games/{game}/record").content
        assert first_difference(Record.parse(exported.splitlines(), "export")) is None


def test_an_action_that_cannot_be_saved_is_not_shown(client):
    game = create(client)
    with connected(client, game, 0) as red:
        before = red.view
        client.hall.storage._db.execute("PRAGMA query_only = ON")
        assert red.act(STEP)["code"] == "not-saved"
        assert red.view == before and not any('"Moved"' in text for text in red.texts)
        client.hall.storage._db.execute("PRAGMA query_only = OFF")
        assert red.act(STEP)["type"] == "Done"


def test_a_request_sent_twice_has_one_effect(client):
    game = create(client, "wargame/classic", options={"purchase": "secret"})
    for _ in range(2):
        with connected(client, game, 0) as red:
            assert red.act(Buy("axeman"), id="once")["type"] == "Done"
            assert red.view["players"][0]["holdings"]["units"] == {"axeman": 1}


def test_nobody_sits_in_a_bots_seat_or_acts_from_no_seat(client):
    with connected(client, create(client, bots=(None, "recruit"))) as guest:
        assert guest.request("Sit", seat=1)["code"] == "not-your-seat"
        assert guest.act(STEP)["code"] == "not-your-seat"


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": "Act"}', '{"type": "Sit", "id": "1", "seat": -1}'])
def test_a_malformed_message_is_refused_and_the_connection_lives(client, text):
    with connected(client, create(client), 0) as red:
        red.socket.send_text(text)
        assert red.receive()["code"] == "bad-message"
        assert red.act({"type": "Move", "unit": 2**70, "to": [1, 1]})["code"] == "bad-message"
        assert red.act(STEP)["type"] == "Done"


@pytest.mark.parametrize(
    ("bots", "options", "curtain"),
    [
        ([None, "recruit", None, "recruit"], {"purchase": "secret"}, True),
        ([None, None, "recruit", "recruit"], {"purchase": "secret"}, False),
        ([None] * 4, {}, False),
    ],
)
def test_p10_there_is_a_curtain_only_between_people_with_secrets(client, bots, options, curtain):
    with connected(client, create(client, "wargame/grand", bots, options=options)) as guest:
        assert guest.standing["curtain"] is curtain


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"scenario": "pyproject.toml"}, "unknown scenario"),
        ({"settings": {"budget": 1}}, "no fighting unit"),
        ({"options": {"anser": False}}, "did you mean 'answer'"),
        ({"seats": [{}]}, "1 given for 2"),
        ({"seats": [{}, {"bot": "os:system"}]}, "unknown bot"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(client, wish, cause):
    response = client.post("/api/games", json={"scenario": "wargame/classic", "seats": [{}, {}], **wish})
    assert response.status_code == 400 and cause in response.json()["detail"]
    assert client.get("/api/games").json() == []


@pytest.mark.parametrize("headers", [{"origin": "http://other.test"}, {"host": "other.test"}, {"origin": "null"}])
def test_other_web_pages_cannot_reach_the_server(client, headers):
    game = create(client)
    assert client.delete(f"/api/games/{game}", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), connected(client, game, headers=dict(headers)):
        pass
