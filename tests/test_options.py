"""P25: no option is ignored. Each has a scene that goes one way with one value, and another way with another."""

import pytest

from soldatiki import Refusal
from soldatiki.games import GAMES
from soldatiki.games.fantasy.actions import Duel, Finish
from soldatiki.games.wargame.actions import Battle, Buy, EndTurn
from soldatiki.match.setup import load_rules
from tests.fantasy.toybox import TRUE, piece, shot, status, toybox, walk
from tests.wargame.field import begin, field, unit

BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600)
THEIR_BATTERY = ("cannon", 1, 500, 600), ("warrior", 1, 550, 650)
EVEN = {"light_swordsman": {"attack": 2, "defence": 2}}
SCENES = {}


def scene(game, option, endings):
    """`endings` says what the scene returns with each value of the option."""

    def keep(play):
        SCENES[game, option] = play, endings
        return play

    return keep


def is_allowed(match, action):
    try:
        match.act(0, action)
    except Refusal:
        return False
    return True


def rounds_of_passing(match, action):
    while match.outcome is None:
        match.act(match.to_act[0], action)
    return match.view(0).round


@scene("wargame", "purchase", {"draft": True, "secret": False})
def an_enemy_sees_a_purchase(options):
    match = begin(options=options)
    match.act(0, Buy("axeman", 1))
    return match.view(1).players[0].holdings is not None


@scene("wargame", "allies", {"together": (0, 1), "in_turn": (0,)})
def who_may_move(options):
    return field("ls0 . ls1 . ls2", sides=(2, 1), rules={"options": options}).to_act


@scene("wargame", "answer", {True: False, False: True})
def a_failed_attacker_survives(options):
    match = field("ls0 ls1", dice=(1, 6, 6, 1), rules={"options": options, "units": EVEN})
    match.act(0, Battle(1, (0,)))
    return unit(match, 0) is not None


@scene("wargame", "quiet_rounds", {2: 2, 5: 5})
def a_war_of_passing_lasts(options):
    return rounds_of_passing(field("ls0 . . ls1", rules={"options": options}), EndTurn())


@scene("wargame", "break_at", {0: False, 0.5: True})
def one_of_two_killed_ends_the_game(options):
    match = field("ls0 ls1 . ls1", dice=(6, 1), reserves=False, rules={"options": options, "units": EVEN})
    match.act(0, Battle(1, (0,)))
    return match.outcome is not None


@scene("fantasy", "step", {50: False, 54: True})
def a_step_of_54_is_allowed(options):
    return is_allowed(toybox(("warrior", 0, 300, 600), rules={"options": options}), walk(0, (354, 600)))


@scene("fantasy", "six_against_six", {"attacker": ["field", "killed"], "defender": ["killed", "field"]})
def two_sixes_leave(options):
    pair = ("warrior", 0, 500, 600), ("warrior", 1, 560, 600)
    match = toybox(*pair, phase="melee", dice=(6, 6), rules={"options": options})
    match.act(0, Duel(0, 1))
    return [status(match, 0), status(match, 1)]


@scene("fantasy", "hold_fire", {False: False, True: True})
def shots_may_be_left(options):
    return is_allowed(toybox(*BATTERY, phase="shooting", rules={"options": options}), Finish())


@scene("fantasy", "friendly_fire", {False: "field", True: "killed"})
def a_friend_in_the_way(options):
    match = toybox(*BATTERY, ("warrior", 0, 300, 600), phase="shooting", dice=TRUE, rules={"options": options})
    match.act(0, shot(match, 0, 300, 600))
    return status(match, 2)


@scene("fantasy", "gun_respite", {False: True, True: False})
def a_repaired_gun_is_damaged_again(options):
    dice = (*TRUE, 2, 2, 2, 2, 2, *TRUE)
    match = toybox(*BATTERY, *THEIR_BATTERY, phase="shooting", left=1, dice=dice, rules={"options": options})
    match.act(0, shot(match, 0, 500, 600, 20))
    match.act(1, Finish())
    match.act(0, Finish())
    match.act(0, shot(match, 0, 500, 600, 20))
    return piece(match, 2).damaged


@scene("fantasy", "shells", {"counted": False, "unlimited": True})
def an_empty_gun_may_fire(options):
    match = toybox(("cannon", 0, 100, 600, {"shells": 0}), BATTERY[1], phase="shooting", rules={"options": options})
    return is_allowed(match, shot(match, 0, 500, 600))


@scene("fantasy", "quiet_rounds", {2: 2, 5: 5})
@scene("fantasy", "max_rounds", {2: 2, 5: 5})
def a_battle_of_passing_lasts(options):
    return rounds_of_passing(toybox(rules={"options": options}), Finish())


@pytest.mark.parametrize(("game", "option"), SCENES)
def test_p25_an_option_changes_play(game, option):
    play, endings = SCENES[game, option]
    assert {value: play({option: value}) for value in endings} == endings
    assert len({str(ending) for ending in endings.values()}) > 1


def test_p25_no_option_is_left_out():
    every = {(name, option) for name, game in GAMES.items() for option in load_rules(game).options.__struct_fields__}
    assert set(SCENES) == every
