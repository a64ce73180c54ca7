"""Bots in live games: users' own, failing ones, advice and finishing a turn."""

import pytest

from soldatiki.games.wargame.actions import EndTurn, Move
from soldatiki.server import thinkers
from tests.server.client import connected, create, serving


def own(name):
    return f"tests.own_bots:{name}"


def wait_for_turn(person, seat=1):
    while person.view["to_act"] != [seat]:
        person.receive()


def fallbacks(client, game):
    return client.hall.storage.table(game).seats[0].fallbacks


def test_a_users_bot_takes_a_seat_and_keeps_its_memory(tmp_path):
    with serving(tmp_path, own_bots=[own("Sitter")]) as client:
        assert own("Sitter") in client.get("/api/scenarios").json()[0]["bots"]
        game = create(client, bots=[own("Sitter"), None])
        with connected(client, game, 1) as person:
            for _ in range(3):
                wait_for_turn(person)
                person.act(EndTurn())
            assert person.view["round"] == 4 and fallbacks(client, game) == 0


@pytest.mark.parametrize("name", ["Raises", "Cheats", "Loops", "Sleeps", "Dies"])
def test_p14_a_failing_bot_is_replaced_visibly_and_counted(name, tmp_path, monkeypatch):
    monkeypatch.setattr(thinkers, "GIVE_UP_SECONDS", 2 if name == "Sleeps" else 60)
    with serving(tmp_path, own_bots=[own(name)]) as client:
        game = create(client, bots=[own(name), None])
        with connected(client, game, 1) as person:
            wait_for_turn(person)
            assert person.got("Company")[-1]["seats"][0]["fallbacks"] == fallbacks(client, game) > 10


def test_p14_a_stuck_bot_holds_up_no_other_game(tmp_path):
    with serving(tmp_path, own_bots=[own("Sleeps")]) as client:
        stuck, other = create(client, bots=[own("Sleeps"), None]), create(client, bots=["recruit", None])
        with connected(client, stuck, 1) as waiting, connected(client, other, 1) as playing:
            wait_for_turn(playing)
            assert playing.act(EndTurn())["type"] == "Done" and waiting.sync().view["to_act"] == [0]


def test_a_game_whose_bot_is_not_offered_any_more_goes_on_and_says_so(tmp_path):
    with serving(tmp_path, own_bots=[own("Dies")]) as client:
        game = create(client, bots=[own("Dies"), None])
    with serving(tmp_path) as client, connected(client, game, 1) as person:
        wait_for_turn(person)
        assert person.got("Company")[-1]["seats"][0]["fallbacks"] > 0


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "wargame/classic", "fantasy/first-battle"])
def test_a_suggestion_is_legal_has_a_motive_and_changes_nothing(client, scenario):
    with connected(client, create(client, scenario), 0) as person:
        seat = person.view["to_act"][0]
        person.request("Sit", seat=1 - seat)
        assert person.request("Suggest")["code"] == person.request("Delegate")["code"] == "not-your-turn"
        person.request("Sit", seat=seat)
        before, suggestion = person.view, person.request("Suggest")["answer"]
        assert suggestion["why"] and person.sync().view == before
        assert person.act(suggestion["action"])["type"] == "Done"


def test_a_turn_is_finished_on_request_and_only_that_one(client):
    game = create(client)
    with connected(client, game, 0) as person:
        person.act(Move(0, (31, 24)))
        assert person.request("Delegate")["type"] == "Done"
        wait_for_turn(person)
        person.request("Sit", seat=1)
        person.act(EndTurn())
        assert person.view["to_act"] == [0] and not client.hall.steward(game).is_needed
