"""Nothing is lost: backups, migrations, changed rules, a full disk and a killed server."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from soldatiki import InputError, Match, load_setup
from soldatiki.games.wargame.actions import Move
from soldatiki.match import record, setup
from soldatiki.match.verify import first_difference
from soldatiki.server import storage
from tests.crashes import survive_kills
from tests.server.client import connected, create, serving

STEP = Move(2, (34, 24))
DUMPS = sorted((Path(__file__).parent / "schemas").glob("*.sql"))


def test_a_backup_of_a_live_server_opens_with_every_move(client, tmp_path):
    game = create(client)
    with connected(client, game, 0) as red:
        red.act(STEP)
        (tmp_path / "copy").mkdir()
        assert storage.back_up(tmp_path, tmp_path / "copy" / storage.FILE) == 1
        with pytest.raises(FileExistsError):
            storage.back_up(tmp_path, tmp_path / "copy" / storage.FILE)
    with serving(tmp_path / "copy") as restored, connected(restored, game, 0) as again:
        assert again.view == red.view


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.name)
def test_p5_a_database_of_every_schema_opens_through_the_migrations(dump, tmp_path, monkeypatch):
    assert len(DUMPS) == len(storage.MIGRATIONS)
    with sqlite3.connect(tmp_path / storage.FILE) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    monkeypatch.setattr(storage, "MIGRATIONS", [*storage.MIGRATIONS, "CREATE TABLE later (it)"])
    with serving(tmp_path) as client:
        (card,) = client.get("/api/games").json()
        with connected(client, card["id"], 1, "friend1") as friend:
            assert friend.act({"type": "Resign"})["type"] == "Done"
        assert client.hall.storage._db.execute("SELECT * FROM later").fetchall() == []


def test_p5_a_newer_database_is_refused_and_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / storage.FILE) as database:
        database.execute("PRAGMA user_version = 99")
    before = (tmp_path / storage.FILE).read_bytes()
    with pytest.raises(InputError, match="newer Soldatiki"):
        storage.Storage(tmp_path)
    assert (tmp_path / storage.FILE).read_bytes() == before


def test_p4_after_a_change_of_the_defaults_stored_games_open_resume_and_verify(tmp_path, monkeypatch):
    shipped_price = load_setup("wargame/classic").ruleset.units["spearman"].price
    with serving(tmp_path) as client, connected(client, game := create(client), 0) as red:
        red.act(STEP)
    shipped = setup._shipped_table
    changed = {"units": {"spearman": {"price": 60, "move": 1, "attack": 9}}}
    monkeypatch.setattr(
        setup,
        "_shipped_table",
        lambda path: setup.overlay(shipped(path), changed if path.match("wargame/rules.toml") else {}),
    )
    record._stored_setup.cache_clear()
    with serving(tmp_path) as client, connected(client, game, 0) as red, connected(client, create(client), 0) as new:
        assert [it.got("Snapshot")[0]["briefing"]["profiles"]["spearman"]["price"] for it in (red, new)] == [
            shipped_price,
            60,
        ]
        assert red.act(Move(2, (34, 22)))["type"] == "Done"
        assert first_difference(client.hall.storage.record(game)) is None


def test_with_a_full_disk_the_action_is_refused_and_nothing_is_lost(client):
    game, database = create(client), client.hall.storage._db
    with connected(client, game, 0) as red:
        database.execute("PRAGMA max_page_count = 1")  # no more than it has: SQLite's own "disk is full"
        match, acknowledged = client.hall.room(game).match, 0
        while (reply := red.act(action := match.random_action(0)))["type"] == "Done":
            acknowledged, shown = acknowledged + 1, red.view
        assert reply["code"] == "not-saved" and (not acknowledged or red.view == shown)
        assert len(client.hall.storage.record(game).lines) == acknowledged
        database.execute("PRAGMA max_page_count = 1000000")
        assert red.act(action)["type"] == "Done"
    assert first_difference(client.hall.storage.record(game)) is None


def test_a_killed_server_loses_no_acknowledged_action(tmp_path):
    assert survive_kills(tmp_path, kills=4) > 20


def test_a_long_import_is_stored_in_parts_and_one_cut_short_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "LINES_A_COMMIT", 7)
    match = Match.new("wargame/mirror", seed=1)
    for _ in range(40):
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
    with serving(tmp_path) as client:
        game = client.post("/api/records", content=match.record().encode()).json()["id"]
        table, stored = client.hall.storage.game(game)
        assert stored.lines == match.record().lines
        for part in storage.save_game("cut", table, stored, [])[:-1]:
            client.portal.call(client.hall.storage.commit, part)
        assert [card["id"] for card in client.get("/api/games").json()] == [game]
        assert client.get("/api/games/cut/record").status_code == 404
    with serving(tmp_path) as client:
        assert client.hall.storage._db.execute("SELECT DISTINCT game FROM lines").fetchall() == [(game,)]


def test_a_game_that_is_slow_to_read_holds_up_no_other(client, monkeypatch):
    slow, begun, may_go_on = create(client), threading.Event(), threading.Event()
    with connected(client, create(client), 0) as other, ThreadPoolExecutor() as pool:
        read = client.hall.storage.game

        def slowly(game):
            begun.set()
            assert may_go_on.wait(20)
            return read(game)

        def open_it():
            with connected(client, slow, 0) as red:
                return red.view["round"]

        monkeypatch.setattr(client.hall.storage, "game", slowly)
        opened = pool.submit(open_it)
        assert begun.wait(20) and other.act(STEP)["type"] == "Done"
        may_go_on.set()
        assert opened.result() == 1
