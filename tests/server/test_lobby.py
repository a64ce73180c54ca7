"""Invitations, private links, stand-ins and clocks."""

import time
from itertools import islice

import msgspec
import pytest

from soldatiki.games.wargame.actions import EndTurn, Move, Resign
from tests.playouts import steps
from tests.server.client import FRIEND, browser_of, connected, create, gathered, serving

STEP = Move(2, (34, 24))


def company(connection):
    return [m.get("company", m) for m in connection.got("Snapshot") + connection.got("Company")][-1]


def test_a_seat_is_claimed_only_by_invitation_and_a_button(client):
    game = create(client, bots=[None, FRIEND], options={"answer": False})
    with connected(client, game, 0) as host, connected(client, game, person="anna") as anna:
        assert anna.got("Snapshot")[0]["differences"] == {"options": {"answer": False, "break_at": 0.6}}
        assert host.act(STEP)["code"] == "not-started"
        assert anna.request("Claim", seat=1)["code"] == "not-invited"
        assert anna.request("Mint", link="invitation")["code"] == "not-your-seat"
        assert anna.request("Unlock", token="guess")["code"] == "bad-link"
        anna.request("Unlock", token=host.request("Mint", link="invitation")["answer"]["token"])
        assert not company(host)["started"]
        assert anna.request("Claim", seat=0)["code"] == "seat-taken"
        anna.request("Claim", seat=None, name="<b>Аня</b>")
        assert (company(anna)["held"], company(host)["seats"][1]["name"]) == ([1], "<b>Аня</b>")
        assert host.request("Sit", seat=1)["code"] == anna.request("Sit", seat=0)["code"] == "not-your-seat"
        assert host.act(STEP)["type"] == "Done"
    assert client.delete(f"/api/games/{game}", headers=browser_of("anna")).status_code == 403


def test_the_host_may_give_a_free_seat_to_a_bot(client):
    with connected(client, create(client, bots=[FRIEND, None]), 1) as host:
        host.request("Assign", seat=0, bot="recruit")
        while host.view["to_act"] != [1]:
            host.receive()
        assert host.request("Assign", seat=0, bot=None)["code"] == "seat-taken"


def test_tokens_and_cookies_are_stored_hashed(client, tmp_path):
    with gathered(client) as (_, (_, friend)):
        token = friend.request("Mint", link="private")["answer"]["token"]
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert len(token) >= 32 and token.encode() not in stored and b"friend1" not in stored


def test_the_list_shows_each_person_his_own_games_and_whose_turn_it_is(tmp_path):
    with serving(tmp_path, "http://localhost/") as client, gathered(client):
        lists = [client.get("/api/games", headers=browser_of(who)).json() for who in ("host", "friend1", "stranger")]
    assert [[(card["your_turn"], card["waiting_for"]) for card in cards] for cards in lists] == [
        [(True, [0])],
        [(False, [0])],
        [],
    ]


@pytest.mark.parametrize("scenario", ["wargame/classic", "fantasy/siege"])
def test_p6_in_every_phase_the_link_opens_the_same_decision_elsewhere_and_after_a_restart(tmp_path, scenario):
    with (
        serving(tmp_path) as client,
        gathered(client, scenario, settings={"budget": 30} if "war" in scenario else {}) as (game, people),
    ):
        tokens = [person.request("Mint", link="private")["answer"]["token"] for person in people]
    phases, waiting = set(), None
    for restart in range(40):
        with serving(tmp_path) as client:
            with (
                connected(client, game, person=f"a{restart}") as red,
                connected(client, game, person=f"b{restart}") as blue,
            ):
                for seat, person in enumerate((red, blue)):
                    person.request("Unlock", token=tokens[seat])
                    person.request("Sit", seat=seat)
                found = [(person.view, person.standing["options"]) for person in (red, blue)]
                assert waiting in (None, found)
                phases.add(phase := red.view["phase"])
                match = client.hall.room(game).match
                while red.sync().view["phase"] == phase and len(phases) < 3:
                    trial = match.copy()
                    seat = trial.to_act[0]
                    trial_steps = steps(trial, ["recruit"]) if len(trial.to_act) == 1 else None
                    action = next(islice(trial_steps, 1))[0] if trial_steps else trial.random_action(seat)
                    assert (red, blue)[seat].act(msgspec.to_builtins(action))["type"] == "Done"
                waiting = [(person.sync().view, person.standing["options"]) for person in (red, blue)]
        if len(phases) == 3:
            return
    pytest.fail(f"only {phases}")


