"""The lab over HTTP."""

import time

from tests.server.client import browser_of, serving

WISH = {"study": "matchup", "scenario": "fantasy/first-battle", "bots": ["recruit", "random"], "games": 200}


def until(client, holds):
    while not holds(card := client.get("/api/experiments").json()[0]):
        assert card["state"] != "failed"
        time.sleep(0.02)
    return card


def test_an_experiment_is_stopped_resumed_reported_and_kept_from_strangers(tmp_path):
    with serving(tmp_path, "http://localhost/") as client:
        path = f"/api/experiments/{client.post('/api/experiments', json=WISH).json()['id']}"
        assert client.post("/api/experiments", json=WISH).json()["code"] == "lab-busy"
        assert client.post(f"{path}/stop", headers=browser_of("stranger")).status_code == 404
        client.post(f"{path}/stop")
        assert 0 < until(client, lambda card: card["state"] == "stopped")["played"] < 200
        client.post(f"{path}/resume")
        card = until(client, lambda card: card["state"] == "done")
        assert card["played"] == 200 and "Партий: 200" in card["headlines"][0]["ru"]
        assert "Whoever moved first" in client.get(f"{path}/report.html").text
        assert "Кто ходил первым" in client.get(f"{path}/tables.csv?language=ru").text
        assert client.post(f"{path}/games/0").status_code == 201
        assert client.get("/api/experiments", headers=browser_of("stranger")).json() == []


def test_a_browser_can_name_no_code_and_no_file(client):
    for change in ({"bots": ["tests.own_bots:Dies", "random"]}, {"scenario": __file__}, {"games": 10**9}):
        assert client.post("/api/experiments", json=WISH | change).status_code == 400
