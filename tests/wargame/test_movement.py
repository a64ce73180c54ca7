"""A turn: W12 to W17, and group orders."""

import pytest

from soldatiki import Match, Refusal
from soldatiki.games.wargame.actions import Battle, EndTurn, Move, MoveGroup, Shoot
from soldatiki.games.wargame.questions import Charge, Danger, March, Reach
from tests.refusing import refused
from tests.wargame.field import at, field, unit

rule = pytest.mark.rule
KILL, STUN, NOTHING = (6, 1), (2, 1), (1, 6, 1, 6)


@rule("W12")
def test_a_move_may_be_split_around_other_actions():
    match = field("ls0 . . . . . ar0 . . st1", dice=[6])
    match.act(0, Move(0, at(1, 0)))
    match.act(0, Shoot(1, 2))
    refused(match, 0, Move(0, at(4, 0)), "out-of-reach")
    match.act(0, Move(0, at(3, 0)))
    refused(match, 1, Move(2, at(10, 0)), "not-your-turn", "W12")
    refused(match, 0, Move(2, at(10, 0)), "not-your-unit", "W12")


@rule("W13")
def test_a_unit_stops_when_spent_on_contact_or_after_fighting():
    match = field("hs0 . . . . . st0 . st1", dice=KILL)
    match.act(0, Move(0, at(2, 0)))
    refused(match, 0, Move(0, at(3, 0)), "no-moves-left", "W13")
    assert match.preview(0, Move(1, at(7, 0))).moves[0].contact
    refused(match, 0, Move(1, at(9, 0)), "out-of-reach")
    match.act(0, Move(1, at(7, 0)))
    match.act(0, Battle(2, (1,)))
    refused(match, 0, Move(1, at(8, 0)), "has-fought", "W13")


@rule("W14")
def test_an_engaged_unit_cannot_move_and_must_fight():
    match = field("ls0 ls1", dice=NOTHING)
    refused(match, 0, Move(0, at(-1, 0)), "engaged", "W14")
    refused(match, 0, EndTurn(), "must-fight")
    match.act(0, Battle(1, (0,)))
    match.act(0, EndTurn())
    refused(match, 1, EndTurn(), "must-fight")


@rule("W14", "W15")
@pytest.mark.parametrize("dice", [KILL, STUN])
def test_a_unit_freed_before_it_fought_may_use_its_move(dice):
    match = field("ls0 ls1 ls0", dice)
    match.act(0, Battle(1, (0,)))
    match.act(0, Move(2, at(5, 0)))
    assert match.options(0).can_finish


@rule("W15")
def test_each_hex_costs_one_and_nobody_is_passed_through():
    match = field("ls0 ls0 . .")
    assert match.preview(0, Move(0, at(2, 0))).cost == 3
    refused(match, 0, Move(0, at(1, 0)), "out-of-reach", "W15")
    refused(match, 0, Move(0, at(0, 0)), "out-of-reach")
    refused(match, 0, Move(0, (-1, 500)), "out-of-reach")


@rule("W15")
def test_contact_on_the_last_hex_still_means_a_fight():
    match = field("hs0 . . ls1", dice=KILL)
    match.act(0, Move(0, at(2, 0)))
    refused(match, 0, EndTurn(), "must-fight", "W15")
    match.act(0, Battle(1, (0,)))
    assert unit(match, 1) is None


@rule("W16")
def test_the_tail_follows_the_head_which_may_step_onto_it():
    match = field(". . lc0 <<<")
    match.act(0, Move(0, at(3, 0)))
    assert (unit(match, 0).at, unit(match, 0).tail, unit(match, 0).moves_left) == (at(3, 0), at(2, 0), 6)
    match.act(0, Move(0, at(5, 0), tail=at(4, 1)))
    assert (unit(match, 0).tail, unit(match, 0).moves_left) == (at(4, 1), 3)
    refused(match, 0, Move(0, at(6, 0), tail=at(4, 0)), "bad-tail", "W16")


