"""The commands, and the files that they read."""

import json
import sys

import pytest

from soldatiki.cli.main import main

RULES = 'extends = "wargame"\n[options]\nanswer = false\npurchase = "secret"\n[units.elephant]\nprice = 55\n'
NEW_UNIT = """extends = "wargame"
[units.slinger]
name = "Пращник"
class = "light infantry"
hexes = 1
move = 3
attack = 1
defence = 1
save = 1
price = 9
weapon = "bow"
hit = [3, 2]
"""


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Returns what the command printed, parsed if it is JSON; or with `fails`, its message."""
    monkeypatch.chdir(tmp_path)

    def run(line, file=None, fails=False):
        if file is not None:
            (tmp_path / "mod.toml").write_bytes(file if isinstance(file, bytes) else file.encode())
        monkeypatch.setattr(sys, "argv", ["soldatiki", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr().out
        assert bool(stopped.value.code) == fails, stopped.value.code
        return stopped.value.code if fails else json.loads(printed) if "--json" in line else printed

    return run


def test_odds_of_a_battle_and_of_shots(run):
    assert run("odds wargame --attackers spearman --defender Spearman --json") == {
        "defender": {"killed": "1/6", "stunned": "1/4"},
        "attacker": {"killed": "7/72", "stunned": "7/48"},
    }
    assert run("odds wargame --shooter archer --range 3 --defender axeman --json") == {"defender": {"killed": "1/12"}}
    assert "72.2%" in run("odds wargame --shooter cannon --range 3 --defender elephant")


def test_a_rules_file_holds_only_what_differs(run):
    rules = run("rules show wargame --rules mod.toml --json", RULES)
    assert (rules["units"]["elephant"]["price"], rules["units"]["elephant"]["save"]) == (55, 6)
    assert run("odds wargame --attackers axeman --defender axeman --rules mod.toml --json")["attacker"]["killed"] == "0"


def test_shown_rules_are_a_rules_file(run):
    shown = run("rules show wargame --rules mod.toml", NEW_UNIT)
    assert "valid rules" in run("rules check mod.toml", shown)
    assert run("rules show wargame --rules mod.toml") == shown


def test_a_new_unit_plays(run):
    assert (
        run("simulate wargame/classic --bots recruit,recruit --games 1 --rules mod.toml --json", NEW_UNIT)["fallbacks"]
        == 0
    )
    assert "27.8%" in run("odds wargame --shooter chariot+slinger --range 2 --defender slinger --rules mod.toml")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + RULES.replace("\n", "\r\n\r\n"),
        RULES.replace("wargame", "WarGame").replace("elephant", "Elephant").replace("secret", "SECRET"),
        RULES.replace("price = 55", 'Price = "55"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(run, saved):
    assert run("rules show wargame --rules mod.toml", saved) == run("rules show wargame --rules mod.toml", RULES)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (RULES.replace("price", "prise"), "units.elephant: unknown key 'prise'; did you mean 'price'?"),
        (RULES.replace("elephant", "elefant"), "units.elefant: missing name, class"),
        (RULES.replace("55", "-1"), "units.elephant.price: Expected `int` >= 1"),
        (RULES.replace("secret", "secert"), "options.purchase: unknown value 'secert'; did you mean 'secret'?"),
        (RULES + "Price = 3", "'price' is given twice"),
        (RULES + "price\n", "line 7"),
        (RULES.encode("utf-16"), "not UTF-8"),
        ("\n", "the file is empty"),
        ("[options]", 'missing the line extends = "wargame"'),
        ("a = " + "[" * 5000 + "]" * 5000, "nest"),
        ("#" * 1_000_001, "larger than the limit"),
        ('game = "wargame"\ndepth = 20', "at most 19 rows"),
        ('game = "wargame"\nbudget = 3', "no fighting unit costs"),
        ('game = "wargame"\n' + '[[armies]]\nranks = [{unit = "axeman", at = [1, 1]}]\n' * 2, "armies.2: no room"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_file_is_refused_with_its_name_key_and_cause(run, file, message):
    said = run("rules check mod.toml", file, fails=True)
    assert said.startswith("soldatiki: mod.toml: ") and message in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate wargame/miror --bots random,random", "did you mean 'wargame/mirror'?"),
        ("simulate wargame/mirror --bots random", "needs 2 bots"),
        ("simulate wargame/mirror --bots random,recrut", "did you mean 'recruit'?"),
        ("simulate nowhere.toml --bots random,random", "nowhere.toml: No such file"),
        ("odds wargame --attackers axman --defender axeman", "did you mean 'axeman'?"),
        ("odds wargame --attackers chariot --defender axeman", "name a rider"),
        ("odds wargame --shooter archer --range 8 --defender axeman", "1 to 7 hexes"),
        ("odds wargame --defender axeman", "either --attackers"),
        ("verify nowhere.jsonl", "No such file"),
        ("--rules mod.toml rules show wargame", "after the command"),
    ],
)
def test_bad_arguments_get_one_clear_message(run, line, message):
    assert message in run(line, fails=True)


def test_simulate_reports_and_its_records_verify(run, tmp_path):
    line = "simulate wargame/skirmish --bots recruit,random --games 2 --jobs 1 --records Алёша --json"
    summary = run(line)
    assert sum(summary["wins"]) + summary["draws"] == summary["games"] == 2
    assert summary["actions"] > 100 and summary["rounds_median"] > 1 and min(summary["turn_seconds_p95"]) > 0
    assert "the game is over" in run("verify Алёша/game-1.jsonl")
    assert "already holds records" in run(line, fails=True)
    record = tmp_path / "Алёша/game-2.jsonl"
    record.write_bytes(record.read_bytes().replace(b'"move":2', b'"move":5'))
    assert "differs" in run("verify Алёша/game-2.jsonl", fails=True)


def test_verify_checks_the_commitment_and_the_digest_that_players_were_shown(run):
    run("simulate fantasy/first-battle --bots recruit,recruit --games 1 --records .")
    shown = dict(line.split() for line in run("verify game-1.jsonl").splitlines()[1:])
    run(f"verify game-1.jsonl --commitment {shown['commitment']} --digest {shown['digest'].upper()}")
    assert "not the game that you were shown" in run(f"verify game-1.jsonl --digest {shown['commitment']}", fails=True)


def test_odds_of_a_fantasy_melee(run):
    assert run("odds fantasy --attackers 1 --json")["defender"] == {
        "killed": "1/6",
        "wounded": "5/18",
        "captured": "5/36",
    }
    assert run("odds fantasy --attackers 2 --json")["defender"]["killed"] == "17/72"


def test_fantasy_rules_show_check_simulate_and_verify(run):
    assert "valid rules for fantasy" in run("rules check mod.toml", run("rules show fantasy"))
    run("simulate fantasy/siege --bots recruit,recruit --games 1 --rules mod.toml --records .")
    assert "the game is over" in run("verify game-1.jsonl")
