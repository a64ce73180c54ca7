"""Battle: W18 to W28."""

import pytest

from soldatiki.games.wargame.actions import Battle, EndTurn, FinishOff, Move, Shoot
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.questions import Risk
from tests.refusing import refused
from tests.wargame.field import at, field, unit

rule = pytest.mark.rule
KILL, NOTHING = (6, 1), (1, 6, 1, 6)
SURROUNDED = """
    .   ls0 ls0
      ls0 ha1 ls0
"""


@rule("W18", "W19")
@pytest.mark.parametrize(("attackers", "total"), [((0,), 2), ((0, 1), 4), ((0, 1, 2), 7), ((0, 1, 2, 4), 10)])
def test_attackers_add_up_with_a_bonus_of_one_after_the_second(attackers, total):
    clash = field(SURROUNDED, dice=KILL).act(0, Battle(3, attackers))[0]
    assert (clash.attack, clash.attack_die, clash.defence, clash.defence_die) == (total, 6, 4, 1)


@rule("W18")
def test_a_battle_is_against_an_enemy_that_is_touched():
    match = field("ls0 ls0 . ls1")
    refused(match, 0, Battle(2, (1,)), "not-touching", "W18")
    refused(match, 0, Battle(1, (0,)), "not-an-enemy", "W18")
    refused(match, 0, Battle(2, ()), "not-your-unit")
    refused(match, 0, Battle(99, (1,)), "no-such-unit")


@rule("W19")
def test_a_unit_fights_once_but_may_be_attacked_many_times():
    match = field("ls1 ls0 ls1 ls0", dice=NOTHING * 2)
    refused(match, 0, Battle(2, (1, 1)), "fights-once")
    match.act(0, Battle(2, (1,)))
    refused(match, 0, Battle(0, (1,)), "fights-once", "W19")
    match.act(0, Battle(2, (3,)))
    assert match.options(0).can_finish


@rule("W20")
@pytest.mark.parametrize(("die", "harm"), [(1, "none"), (2, "none"), (3, "stunned"), (4, "stunned"), (5, "killed")])
def test_the_margin_decides_between_nothing_stunned_and_killed(die, harm):
    match = field("ls0 ls1", dice=(die, 2, 1, 6))
    assert match.act(0, Battle(1, (0,)))[0].harm is Harm(harm)
    target = unit(match, 1)
    assert ("killed" if target is None else "stunned" if target.stunned else "none") == harm


@rule("W21")
def test_a_defender_left_standing_answers():
    match = field("ls0 ax1", dice=(1, 6, 2, 1))
    _, answer, _ = match.act(0, Battle(1, (0,)))
    assert (answer.stage, answer.attack, answer.defence, unit(match, 0)) == ("answer", 4, 2, None)


@rule("W21")
def test_there_is_no_answer_from_the_stunned_or_with_the_option_off():
    assert field("ls0 ls1", dice=(2, 1)).act(0, Battle(1, (0,)))[-1].unit.id == 1
    match = field("ls0 ax1", dice=(1, 6), rules={"options": {"answer": False}})
    assert match.preview(0, Battle(1, (0,))).attacker == Risk("0", "0")
    assert len(match.act(0, Battle(1, (0,)))) == 1


@rule("W22")
@pytest.mark.parametrize(("drawing", "victim"), [("st0 ha1 ar0", 2), ("ar0 ha1 ha0", 0), ("ls0 ha1 ls0", 0)])
def test_the_answer_falls_on_the_highest_stake_then_the_lowest_id(drawing, victim):
    assert field(drawing, dice=NOTHING).act(0, Battle(1, (2, 0)))[1].defender.id == victim


@rule("W23")
def test_the_stunned_have_no_save_and_rise_in_their_own_turn():
    match = field("ar0 . ha1! . ha1!", dice=[1])
    match.act(0, Shoot(0, 1))
    assert unit(match, 1) is None
    match.act(0, EndTurn())
    match.act(1, Move(2, at(6, 0)))
    assert not unit(match, 2).stunned


@rule("W23", "W24")
def test_finishing_off_needs_no_die_and_counts_as_the_fight():
    match = field("ha1! st0 ha1!")
    refused(match, 0, Battle(0, (1,)), "target-stunned", "W24")
    match.act(0, FinishOff(1, 0))
    assert unit(match, 0) is None
    refused(match, 0, FinishOff(1, 2), "fights-once")