def test_an_absent_players_seat_goes_to_an_ally_or_a_bot_and_back(client):
    with gathered(client, "fantasy/general-battle", 4) as (game, (red, orange, blue, cyan)):
        assert red.request("HandOver", seat=1, to=0)["code"] == "cannot-hand-over"  # he is here
        orange.socket.close()
        while 1 in company(red)["present"]:
            time.sleep(0.01)
        assert blue.request("HandOver", seat=1, to="bot")["code"] == "cannot-hand-over"
        assert red.request("HandOver", seat=1, to=2)["code"] == "cannot-hand-over"
        red.request("HandOver", seat=1, to=0)
        assert red.request("Sit", seat=1)["type"] == "Done"
        with connected(client, game, 1, "friend1") as returned:
            returned.request("HandOver", seat=1, to=None)
            assert red.sync().standing["seat"] is None
            returned.request("HandOver", seat=1, to="bot")
            while 1 in cyan.view["to_act"]:
                cyan.receive()
            assert returned.act({"type": "Finish"})["code"] == "bot-stands-in"


def test_when_the_clock_runs_out_a_bot_stands_in(client):
    with gathered(client, terms={"clock_seconds": 1}) as (_, (red, blue)):
        assert list(blue.standing["deadlines"]) == ["0"]
        while blue.view["to_act"] == [0]:
            blue.receive()
        assert next(note["seat"] for note in red.got("Note") if note["kind"] == "timeout") == 0


def test_a_stand_in_does_not_play_a_game_away_when_nobody_is_waiting(client):
    game = create(client, bots=[None, "recruit"])
    with connected(client, game, 0) as red:
        red.request("HandOver", seat=0, to="bot")
        assert not client.hall._stewards[game].is_needed
        red.request("HandOver", seat=0, to=None)
    assert client.hall.storage.record(game).lines == []


def test_p18_a_recap_plays_everything_since_the_seat_last_looked(client):
    with gathered(client) as (game, (red, blue)):
        left_at = blue.sync().view
        blue.socket.close()
        while 1 in company(red)["present"]:
            time.sleep(0.01)
        red.act(STEP)
        red.act(EndTurn())
        with connected(client, game, person="friend1") as back:
            back.request("Sit", seat=1, recap=True)
            (recap,) = back.got("Update")
            assert back.got("Snapshot")[-1]["standing"]["view"] == left_at
            assert recap["recap"] and [event["type"] for event in recap["events"]] == ["Moved", "TurnBegan"]


def test_a_rematch_swaps_sides_and_keeps_links_and_aim_help(client):
    armies = [{"warriors": 3, "aim_help": "target"}, {"warriors": 5, "aim_help": "none"}]
    with gathered(client, "fantasy/first-battle", settings={"armies": armies}) as (_, (host, friend)):
        assert host.request("Rematch")["code"] == "still-running"
        host.act(Resign())
        again = host.request("Rematch")["answer"]
        assert friend.request("Rematch")["answer"] == again
    with connected(client, again, 0, "friend1") as friend, connected(client, again, 1):
        found = friend.got("Snapshot")[0]["briefing"]["armies"]
        assert [(army["warriors"], army["aim_help"]) for army in found] == [(3, "none"), (5, "target")]