@rule("W16")
def test_a_two_hex_unit_controls_the_eight_hexes_around_it():
    match = field("lc1 <<<")
    near = {hex_ for hex_ in match.ask(0, Danger()).control if hex_[0] < 20}
    assert len(near - {at(0, 0), at(1, 0)}) == 8


@rule("W17")
def test_allies_act_at_once_and_join_one_battle():
    match = field("ls0 ha2 ls1", dice=KILL, sides=(2, 1))
    assert match.to_act == (0, 1)
    refused(match, 0, Battle(1, (2,)), "not-your-unit")
    assert match.act(1, Battle(1, (0, 2)))[0].attack == 4
    match.act(1, EndTurn())
    assert match.to_act == (0,)
    match.act(0, EndTurn())
    assert match.to_act == (2,)


@rule("W17")
def test_allies_in_turn_act_one_after_another():
    match = field("ls0 ha2 ls1", dice=NOTHING, sides=(2, 1), rules={"options": {"allies": "in_turn"}})
    refused(match, 1, Battle(1, (2,)), "not-your-turn")
    refused(match, 0, Battle(1, (0, 2)), "ally-cannot-join", "W17")
    match.act(0, Battle(1, (0,)))
    match.act(0, EndTurn())
    assert match.to_act == (1,)


def test_a_group_move_is_refused_whole():
    match = field("ls0 . . ls0")
    refused(match, 0, MoveGroup((Move(0, at(1, 0)), Move(1, at(1, 0)))), "out-of-reach")


def test_p16_a_column_does_not_block_itself_and_is_undone_at_once():
    match = field("\n".join(["ls0 ls0 ls0 ls0 ls0"] * 4))
    before = match.referee.position()
    match.act(0, match.ask(0, March(tuple(range(20)), at(30, 2))).action)
    assert [unit(match, n).at for n in range(20)] == [at(3 + n % 5, n // 5) for n in range(20)]
    match.undo(0)
    assert match.referee.position() == before


def test_p16_a_group_stops_short_of_contact_unless_told():
    match = field("ls0 . . ls1\n. . . .\nls0 . . ls1")
    assert not any(move.contact for move in match.ask(0, March((0, 2), at(3, 1))).moves)
    assert [move.contact for move in match.ask(0, March((0, 2), at(3, 1), contact=True)).moves] == [True, True]


def test_a_group_keeps_the_pace_of_its_slowest_unless_told():
    match = field("hs0\n.\nst0")
    steps = [
        [len(m.path) - 1 for m in match.ask(0, March((0, 1), at(20, 1), keep_pace=keep)).moves]
        for keep in (True, False)
    ]
    assert steps == [[2, 2], [2, 4]]


def test_a_charge_brings_up_all_who_can_reach_with_the_odds_of_the_battle():
    match = field("hs0 . . . ls0 . ha1 . hs0", dice=KILL)
    plan = match.ask(0, Charge((0, 1, 3), 2))
    match.act(0, plan.action)
    assert plan.battle == Battle(2, (1, 3))
    assert plan.odds == match.preview(0, plan.battle)


def test_threat_covers_what_the_enemy_can_reach_and_shoot():
    danger = field("hs1 . . . . . . . . . . . . . . . . . . . ar1").ask(0, Danger())
    assert at(3, 0) in danger.melee and at(4, 0) not in danger.melee
    assert at(10, 0) in danger.shots and at(9, 0) not in danger.shots


def test_reach_shows_an_enemys_next_turn():
    match = Match.new("wargame/skirmish", seed=1)
    waiting = 1 - match.to_act[0]
    horse = next(u for u in match.view(0).units if u.seat == waiting and u.kind == "light_cavalry")
    assert max(stop.cost for stop in match.ask(0, Reach(horse.id)).stops) == 7
    with pytest.raises(Refusal, match="not-your-turn"):
        match.ask(waiting, March((horse.id,), (0, 0)))
