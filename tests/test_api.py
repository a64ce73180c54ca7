"""The library as a programmer meets it."""

import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import soldatiki
from soldatiki import InputError, Match, Refusal, shipped_scenarios
from soldatiki.core.errors import explanations
from soldatiki.games.fantasy import actions as fantasy
from soldatiki.games.wargame.actions import Arrange, Buy, EndTurn, Move, Pass, Placement
from soldatiki.games.wargame.questions import Reach


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


def played(match, actions):
    for _ in range(actions):
        if match.outcome is None:
            match.act(match.to_act[0], match.random_action(match.to_act[0]))
    return match


def deeds(match):
    return [(line.seat, line.action, line.ruling, line.dice, line.changes) for line in match.record().lines]


def test_importing_loads_no_server_plotting_or_learning_library():
    script = "import sys; before = set(sys.modules); import soldatiki; print(*set(sys.modules) - before)"
    loaded = set(python(script).stdout.split())
    outside = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert "soldatiki.match" in loaded
    assert all(re.search("soldatiki|msgspec|librt|mypy|typing_extensions|toml", name) for name in outside), outside
    assert not loaded & {f"soldatiki.{name}" for name in ("server", "lab", "env", "encoding", "pictures", "bots")}


def test_the_environment_says_which_extra_it_needs():
    failed = python("import sys, soldatiki; sys.modules['gymnasium'] = None; soldatiki.env.make")
    assert "needs gymnasium" in failed.stderr and "pip install '.[rl]'" in failed.stderr


def test_a_refusal_says_what_is_wrong():
    match = Match.new("wargame/mirror", seed=1)
    seat = match.to_act[0]
    with pytest.raises(Refusal, match=r"cannot get to that hex .*`Reach`.* \(out-of-reach, rule W15\)") as caught:
        match.act(seat, Move(match.options(seat).units[0].unit, (0, 0)))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_every_refusal_of_the_library_is_explained():
    files = [path for name in ("games", "match", "bots") for path in Path(soldatiki.__path__[0], name).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    assert set(re.findall(r'(?:Reason|Refusal)\("([a-z-]+)"', source)) == set(explanations())


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda match, seat: match.act("0", EndTurn()), "seat must be a whole number, not '0'"),
        (lambda match, seat: match.view(0.0), "seat must be a whole number"),
        (lambda match, seat: match.random_action(match.to_act), r"seat must be a whole number, not \(\d,\)"),
        (lambda match, seat: match.act(seat, "e2e4"), "expected one of Buy, .* not 'e2e4'"),
        (lambda match, seat: match.act(seat, EndTurn), "expected one of .* not <class"),
        (lambda match, seat: match.act(seat, fantasy.Finish()), "wargame.actions, not Finish.. from .*fantasy.actions"),
        (lambda match, seat: match.act(seat, Move("archer", (1, 1))), "Move.unit must be int, not 'archer'"),
        (
            lambda match, seat: match.preview(seat, Move(match.options(seat).units[0].unit, 5)),
            r"Move.to must be tuple\[int, int\], not 5",
        ),
        (lambda match, seat: match.ask(seat, Reach(None)), "Reach.unit must be int, not None"),
        (lambda match, seat: Match.new(3), "scenario must be a shipped name, a path or a Setup, not 3"),
        (lambda match, seat: Match.new("wargame/mirror", "one"), "seed must be a whole number"),
        (lambda match, seat: Match.new("wargame/mirror", rules=[]), "rules must be a path or a dictionary"),
    ],
)
def test_a_wrong_type_is_named_and_changes_nothing(mistake, message):
    match = Match.new("wargame/mirror", seed=1)
    before = match.referee.position()
    with pytest.raises(TypeError, match=message):
        mistake(match, match.to_act[0])
    assert match.referee.position() == before


def test_an_unknown_ruling_is_not_taken_for_a_rewind():
    with pytest.raises(InputError, match="did you mean 'draw'"):
        Match.new("wargame/mirror").rule(0, "drawn")


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
@pytest.mark.parametrize(("scenario", "seed"), [("wargame/skirmish", 1), ("fantasy/field", None)])
def test_a_pickle_or_deep_copy_goes_on_exactly_as_the_original(clone, scenario, seed):
    match = played(Match.new(scenario, seed), 10)
    while not match.can_undo(match.to_act[0]):
        played(match, 1)
    twin = clone(match)
    for game in (match, twin):
        game.undo(game.to_act[0])
    assert deeds(played(clone(twin), 60)) == deeds(played(match, 60))
    assert twin.view(0) != match.view(0)


def test_a_long_game_and_a_loaded_one_pickle(tmp_path):
    match = played(Match.new("wargame/skirmish", 1), 1200)
    assert pickle.loads(pickle.dumps(match)).view(0) == match.view(0)
    played(Match.new("wargame/skirmish", 1), 20).save(tmp_path / "game.jsonl")
    loaded = played(Match.load(tmp_path / "game.jsonl"), 5)
    assert loaded.steps == 25
    assert pickle.loads(pickle.dumps(loaded)).record().encode() == loaded.record().encode()


@pytest.mark.parametrize("scenario", shipped_scenarios())
def test_every_scenario_has_a_text_board_and_an_svg_board(scenario):
    match = played(Match.new(scenario, seed=1), 20)
    headline = str(match).splitlines()[0]
    assert "to act" in headline and scenario in repr(match)
    assert ElementTree.fromstring(match._repr_svg_())[0].text == headline


def test_a_board_shows_a_hidden_layout_only_to_its_owner():
    match = Match.new("wargame/classic", seed=1)
    for action in (Buy("elephant"), Buy("elephant"), Pass(), Pass()):
        match.act(match.to_act[0], action)
    before = [(str(match.board(seat)), match.board(seat).svg()) for seat in (0, 1, None)]
    match.act(0, Arrange((Placement("elephant", (5, 35), (6, 35)),)))
    after = [(str(match.board(seat)), match.board(seat).svg()) for seat in (0, 1, None)]
    assert after[1:] == before[1:]
    assert "\n 35  . E ~ .\n" in after[0][0] and ">E</text>" in after[0][1]


def test_the_fantasy_text_board_loses_no_piece():
    match = Match.new("fantasy/general-battle", seed=1)
    assert len(re.findall(r"[A-Z]\d", str(match))) == len(match.view(None).pieces)
