"""What the studies find, and how they tell it."""

import base64
import csv
import io
import json
import re
import shlex
import subprocess
import sys

import msgspec
import pytest

from soldatiki import InputError, lab, load_setup
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference

HERE = lab.Runner(jobs=1)
# Small armies, close together, keep the games short.
SMALL = {"board": {"columns": 16, "rows": 22}}
QUICK = {"bots": ["recruit"], "budget": 60, "runner": HERE}


def test_a_bot_against_itself_has_an_interval_that_covers_a_half():
    summary = lab.simulate("wargame/skirmish", ["veteran", "veteran"], 4, runner=HERE).summary
    assert all(score.interval[0] < 0.5 < score.interval[1] for score in summary.scores)


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "fantasy/first-battle"])
def test_kills_losses_and_the_first_move_agree_with_the_records(scenario, tmp_path):
    summary = lab.simulate(scenario, ["recruit", "random"], 4, records=tmp_path, runner=HERE).summary
    records = [Record.read(path) for path in tmp_path.iterdir()]
    events = [[event for some in record.events_backward() for event in reversed(some)] for record in records]
    fallen = [e for game in events for e in game if e["type"] in ("Killed", "Fell") and e["cause"] != "hospital"]
    assert sum(it["kills"] for it in summary.kinds.values()) == pytest.approx(
        sum(e["cause"] != "magic" for e in fallen)
    )
    assert sum(it["lost"] for kind, it in summary.kinds.items() if kind != "cannon") == len(fallen)
    firsts = [next(e.get("side", e.get("seat")) for e in reversed(game) if e["type"] == "TurnBegan") for game in events]
    winners = [record.last_position()["outcome"]["side"] for record in records]
    assert summary.first_mover.value == sum(a == b for a, b in zip(firsts, winners, strict=True)) / 4


def test_a_round_robin_ranks_its_bots():
    summary = lab.tournament("wargame/skirmish", ["random", "veteran", "recruit"], 8, runner=HERE).summary
    assert list(summary.scores) == ["veteran", "recruit", "random"] and summary.games == 24
    assert summary.against["veteran"]["random"].value == 1 - summary.against["random"]["veteran"].value == 1


def test_the_matrix_meets_armies_at_equal_price():
    rules = {**SMALL, "units": {"axeman": {"price": 10, "attack": 30, "defence": 30}, "staffman": {"price": 5}}}
    found = lab.matrix(["Axeman", "staffman", "mixed"], rules, "axeman", "recruit", 60, games=4, runner=HERE)
    assert found.summary.against["axeman"]["staffman"].value == 1 and "mixed" not in found.summary.against["staffman"]
    match = found.samples[0].fixture.play(0)[0]
    assert [side.price for side in match.view(None).sides] == pytest.approx([60, 60], abs=4)


def twin_at(price):
    """An exact copy of a unit is worth just what that unit costs, and the only other unit is that one."""
    axeman = {**msgspec.to_builtins(load_setup("wargame/classic").ruleset.units["axeman"]), "price": 6}
    others = dict.fromkeys(load_setup("wargame/classic").ruleset.units, axeman | {"weapon": "none", "per_pick": 1})
    return {
        **SMALL,
        "units": {
            **{name: {**it, "against_horses": 4} for name, it in others.items()},
            "twin": {**axeman, "price": price},
        },
    }


@pytest.mark.parametrize("planted", [3, 12])
def test_pricing_finds_a_planted_error(planted):
    found = lab.price("twin", twin_at(planted), precision=0.2, **QUICK)
    summary = found.summary
    assert summary.price == planted and summary.interval[0] < summary.fair_price < summary.interval[1]
    assert summary.fair_price == pytest.approx(6, rel=0.2)
    assert ("costs too little" if planted < 6 else "costs too much") in str(found)


def test_a_unit_that_never_fights_cannot_be_priced_and_is_warned_of():
    statue = {"units": {"axeman": {"move": 0}}, "options": {"quiet_rounds": 1}, "board": {"columns": 16}}
    found = lab.price("axeman", statue, most_games=60, **QUICK)
    assert found.summary.fair_price is None and found.summary.interval is None and found.summary.seldom_fought
    assert "cannot tell yet" in str(found) and "measure the bot" in str(found)


@pytest.mark.parametrize(
    ("study", "message"),
    [
        (lambda: lab.price("elefant"), "did you mean 'elephant'"),
        (lambda: lab.matrix(["axeman"]), "two different units"),
        (lambda: lab.tournament("wargame/mirror", ["veteran", "veteran"]), "each named once"),
        (lambda: lab.simulate("wargame/mirror", ["veteran", "recruit"], 0), "at least 1"),
    ],
)
def test_nonsense_is_refused(study, message):
    with pytest.raises(InputError, match=message):
        study()


@pytest.fixture(scope="module")
def hostile():
    names = {"units": {"axeman": {"name": "=1+1"}, "spearman": {"name": "<b>"}, "archer": {"name": " @{x}"}}}
    return lab.simulate(load_setup("wargame/skirmish", names), ["recruit", "random"], 2, runner=HERE)


def downloads(page):
    found = re.findall(r'download="([^"]+)" href="data:[^,]+,([^"]+)"', page)
    return {name: base64.b64decode(content) for name, content in found}


def test_p19_names_stay_text_in_csv_and_html(hostile, tmp_path):
    folder = tmp_path / "Мои игры/Алёша"
    folder.mkdir(parents=True)
    hostile.save_csv(folder / "итог.csv")
    hostile.save_report(folder / "итог.html", "ru")
    rows = {row["row"] for row in csv.DictReader(io.StringIO((folder / "итог.csv").read_text(encoding="utf-8-sig")))}
    assert {"'=1+1", "<b>", "' @{x}"} <= rows and "=1+1" not in rows
    page = (folder / "итог.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;" in page and "<b>" not in page and "Алебардщик" in page


def test_a_report_needs_nothing_else_and_its_command_reproduces_it(hostile, tmp_path):
    hostile.save_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<svg" in page and "<script" not in page and not re.search(r'(src|href)="(?!data:)', page)
    for name, content in downloads(page).items():
        (tmp_path / name).write_bytes(content)
    assert first_difference(Record.read(tmp_path / "typical-1.jsonl")) is None
    command = shlex.split(re.search("<code>(.*)</code>", page)[1])
    again = json.loads(subprocess.check_output([sys.executable, "-m", *command, "--jobs", "1", "--json"], cwd=tmp_path))
    assert (again["actions"], again["kinds"]) == (hostile.summary.actions, hostile.summary.kinds)
