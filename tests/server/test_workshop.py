"""Mods over HTTP: kept, judged, exchanged as files, and played."""

import pytest

from soldatiki import InputError, load_setup
from soldatiki.server import limits
from soldatiki.server.table import hashed
from tests.server.client import browser_of, gathered, serving

RULES = 'extends = "wargame"\n[options]\npurchase = "secret"\n[units.elephant]\nname = "=1+1 <b>"\nprice = 77\n'
SHARED = "http://localhost"


def upload(client, file, name="Слоны.toml"):
    return client.post("/api/mod-files", params={"name": name}, content=file)


def imported(client, file=RULES):
    response = upload(client, file)
    assert response.status_code == 201, response.text
    return response.json()["id"]


def change(client, mod, only_if_sound=False, **keys):
    now = client.get(f"/api/mods/{mod}").json()["mod"]
    wish = {"revision": now["revision"], "table": now["table"] | keys, "only_if_sound": only_if_sound}
    return client.put(f"/api/mods/{mod}", json=wish)


def on_offer(client, **how):
    return [card["name"] for card in client.get("/api/scenarios", **how).json() if card["name"].startswith("mod/")]


def test_p19_a_mod_outlasts_the_server_and_its_exports_load_from_the_command_line(tmp_path):
    folder = tmp_path / "Мои игры/Алёша"
    with serving(folder) as client:
        mod = imported(client)
    with serving(folder) as client:
        assert on_offer(client) == [f"mod/{mod}"]
        setup = client.hall.setup_for(f"mod/{mod}", "anyone at this machine")
        for part in ("file", "rules"):
            (folder / f"{part} слоны.toml").write_bytes(client.get(f"/api/mods/{mod}/{part}").content)
    assert (setup.scenario.title, setup.ruleset.units["elephant"].name) == ("Слоны", "=1+1 <b>")
    whole = load_setup(folder / "file слоны.toml")
    assert (whole.scenario, whole.ruleset) == (setup.scenario, setup.ruleset)
    assert load_setup("wargame/classic", folder / "rules слоны.toml").ruleset == setup.ruleset


@pytest.mark.parametrize("name", ["wargame/skirmish", "fantasy/siege"])
def test_a_copy_of_a_shipped_scenario_exports_and_imports_unchanged(client, name):
    copy = client.post("/api/mods", json={"start": name}).json()["id"]
    again = client.hall.setup_for(f"mod/{imported(client, client.get(f'/api/mods/{copy}/file').content)}", "")
    assert (again.scenario, again.ruleset) == (load_setup(name).scenario, load_setup(name).ruleset)


def test_a_file_saved_on_windows_uploads_like_a_clean_one(client):
    saved = "\ufeff" + RULES.replace("\n", "\r\n\r\n").replace("price = 77", 'Price = "77"').replace("secret", "Secret")
    clean, other = (client.get(f"/api/mods/{imported(client, file)}/file").text for file in (RULES, saved))
    assert clean == other


def test_p4_a_game_carries_its_mod_to_everyone_and_outlasts_it(client):
    mod = imported(client)
    with gathered(client, f"mod/{mod}") as (game, (_, friend)):
        snapshot = friend.got("Snapshot")[0]
    assert snapshot["differences"]["units"] == {"elephant": {"name": "=1+1 <b>", "price": 77}}
    assert snapshot["replaced"]["options"] == {"purchase": "draft"}
    assert client.delete(f"/api/mods/{mod}").status_code == 204 and on_offer(client) == []
    assert client.hall.storage.record(game).setup().ruleset.units["elephant"].price == 77


def test_work_in_progress_is_kept_with_its_flaw_but_not_played(client):
    mod = imported(client)
    flaw = change(client, mod, rules={"units": {"archer": {"price": -1}}}).json()["mod"]["flaw"]
    assert flaw == {"code": "too-low", "key": "rules.units.archer.price", "values": {"bound": 1}}
    assert client.get("/api/mods").json()[0]["flaw"] == flaw and on_offer(client) == []
    refusal = client.post("/api/games", json={"scenario": f"mod/{mod}", "seats": [{}, {}]})
    assert (refusal.status_code, refusal.json()["flaw"]) == (400, flaw)


