"""Saving, loading, copying and verifying."""

import json
import pickle
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soldatiki import InputError, Match
from soldatiki.match.patch import apply_patch, difference
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference
from tests.playouts import steps

FIXTURES = sorted((Path(__file__).parent / "records").glob("*.jsonl"))


def played(count=150, **how):
    match = Match.new("wargame/skirmish", **{"seed": 1, **how})
    list(islice(steps(match, ["recruit"]), count))
    return match


def next_rolls(match):
    list(islice(steps(match, ["recruit"]), 120))
    return match.record().rolls()


@pytest.fixture
def saved(tmp_path):
    played().save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def edited(path, change):
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    result = change(lines)
    path.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    return result


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_record_of_every_format_version_opens_and_plays_on(fixture):
    match = Match.load(fixture)
    assert len(list(islice(steps(match, ["recruit"]), 20))) == 20


def test_a_game_resumes_with_its_own_numbers(tmp_path):
    played(rules={"units": {"axeman": {"attack": 9}}}).save(tmp_path / "game.jsonl")
    loaded = Match.load(tmp_path / "game.jsonl")
    assert loaded.referee.briefing().profiles["axeman"].attack == 9
    assert first_difference(loaded.record()) is None


def test_watching_and_resuming_run_no_stored_action(saved):
    before = Match.load(saved).view(0)
    edited(saved, lambda lines: lines[5].update(action={"type": "NoLongerARule"}))
    assert Match.load(saved).view(0) == before


@pytest.mark.parametrize("seed", [1, None])
def test_p3_reloading_gives_no_second_roll(seed, tmp_path):
    match = played(seed=seed)
    match.save(tmp_path / "game.jsonl")
    assert next_rolls(Match.load(tmp_path / "game.jsonl")) == next_rolls(Match.load(tmp_path / "game.jsonl"))
    assert first_difference(match.record()) is None


def test_a_copy_has_dice_of_its_own_and_leaves_the_original_alone():
    match = played(60)
    copies = [match.copy(), match.copy()]
    rolls = [next_rolls(game) for game in (*copies, match, played(60))]
    assert rolls[0] != rolls[1] != rolls[2] == rolls[3] != rolls[0]
    assert first_difference(copies[0].record()) is None


def test_a_match_pickles():
    match = played()
    assert pickle.loads(pickle.dumps(match)).view(0) == match.view(0)


def _change_a_die(lines):
    line = next(line for line in lines[1:] if "dice" in line)
    line["dice"][0] = line["dice"][0] % 6 + 1
    return line["step"]


@pytest.mark.parametrize(
    "tamper",
    [
        _change_a_die,
        lambda lines: lines[6].update(chain="0" * 64) or 6,
        lambda lines: lines[3]["action"].update(to=[0, 0]) or 3,
        lambda lines: lines[4]["changes"].update(round=9) or 4,
        lambda lines: lines[0]["position"]["units"]["0"].update(kind="elephant") or 0,
    ],
)
def test_verify_names_the_first_step_that_differs(saved, tamper):
    step = edited(saved, tamper)
    assert first_difference(Record.read(saved)).step == step


def test_a_record_saved_by_a_windows_editor_reads_the_same(saved):
    before = Record.read(saved).encode()
    saved.write_bytes(b"\xef\xbb\xbf" + saved.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert Record.read(saved).encode() == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-20], r"line \d+: cut off"),
        (lambda text: b"", "empty"),
        (lambda text: b'{"a": 1}', "not a Soldatiki record"),
        (lambda text: text.replace(b'"version":1', b'"version":99', 1), "version 99 is newer"),
        (lambda text: text.replace(b'{"step":7,', b'{"step":8,', 1), "step 7 is missing"),
        (lambda text: text.replace(b'"kind":"elephant","seat":0,', b'"kind":"dragon","seat":0,'), "cannot be played"),
    ],
)
def test_a_bad_record_gets_a_clear_message_and_is_left_alone(saved, spoil, message):
    saved.write_bytes(spoilt := spoil(saved.read_bytes()))
    with pytest.raises(InputError, match=message):
        Match.load(saved)
    assert saved.read_bytes() == spoilt


TABLES = st.dictionaries(
    st.sampled_from("abc"),
    st.recursive(st.integers(0, 2), lambda inner: st.dictionaries(st.sampled_from("abc"), inner)),
)


@settings(derandomize=True, database=None)
@given(TABLES, TABLES)
def test_a_difference_applied_gives_the_new_position(old, new):
    apply_patch(old, difference(old, new))
    assert old == new
