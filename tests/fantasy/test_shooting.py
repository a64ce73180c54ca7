"""Shooting: F21 to F26."""

import pytest

from soldatiki import Match, Refusal, load_setup
from soldatiki.games.fantasy.actions import Finish, Fire
from soldatiki.games.fantasy.questions import AimAt, Allowed
from tests.fantasy.toybox import TRUE, piece, shot, status, told, toybox, walk
from tests.refusing import refused

rule = pytest.mark.rule
BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600)
THEIR_BATTERY = ("cannon", 1, 500, 600), ("warrior", 1, 500, 660)
AWAY = Fire(0, 180.5, 30)


def finish_turn(match):
    seat, events = match.to_act[0], []
    while match.to_act == (seat,):
        options = match.options(seat)
        events += match.act(seat, Fire(options.guns[0].gun, 90, 30) if options.guns else Finish())
    return events


def fires_this_turn(match):
    return bool(told(finish_turn(match), "Fired"))


@rule("F21", "F22")
@pytest.mark.parametrize("guns", [[0, 0, 0], [0, 2, 2], [0, 2, 3]])
def test_the_books_example_of_three_shots_shared_among_crewed_guns(guns):
    others = ("ballista", 0, 100, 670), ("cannon", 0, 100, 530), ("cannon", 0, 300, 100)
    match = toybox(*BATTERY, *others, phase="melee", dice=[3])
    match.act(0, Finish())
    refused(match, 0, Fire(4, 0, 0), "no-crew", "F21")
    for gun in guns:
        refused(match, 0, Finish(), "must-fire", "F21")
        match.act(0, Fire(gun, 180, 30))
    assert match.to_act == (1,)


@rule("F21", "F22")
def test_with_no_usable_gun_there_is_no_roll():
    for pieces in ((), [("cannon", 0, 100, 600)]):
        rolls = told(toybox(*pieces).act(0, Finish()), "Rolled")
        assert [roll.purpose for roll in rolls] == ["magic", "manoeuvre"]


@rule("F22")
def test_firing_ends_when_shells_run_out_or_with_hold_fire():
    match = toybox(("cannon", 0, 100, 600, {"shells": 1}), BATTERY[1], *THEIR_BATTERY, phase="shooting", dice=TRUE)
    refused(match, 0, Fire(0, 0, 31), "bad-setting")
    refused(match, 0, Fire(0, float("nan"), 0), "bad-setting")
    match.act(0, Fire(0, 5, 30))
    assert match.to_act == (1,)
    match = toybox(*BATTERY, phase="shooting", rules={"options": {"hold_fire": True}})
    match.act(0, Finish())
    assert match.to_act == (1,)


@rule("F23", "F27")
@pytest.mark.parametrize(("height", "fate"), [(40, "killed"), (10, "wounded"), (70, "field")])
def test_a_high_hit_topples_and_a_low_one_wounds(height, fate):
    match = toybox(*BATTERY, ("warrior", 1, 500, 600), phase="shooting", dice=TRUE)
    match.act(0, shot(match, 0, 500, 600, height))
    assert status(match, 2) == fate


@rule("F23", "F24")
@pytest.mark.parametrize(("respite", "silenced_again"), [(False, True), (True, False)])
def test_a_gun_that_is_hit_misses_one_phase_and_hits_do_not_add_up(respite, silenced_again):
    dice = (*TRUE, *TRUE, 2, 2, 2, 2, 1, *TRUE)
    match = toybox(
        *BATTERY, *THEIR_BATTERY, phase="shooting", left=2, dice=dice, rules={"options": {"gun_respite": respite}}
    )
    for _ in range(2):
        match.act(0, shot(match, 0, 500, 600, 20))
    assert piece(match, 2).damaged and not fires_this_turn(match) and not piece(match, 2).damaged
    match.act(0, Finish())
    match.act(0, shot(match, 0, 500, 600, 20))
    assert fires_this_turn(match) != silenced_again


@rule("F24")
def test_damage_survives_capture():
    match = toybox(("warrior", 0, 400, 600), ("cannon", 1, 540, 600, {"damage": 1}))
    match.act(0, walk(0, (450, 600)))
    assert not fires_this_turn(match) and not piece(match, 1).damaged


@rule("F24")
@pytest.mark.parametrize(("friendly_fire", "fate"), [(False, "field"), (True, "killed")])
def test_own_pieces_stop_a_shell(friendly_fire, fate):
    pieces = *BATTERY, ("warrior", 0, 300, 600), ("warrior", 1, 500, 600)
    match = toybox(*pieces, phase="shooting", dice=TRUE, rules={"options": {"friendly_fire": friendly_fire}})
    match.act(0, shot(match, 0, 500, 600))
    assert (status(match, 2), status(match, 3)) == (fate, "field")


@rule("F25", "F26")
def test_empty_guns_gather_the_shells_on_their_side_evenly():
    empty = ("cannon", 0, 100, 600, {"shells": 0}), BATTERY[1], ("cannon", 0, 100, 670, {"shells": 0})
    spent = ((10, 10, 0), (500, 10, 0), (899, 10, 0), (900, 10, 0), (1700, 10, 0))
    match = toybox(*empty, *THEIR_BATTERY, spent_shells=spent)
    match.act(0, Finish())
    assert (piece(match, 0).shells, piece(match, 2).shells, match.view(0).spent_shells) == (2, 1, spent[3:])


@rule("F26")
@pytest.mark.parametrize(("enemy", "gathered"), [(THEIR_BATTERY, 0), (THEIR_BATTERY[:1], 1)])
def test_shells_from_the_far_side_are_gathered_only_if_no_enemy_gun_is_crewed(enemy, gathered):
    match = toybox(("cannon", 0, 100, 600, {"shells": 0}), BATTERY[1], *enemy, spent_shells=((1700, 10, 0),))
    match.act(0, Finish())
    assert piece(match, 0).shells == gathered


@rule("F26")
def test_a_shell_lies_where_it_left_the_table():
    match = toybox(*BATTERY, phase="shooting", dice=TRUE)
    match.act(0, Fire(0, 90, 30))
    assert match.view(0).spent_shells == ((100, 1200, 0),)


@rule("F25")
def test_unlimited_shells_are_not_counted():
    match = toybox(
        ("cannon", 0, 100, 600, {"shells": 0}), BATTERY[1], phase="shooting", rules={"options": {"shells": "unlimited"}}
    )
    match.act(0, AWAY)
    assert (match.view(0).shots_left, match.view(0).spent_shells) == (5, ())


@pytest.mark.parametrize("help_", ["none", "arc", "target"])
def test_aim_help_is_given_only_as_agreed(help_):
    army = {"warriors": 1, "guns": ["cannon"], "shells": 3, "aim_help": help_}
    match = Match.new(load_setup("fantasy/first-battle", settings={"armies": [army, army]}), seed=1)
    seat = match.to_act[0]
    match.act(seat, Finish())
    assert (match.preview(seat, Fire(2 * seat, 0, 0)) == Allowed()) == (help_ == "none")
    question = AimAt(2 * seat, 2 - 2 * seat)
    if help_ == "target":
        assert match.ask(seat, question).path[0].piece == question.target
    else:
        with pytest.raises(Refusal, match="no-aim-help"):
            match.ask(seat, question)
