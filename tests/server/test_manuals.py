"""The rules as the server words them, the pages made from them, and the tutorials' scenarios."""

import re
import runpy
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from soldatiki.games import GAMES
from soldatiki.games.fantasy.actions import Finish
from soldatiki.games.fantasy.questions import GoTo
from soldatiki.games.wargame.clash import Clash
from soldatiki.games.wargame.odds import battle_odds
from soldatiki.manual import manual_of
from soldatiki.match.setup import load_setup
from soldatiki.tutorials import LEARNER, TUTORIALS, begin_tutorial
from tests.server.client import create

ROOT = Path(__file__).parent.parent.parent


def rules_of(manual):
    return {rule.id: rule for chapter in manual.chapters for rule in chapter.rules}


def charts_of(manual):
    return [chart for chapter in manual.chapters for chart in chapter.charts]


def test_the_pages_in_docs_are_up_to_date():
    files = runpy.run_path(str(ROOT / "tools/rules_pages.py"))["files"]()
    stale = [path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]
    assert stale == [], "run tools/rules_pages.py"
    assert set((ROOT / "docs/images/rules").iterdir()) <= files.keys()


@pytest.mark.parametrize("game", GAMES)
def test_the_russian_rules_have_no_english_and_no_blanks_and_their_diagrams_are_svg(client, game):
    manual = client.get(f"/api/manuals/ru/{game}").json()
    rules = [rule for chapter in manual["chapters"] for rule in chapter["rules"]]
    charts = [list(chart.values()) for chapter in manual["chapters"] for chart in chapter["charts"]]
    assert not re.search("[a-z{}]", str([rule["text"] for rule in rules]) + str(charts))
    diagrams = [ElementTree.fromstring(rule["diagram"]["svg"]) for rule in rules if rule["diagram"]]
    assert len(diagrams) >= 4 and all(diagram.tag.endswith("svg") for diagram in diagrams)


def test_changed_numbers_reach_the_text_the_charts_and_the_diagrams():
    units = {"light_swordsman": {"attack": 77, "price": 123, "name": "{board.rows}"}, "archer": {"hit": [6, 6, 0, 2]}}
    units["axeman"] = {"attack": 9, "defence": 7}
    setup = load_setup("wargame/classic", {"battle": {"kill_margin": 5}, "units": units})
    manual = manual_of(setup, "en")
    rules, (prices, blows, arrows, _) = rules_of(manual), charts_of(manual)
    assert "by at least 5, killed" in rules["W20"].text and "at most 6, 6, 0, 2." in rules["W29"].text
    assert "77 + 77 + 77" in rules["W18"].diagram.svg
    assert ["{board.rows}", "123"] in [row[:2] for row in prices.rows]
    assert [row[:3] for row in arrows.rows] == [["1–2", "≤ 6", "100%"], ["4", "≤ 2", "33%"]]

    book = setup.variant.book
    clash = Clash(book, [book.kinds["axeman"]], book.kinds["axeman"])
    risk = battle_odds(clash).defender
    assert ["+2", *(f"{float(Fraction(it)):.0%}" for it in (risk.killed, risk.stunned))] in [r[:3] for r in blows.rows]


@pytest.mark.parametrize(("rounds", "said"), [(1, "1 раунд "), (2, "2 раунда"), (11, "11 раундов"), (21, "21 раунд ")])
def test_russian_nouns_agree_with_their_numbers(rounds, said):
    manual = manual_of(load_setup("fantasy/siege", {"options": {"quiet_rounds": rounds}}), "ru")
    assert rules_of(manual)["F38"].text.startswith(f"Через {said}")


@pytest.mark.parametrize(("winner", "result"), [("attacker", "defender killed"), ("defender", "attacker killed")])
def test_the_duel_chart_follows_the_rule_for_two_sixes(winner, result):
    manual = manual_of(load_setup("fantasy/siege", {"options": {"six_against_six": winner}}), "en")
    assert charts_of(manual)[1].rows[-1][-1] == result


def test_a_match_shows_its_own_rules_and_so_does_a_mod(client):
    def options(subject):
        chapters = client.get(f"/api/manuals/en/{subject}").json()["chapters"]
        return {name: value for it in chapters for rule in it["rules"] for name, value in rule["options"].items()}

    assert options("wargame")["answer"] is True
    assert options(f"game/{create(client, options={'answer': False})}")["answer"] is False
    table = {"rules": {"options": {"quiet_rounds": 7}}}
    mod = client.post("/api/mods", json={"start": "wargame/skirmish", "table": table}).json()["id"]
    assert options(f"mod/{mod}")["quiet_rounds"] == 7


@pytest.mark.parametrize("game", GAMES)
def test_a_record_of_the_first_format_has_rules(client, game):
    stored = client.post("/api/records", content=(ROOT / f"tests/match/records/{game}-v1.jsonl").read_bytes())
    assert client.get(f"/api/manuals/ru/game/{stored.json()['id']}").json()["game"] == game


@pytest.mark.parametrize(
    ("path", "code"), [("en/game/nothing", "no-such-game"), ("en/chess", "bad-settings"), ("de/wargame", "bad-message")]
)
def test_unknown_rules_are_refused(client, path, code):
    assert client.get(f"/api/manuals/{path}").json()["code"] == code


def test_tutorials_are_played_but_not_listed(client):
    assert not {card["name"] for card in client.get("/api/scenarios").json()} & TUTORIALS.keys()
    for name in TUTORIALS:
        create(client, name, (None, "recruit"))
    assert [card["your_turn"] for card in client.get("/api/games").json()] == [True] * len(TUTORIALS)


def test_with_any_roll_the_learner_reaches_a_duel_in_his_first_turn():
    setup, rolls = load_setup(TUTORIALS["tutorial/fantasy"]), set()
    for seed in range(0, 120, 4):
        match = begin_tutorial(setup, seed)
        view = match.view(LEARNER)
        rolls.add(view.steps_left)
        man, foe = (next(it for it in view.pieces if it.seat == seat and not it.is_gun) for seat in (0, 1))
        match.act(LEARNER, match.referee.answer(LEARNER, GoTo(man.id, foe.at[:2])).action)
        if not match.options(LEARNER).duels:
            match.act(LEARNER, Finish())
        assert match.options(LEARNER).duels
    assert rolls == {1, 2, 3, 4, 5, 6}
