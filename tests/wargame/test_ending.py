"""The end: W35 to W37."""

import pytest

from soldatiki.games.wargame.actions import Battle, EndTurn, Fire, Move, Resign
from tests.refusing import refused
from tests.wargame.field import at, field, unit

rule = pytest.mark.rule
KILL = (6, 1)


def pass_until_over(match):
    while match.outcome is None:
        match.act(match.to_act[0], EndTurn())
    return match.outcome


@rule("W35")
def test_the_last_side_with_a_unit_wins_and_empty_chariots_do_not_count():
    match = field("ha0 st1 . ch1 <<<", dice=KILL, reserves=False)
    match.act(0, Battle(1, (0,)))
    assert (match.outcome.seats, match.outcome.rule, match.to_act) == ((0,), "W35", ())
    refused(match, 0, EndTurn(), "game-over")


@rule("W35")
def test_a_stunned_unit_keeps_its_side_in_play():
    match = field("ha0 st1 . st1!", dice=KILL, reserves=False)
    match.act(0, Battle(1, (0,)))
    assert match.outcome is None


@rule("W35")
def test_a_resigned_players_units_pass_to_an_ally_or_leave():
    match = field("ls0 . ls1 . . ls2 . . ls3", sides=(2, 1, 1))
    match.act(1, EndTurn())
    match.act(0, Resign())
    assert (unit(match, 0).seat, match.to_act) == (1, (1,))
    match.act(2, Resign())
    assert unit(match, 2) is None
    match.act(1, Resign())
    assert match.outcome.seats == (3,)


@rule("W36")
def test_p15_two_sides_that_only_pass_draw_after_twenty_quiet_rounds():
    match = field("ls0 . . ls1")
    outcome = pass_until_over(match)
    assert (outcome.side, outcome.drawn, outcome.reason, outcome.by_limit) == (None, (0, 1), "quiet", True)
    assert match.view(0).round == 20


@rule("W36")
@pytest.mark.parametrize(("rest", "winner"), [("el1 <<<", 0), ("el1 <<< st1", None)])
def test_a_lead_of_ten_points_wins_a_quiet_game_and_a_kill_restarts_the_count(rest, winner):
    match = field(f"ha0 st1 . . {rest}", dice=KILL, reserves=False, rules={"options": {"quiet_rounds": 3}})
    match.act(0, Battle(1, (0,)))
    assert (pass_until_over(match).side, match.view(0).round) == (winner, 4)


@rule("W36")
def test_p15_cavalry_that_flees_for_ever_still_loses():
    match = field("ha0 st1 . . . . . lc1 <<<", dice=KILL, reserves=False)
    match.act(0, Battle(1, (0,)))
    while match.outcome is None:
        match.act(0, EndTurn())
        if match.outcome is None:
            match.act(1, Move(2, at(7, 5 * (match.view(0).round % 2))))
            match.act(1, EndTurn())
    assert (match.outcome.side, match.outcome.rule) == (0, "W36")


@rule("W37")
@pytest.mark.parametrize(("break_at", "winner"), [(0.5, 0), (0.51, None), (0, None)])
def test_a_side_breaks_at_the_set_share(break_at, winner):
    match = field("ha0 st1", dice=KILL, rules={"options": {"break_at": break_at}})
    match.act(0, Battle(1, (0,)))
    assert (match.outcome and match.outcome.side) == winner


@rule("W37")
def test_a_side_that_breaks_in_its_own_turn_leaves_and_play_goes_on():
    match = field("ca0 . . el0 <<< ls1", dice=(6, 4), sides=(1, 1, 1), rules={"options": {"break_at": 0.5}})
    match.act(0, Fire(0, at(5, 0)))
    assert (match.to_act, {u.seat for u in match.view(0).units}) == ((1,), {1, 2})
    refused(match, 0, Resign(), "resigned")
