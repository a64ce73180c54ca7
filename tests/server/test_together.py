"""Several people in one game: agreement, secrets and talk."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Seat
from soldatiki.core.dice import seeded
from soldatiki.games.wargame.actions import (
    Arrange,
    Battle,
    Buy,
    EndTurn,
    Goods,
    Move,
    Offer,
    Pass,
    Placement,
    Ready,
    Resign,
)
from soldatiki.match.record import Record, as_json
from soldatiki.match.verify import first_difference
from tests.server.client import connected, create, gathered

SECRET = {"options": {"purchase": "secret"}}


def ranks(*armies):
    return {"armies": [{"ranks": [{"unit": kind, "at": at}]} for kind, at in armies]}


DUEL = {"settings": ranks(("elephant", [10, 10]), ("elephant", [11, 10])), "options": {"break_at": 0}}


def play_out(match, people):
    bots = [find_bot(match.setup.game.name, "recruit")() for _ in people]
    while match.outcome is None:
        seat = match.to_act[0]
        assert people[seat].act(bots[seat].choose(Seat(match, seat, seeded(1))))["type"] == "Done"


def verified(client, game):
    record = client.hall.storage.record(game)
    assert first_difference(record) is None
    return record


@pytest.mark.parametrize(("scenario", "settings"), [("wargame/grand", {"budget": 60}), ("fantasy/free-for-all", {})])
def test_p1_through_random_actions_and_undos_every_view_equals_the_servers(client, scenario, settings):
    choose, undone = seeded(1), 0
    with gathered(client, scenario, 4, settings=settings) as (game, people):
        room = client.hall.room(game)
        for _ in range(1000):
            seat = room.match.to_act[choose.below(len(room.match.to_act))]
            if choose.below(4) == 0:
                undone += people[seat].request("Undo")["type"] == "Done"
            else:
                assert people[seat].act(room.match.random_action(seat))["type"] == "Done"
            assert [person.sync().view for person in people] == [as_json(room.match.view(n)) for n in range(4)]
            if room.match.outcome:
                break
    assert undone > 20
    verified(client, game)


def test_p7_a_roll_that_is_sent_twice_is_rolled_once(client):
    with gathered(client, **DUEL) as (game, (red, _)):
        red.socket.send_text(msgspec.json.encode({"type": "Act", "id": "lost", "action": Battle(1, (0,))}).decode())
        red.sync()
        with connected(client, game, 0) as again:
            assert again.act(Battle(1, (0,)), id="lost")["type"] == "Done"
    assert len(verified(client, game).lines) == 1


def test_p8_four_seats_deploy_at_once_with_nothing_lost(client):
    with gathered(client, "wargame/grand", 4, **SECRET) as (_, people), ThreadPoolExecutor(4) as pool:
        for person in people:
            person.act(Buy("axeman"))
            person.act(Pass())

        def place(seat, turn, shared):
            column = turn % 80 if shared else (turn + 40 * (seat % 2)) % 80
            layout = people[seat].view["players"][seat]["layout"]
            at = (column, (30 if seat < 2 else 0) + turn % 10)
            return at, people[seat].act(Arrange((Placement("axeman", at),), tuple(it["at"] for it in layout)))

        for turn in range(100):
            for seat, (at, reply) in enumerate(list(pool.map(place, range(4), [turn] * 4, [False] * 4))):
                assert reply["type"] == "Done"
                assert people[seat ^ 1].sync().view["players"][seat]["layout"][0]["at"] == list(at)
        replies = [reply for _, reply in pool.map(place, range(2), [105] * 2, [True] * 2)]
        assert sorted(reply.get("code", "") for reply in replies) == ["", "hex-taken"]


def test_p9_twin_games_send_an_opponent_and_a_spectator_the_same_bytes(client):
    def sent(secret_buys, places):
        wishes = {**SECRET, "settings": {"sides": [1, 1, 1]}}
        with gathered(client, "wargame/classic", 3, **wishes) as (game, (red, blue, yellow)):
            with connected(client, game, person="spectator") as watcher:
                red.sync().texts.clear()
                for person in (red, yellow):
                    person.act(Buy("axeman"), id="buy")
                    person.act(Pass(), id="pass")
                for action in [*secret_buys, Pass()]:
                    assert blue.act(action)["type"] == "Done"
                for kind, place in places:
                    blue.act(Arrange((Placement(kind, (22, 9)),)))
                    blue.request("Undo")
                    blue.act(Arrange((Placement(kind, place),)))
                assert blue.act(Ready())["type"] == "Done"
                red.act(Arrange((Placement("axeman", (30, 5)),)), id="probe")
                red.request("Sit", id="again", seat=0, recap=True)
                watcher.request("Seek", id="seek", step=999, seat=1)
                (card,) = [card for card in client.get("/api/games").json() if card.pop("id") == game]
                return (
                    red.sync().texts,
                    watcher.texts,
                    client.get(f"/api/games/{game}/record").content,
                    card["waiting_for"],
                )

    one = sent(
        [Buy("elephant"), Offer(2, Goods({}, 5), Goods()), Buy("archer")], [("elephant", (30, 5)), ("archer", (25, 1))]
    )
    assert one == sent([Buy("staffman")], [("staffman", (50, 2))])


def test_a_running_export_holds_no_key_and_no_hidden_step_and_can_be_played_on(client):
    with gathered(client, "wargame/classic", **SECRET) as (game, people):
        for action in (Buy("axeman"), Pass()):
            for person in people:
                person.act(action)
        for person, row in zip(people, (39, 0), strict=True):
            person.act(Arrange((Placement("axeman", (77, row)),)))
            person.act(Arrange((Placement("axeman", (3, row)),), ((77, row),)))
            person.act(Ready())
        people[people[0].sync().view["to_act"][0]].act(EndTurn())
    exported, stored = client.get(f"/api/games/{game}/record").content, client.hall.storage.record(game)
    assert stored.header.dice_source.key.encode() not in exported and b"[77," not in exported
    assert len(Record.decode(exported, "export").lines) == 1
    imported = client.post("/api/records", content=exported).json()["id"]
    with connected(client, imported, 0) as player:
        assert [unit["at"] for unit in player.view["units"]] == [[3, 39], [3, 0]]
        assert player.act(Resign())["type"] == "Done"


def test_p17_allies_act_at_once_and_join_one_battle(client):
    settings = {"sides": [2, 1], **ranks(("axeman", [8, 10]), ("axeman", [12, 10]), ("halberdier", [10, 10]))}
    with gathered(client, players=3, settings=settings) as (_, (red, orange, blue)):
        assert blue.sync().view["to_act"] == [0, 1]
        orange.act(Move(1, (11, 10)))
        red.act(Move(0, (9, 10)))
        orange.act(Battle(2, (0, 1)))
        assert blue.got("Update")[-1]["events"][0]["attack"] == 8


def test_chat_and_pings_for_allies_reach_only_allies(client):
    with gathered(client, "wargame/grand", 4) as (game, (red, orange, blue, _)):
        red.request("Say", text="<i>всем</i>")
        red.request("Say", text="plan", to_allies=True)
        red.request("Ping", at=[3, 4])
        assert [note["text"] for note in orange.got("Note") if note["kind"] == "chat"] == ["<i>всем</i>", "plan"]
        assert orange.got("Pinged") and not blue.got("Pinged")
        blue.request("Sit", seat=2)
        assert not any("plan" in text for text in blue.texts)
        with connected(client, game, person="spectator") as watcher:
            assert "всем" in watcher.texts[0] and watcher.request("Say", text="hi")["code"] == "not-your-seat"


def test_a_draw_needs_everyone(client):
    with gathered(client) as (game, (red, blue)):
        red.request("Propose", motion="draw")
        blue.request("Vote", motion="draw", agree=False)
        assert blue.request("Vote", motion="draw", agree=True)["code"] == "no-offer"
        red.request("Propose", motion="draw")
        red.request("Vote", motion="draw", agree=True)
        assert red.view["outcome"] is None
        blue.request("Vote", motion="draw", agree=True)
        assert (red.sync().view["outcome"]["reason"], red.view["outcome"]["drawn"]) == ("agreed", [0, 1])
    verified(client, game)


@pytest.mark.parametrize("rewinds", ["off", "consent", "family"])
def test_a_takeback_across_dice_is_agreed_logged_and_rolls_anew(client, rewinds):
    with gathered(client, terms={"rewinds": rewinds}, **DUEL) as (game, (red, blue)):
        before = red.sync().view
        red.act(Battle(1, (0,)))
        assert red.request("Undo")["code"] == "nothing-to-undo"
        reply = red.request("Propose", motion="rewind")
        assert (red.view == before) == (rewinds == "family")
        if rewinds == "off":
            assert reply["code"] == "rewinds-off"
            return
        blue.request("Vote", motion="rewind", agree=True)
        assert red.sync().view == before and blue.got("Update")[-1]["events"][0]["rewound"]
        red.act(Battle(1, (0,)))
    first, takeback, second = verified(client, game).lines
    assert takeback.ruling == "rewind" and first.dice != second.dice


def test_after_a_rewind_the_bot_plays_its_turn_again(client):
    with connected(client, create(client, bots=[None, "recruit"], terms={"rewinds": "family"}), 0) as child:
        advanced = []
        for _ in range(2):
            child.act(EndTurn())
            while child.view["round"] == 1:
                child.receive()
            advanced.append(child.view["units"])
            child.request("Propose", motion="rewind")
        assert advanced[0] == advanced[1] and [u["at"] for u in advanced[0]] != [u["at"] for u in child.view["units"]]


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "fantasy/first-battle"])
def test_p12_the_end_shows_every_roll_losses_against_the_odds_and_a_proof(client, scenario):
    with gathered(client, scenario) as (game, (red, blue)):
        assert red.request("TellStory")["code"] == "still-running" and red.standing["proof"] is None
        play_out(client.hall.room(game).match, (red, blue))
        story, proof = red.request("TellStory")["answer"], blue.sync().standing["proof"]
    record = Record.decode(client.get(f"/api/games/{game}/record").content, "export")
    assert first_difference(record) is None
    assert proof == red.standing["proof"] == {"key": record.header.dice_source.key, "digest": record.digest()}
    assert json.loads(red.texts[0])["commitment"] == record.header.dice_source.commitment()
    events = [event for line in record.lines for event in line.events]
    faces = [
        face
        for event in events
        for key, value in event.items()
        if key.endswith(("die", "dice"))
        for face in (value if isinstance(value, list) else [value])
        if face
    ]
    assert [sum(side["rolls"][face - 1] for side in story["luck"]) for face in range(1, 7)] == [
        faces.count(face) for face in range(1, 7)
    ]
    lost, expected = (sum(side[key] for side in story["luck"]) for key in ("lost", "expected"))
    assert lost > 5 and abs(lost - expected) < 3 * expected**0.5
    assert [shares[0] for shares in story["strength"]] == [1, 1] and min(
        shares[-1] for shares in story["strength"]
    ) == 0


def test_a_replay_shows_any_step_and_can_be_played_on_from_it(client):
    with gathered(client) as (game, (red, _)):
        start = red.view
        red.act(Move(2, (34, 24)))
        moved = red.view
        red.act(Resign())
        for step, view in ((0, start), (1, moved), (0, start)):
            red.request("Seek", step=step, seat=0)
            assert red.view == view
        assert red.act(EndTurn())["code"] == "not-your-seat"
    fork = client.post(f"/api/games/{game}/forks", json={"step": 1, "seat": 0}).json()["id"]
    with connected(client, fork, 0) as player:
        assert player.view == moved and player.act(EndTurn())["type"] == "Done"
    assert verified(client, fork).header.dice_source.key != verified(client, game).header.dice_source.key