@rule("W24")
def test_who_may_not_finish_off():
    refused(field("ha1! st0 ls1"), 0, FinishOff(1, 0), "engaged-cannot-finish", "W24")
    refused(field("ha1! st0!"), 0, FinishOff(1, 0), "stunned")
    refused(field("ha1 st0"), 0, FinishOff(1, 0), "target-standing")
    refused(field("ha0! st0"), 0, FinishOff(1, 0), "not-an-enemy")
    match = field("ha1! . . hs0")
    match.act(0, Move(1, at(1, 0)))
    refused(match, 0, FinishOff(1, 0), "no-move-to-finish", "W24")


@rule("W24")
def test_a_stunned_unit_fills_its_hex_but_stops_nobody():
    match = field("st0 ha1! . .")
    refused(match, 0, Move(0, at(1, 0)), "out-of-reach")
    assert match.preview(0, Move(0, at(3, 0))).cost == 4


@rule("W24")
def test_an_attacker_stunned_by_the_answer_lies_through_the_enemys_turn():
    match = field("ls0 ls1", dice=(1, 6, 2, 1))
    match.act(0, Battle(1, (0,)))
    match.act(0, EndTurn())
    assert unit(match, 0).stunned
    match.act(1, EndTurn())
    assert not unit(match, 0).stunned


@rule("W25", "W26")
@pytest.mark.parametrize(
    ("drawing", "attack", "defence"),
    [
        ("st0 lc1 <<<", 2, 4),
        ("cs0 <<< hc1 <<<", 6, 6),
        ("sp0 cb1 <<<", 4, 3),
        ("lc0 <<< sp1", 4, 4),
        ("sp0 el1 <<<", 2, 10),
        ("el0 <<< sp1", 11, 2),
    ],
)
def test_the_figure_against_horses_replaces_attack_and_defence(drawing, attack, defence):
    odds = field(drawing).preview(0, Battle(1, (0,)))
    assert (odds.attack, odds.defence.value) == (attack, defence)


@rule("W26")
def test_one_horse_among_the_attackers_is_enough_and_the_answer_swaps_roles():
    assert field("lc0 <<< sp1 ls0").preview(0, Battle(1, (0, 2))).defence.value == 4
    assert field("lc0 <<< sp1", dice=NOTHING).act(0, Battle(1, (0,)))[1].attack == 4
    assert field("sp0 lc1 <<<", dice=NOTHING).act(0, Battle(1, (0,)))[1].defence == 4


@rule("W27", "W28")
def test_no_number_of_infantry_harms_an_elephant():
    match = field(". ha0 ha0 ha0\nha0 el1 <<< ha0", dice=(6, 1, 6, 1))
    odds = match.preview(0, Battle(4, (0, 1, 2, 3, 5)))
    assert (odds.attack, odds.crowd_bonus, odds.defender) == (5, 0, Risk("0", "0"))
    match.act(0, Battle(4, (0, 1, 2, 3, 5)))
    assert match.options(0).can_finish


@rule("W27", "W28")
def test_only_heavy_cavalry_and_elephants_add_up_against_an_elephant():
    match = field(". . . ar0\nhc0 <<< el1 <<< hc0 <<<")
    odds = match.preview(0, Battle(2, (0, 1, 3)))
    assert (odds.attack, [attacker.counts for attacker in odds.attackers]) == (14, [False, True, True])


@rule("W27", "W28")
def test_an_elephant_that_kills_infantry_goes_on_at_one_move_a_battle():
    match = field(". el0 <<< ls1 ls1 ls1", dice=KILL * 3)
    match.act(0, Battle(1, (0,)))
    match.act(0, Move(0, at(3, 0)))
    assert match.options(0).can_finish
    match.act(0, Battle(2, (0,)))
    assert unit(match, 0).moves_left == 0
    match = field("ls1 el0 <<< . . ls1", dice=KILL)
    match.act(0, Battle(0, (1,)))
    match.act(0, Move(1, at(4, 0)))
    refused(match, 0, Battle(2, (1,)), "trample-spent", "W28")


@rule("W28")
def test_killing_a_horse_does_not_let_an_elephant_go_on():
    match = field("el0 <<< lc1 <<<", dice=KILL)
    match.act(0, Battle(1, (0,)))
    refused(match, 0, Move(0, at(2, 0)), "has-fought")