def test_a_refused_change_and_one_from_a_stale_window_save_nothing(client):
    mod = imported(client)
    change(client, mod, budget=250)
    kept = client.get(f"/api/mods/{mod}/file").text
    assert change(client, mod, only_if_sound=True, depth=99).json()["mod"]["flaw"]["key"] == "depth"
    assert client.put(f"/api/mods/{mod}", json={"revision": 0, "table": {"game": "wargame"}}).status_code == 409
    for keys in ({"game": "chess"}, {"title": None}, {"rules": 5}, {"rules": [[[[[[[[[[]]]]]]]]]]}):
        assert change(client, mod, **keys).status_code == 400
    assert client.get(f"/api/mods/{mod}/file").text == kept


def test_on_a_shared_server_a_mod_is_its_makers_alone_and_within_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MODS", 1)
    with serving(tmp_path, SHARED) as client:
        mod, stranger = imported(client), {"headers": browser_of("stranger")}
        assert client.hall.setup_for(f"mod/{mod}", hashed("cookie host")).name == f"mod/{mod}"
        with pytest.raises(InputError, match="unknown scenario"):
            client.hall.setup_for(f"mod/{mod}", hashed("cookie stranger"))
        assert on_offer(client, **stranger) == client.get("/api/mods", **stranger).json() == []
        for method, part in [("GET", ""), ("GET", "/file"), ("GET", "/rules"), ("PUT", ""), ("DELETE", "")]:
            wish = {"revision": 0, "table": {"game": "wargame"}}
            assert client.request(method, f"/api/mods/{mod}{part}", json=wish, **stranger).status_code == 404
        assert upload(client, RULES).json()["code"] == "too-many"
        assert upload(client, "#" * (limits.MAX_MOD_BYTES + 1)).json()["code"] == "too-big"


@pytest.mark.parametrize(
    ("file", "key"),
    [
        ("extends = '{}'", "extends"),
        ("game = 'wargame'\nrules = '{}'", "rules"),
        ("game = 'wargame'\nrules.extends = '{}'", "rules.extends"),
        ("army = 'wargame'\nrules = '{}'", "rules"),
        ("game = 'wargame'\n[[armies]]\nlist = '{}'", "armies.1.list"),
    ],
)
def test_an_upload_that_names_a_file_is_refused(client, tmp_path, file, key):
    (tmp_path / "own.toml").write_text(RULES)
    flaw = upload(client, file.format(tmp_path / "own.toml")).json()["flaw"]
    assert (flaw["code"], flaw["key"]) == ("path", key) and client.get("/api/mods").json() == []


def test_no_other_request_follows_a_path_either(client, tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(RULES)
    wish = {"scenario": "wargame/classic", "seats": [{}, {}], "settings": {"rules": str(path)}}
    assert client.post("/api/games", json=wish).json()["flaw"]["code"] == "path"
    assert change(client, imported(client), rules=str(path)).json()["flaw"]["code"] == "path"
    path.write_text('game = "wargame"')
    assert "unknown scenario" in client.post("/api/mods", json={"start": str(path)}).json()["detail"]


@pytest.mark.parametrize(
    ("file", "detail"),
    [
        (RULES.replace("price", "prise"), "units.elephant: unknown key 'prise'; did you mean 'price'?"),
        (RULES.encode("utf-16"), "not UTF-8 text; save it with the UTF-8 encoding"),
        ("army = 'wargame'\nunits.axeman = 1000000", "units.axeman: Expected `int` <= 4000"),
    ],
)
def test_p25_a_bad_upload_is_refused_with_its_file_key_and_cause(client, file, detail):
    assert upload(client, file).json()["detail"] == f"Слоны.toml: {detail}"


def test_an_army_list_is_kept_but_is_no_scenario(client):
    mod = imported(client, "army = 'wargame'\n[units]\nAxeman = 3")
    assert client.get("/api/mods").json()[0]["table"]["units"] == {"axeman": 3} and on_offer(client) == []
    with pytest.raises(InputError, match="unknown scenario"):
        client.hall.setup_for(f"mod/{mod}", "")
