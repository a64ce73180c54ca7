"""Archers, cannon and chariots: W29 to W34."""

import pytest

from soldatiki.games.wargame.actions import Battle, Dismount, EndTurn, FinishOff, Fire, Mount, Move, Shoot
from tests.refusing import refused
from tests.wargame.field import at, field, unit

rule = pytest.mark.rule
KILL, NOTHING = (6, 1), (1, 6, 1, 6)


def apart(first, distance, second, **more):
    return field(f"{first} {'. ' * (distance - 1)}{second}", **more)


def next_round(match):
    match.act(0, EndTurn())
    match.act(1, EndTurn())


@rule("W29")
@pytest.mark.parametrize(("distance", "most"), list(enumerate([4, 3, 3, 2, 2, 1, 1], 1)))
def test_the_hit_table(distance, most):
    assert apart("ar0", distance, "st1", dice=(most, 6)).act(0, Shoot(0, 1))[0].result == "killed"
    assert apart("ar0", distance, "st1", dice=(most + 1,)).act(0, Shoot(0, 1))[0].result == "missed"


@rule("W29")
def test_an_archer_shoots_once_a_turn_and_no_further_than_seven():
    refused(apart("ar0", 8, "st1"), 0, Shoot(0, 1), "out-of-range", "W29")
    refused(apart("ls0", 2, "st1"), 0, Shoot(0, 1), "no-bow")
    match = apart("ar0", 7, "st1", dice=(6, 6))
    match.act(0, Shoot(0, 1))
    refused(match, 0, Shoot(0, 1), "already-shot", "W29")
    match.act(0, Move(0, at(3, 0)))
    next_round(match)
    match.act(0, Shoot(0, 1))


@rule("W30")
@pytest.mark.parametrize(("die", "result"), [(3, "saved"), (4, "killed")])
def test_a_hit_is_saved_on_at_most_the_save_and_nothing_blocks_it(die, result):
    match = field("ar0 el0 <<< . ls1", dice=(1, die))
    refused(match, 0, Shoot(0, 1), "not-a-target", "W30")
    assert match.act(0, Shoot(0, 2))[0].result == result


@rule("W30")
def test_an_archer_shoots_after_a_full_move_into_contact_but_not_after_fighting():
    match = field("ar0 . . . ls1 ar0", dice=(6, *NOTHING))
    match.act(0, Move(0, at(3, 0)))
    match.act(0, Shoot(0, 1))
    match.act(0, Battle(1, (2,)))
    refused(match, 0, Shoot(2, 1), "shot-after-fight", "W30")
    refused(match, 0, EndTurn(), "must-fight")


@rule("W31")
@pytest.mark.parametrize(("distance", "most"), [(2, 4), (6, 4), (7, 3), (10, 3), (11, 2), (14, 2)])
def test_a_cannon_hit_destroys_with_no_save(distance, most):
    match = apart("ca0", distance, "el1 <<<", dice=(most,))
    assert match.act(0, Fire(0, at(distance, 0)))[0].hit_on == most
    assert unit(match, 1) is None


@rule("W31")
def test_a_miss_lands_clockwise_from_east_on_friend_or_foe():
    landings = [apart("ca0", 4, "ls1", dice=(6, die)).act(0, Fire(0, at(4, 0)))[0].landed for die in range(1, 7)]
    assert landings == [at(5, 0), at(4, 1), at(3, 1), at(3, 0), at(3, -1), at(4, -1)]
    match = field("ca0 . . ha0 ls1", dice=(6, 4))
    assert match.preview(0, Fire(0, at(4, 0))).bystanders == {1: "1/18"}
    match.act(0, Fire(0, at(4, 0)))
    assert unit(match, 1) is None


@rule("W31")
def test_a_ball_off_the_board_is_lost():
    (fired,) = field("ls1 . . ca0", dice=(6, 5), origin=(0, 0)).act(0, Fire(1, (0, 0)))
    assert fired.landed == (-1, -1)


@rule("W31")
def test_a_cannon_moves_or_fires_and_rests_a_turn():
    refused(apart("ca0", 15, "ls1"), 0, Fire(0, at(15, 0)), "bad-aim", "W31")
    refused(apart("ca0", 5, "ls1"), 0, Fire(0, at(4, 0)), "bad-aim")
    refused(field("ls1 ca0 . . ls1"), 0, Fire(1, at(4, 0)), "cannon-engaged", "W31")
    match = apart("ca0", 9, "ls1", dice=(6, 1, 1))
    match.act(0, Move(0, at(1, 0)))
    refused(match, 0, Fire(0, at(9, 0)), "cannon-moved", "W31")
    next_round(match)
    match.act(0, Fire(0, at(9, 0)))
    refused(match, 0, Move(0, at(2, 0)), "no-moves-left")
    next_round(match)
    refused(match, 0, Fire(0, at(9, 0)), "reloading", "W31")
    next_round(match)
    match.act(0, Fire(0, at(9, 0)))


@rule("W32", "W33")
def test_only_light_infantry_ride_and_gain_speed_and_two_strength():
    for walker in ("st0", "ax0"):
        refused(field(f"{walker} ch0 <<<"), 0, Mount(0, 1), "cannot-ride", "W32")
    pair = field("ls0").referee.briefing().profiles["chariot+spearman"]
    assert (pair.move, pair.attack, pair.defence, pair.against_horses, pair.save, pair.price) == (6, 4, 4, 6, 3, 12)


@rule("W33")
def test_a_chariot_moves_at_most_three_in_a_turn_in_which_its_archer_shoots():
    match = field("ls1 . . . . . . cb0 <<<", dice=[6])
    match.act(0, Move(1, at(6, 0)))
    match.act(0, Shoot(1, 0))
    assert unit(match, 1).moves_left == 2
    match = field("ls1 . . . . . . cb0 <<<")
    match.act(0, Move(1, at(3, 0)))
    refused(match, 0, Shoot(1, 0), "drove-too-far", "W33")
    match.act(0, Dismount(1, at(2, 0)))
    refused(match, 0, Shoot(1, 0), "drove-too-far")


@rule("W33")
def test_the_pair_dies_as_one_and_is_priced_as_both():
    match = field("ha0 cs1 <<<", dice=KILL)
    match.act(0, Battle(1, (0,)))
    assert (len(match.view(0).units), match.view(0).sides[1].lost) == (3, 12)


@rule("W34")
def test_anyone_may_mount_an_empty_chariot_and_step_down_again():
    match = field("sp0 ch1 <<<")
    match.act(0, Mount(0, 1))
    assert (unit(match, 0).kind, unit(match, 0).at, unit(match, 1)) == ("chariot+spearman", at(1, 0), None)
    refused(match, 0, Move(0, at(0, 0)), "no-moves-left")
    refused(match, 0, Dismount(0, at(0, 0)), "no-moves-left")
    next_round(match)
    refused(match, 0, Dismount(0, at(4, 0)), "bad-step-down", "W34")
    match.act(0, Dismount(0, at(3, 0)))
    assert [(u.kind, u.seat, u.moves_left) for u in match.view(0).units[:2]] == [("spearman", 0, 0), ("chariot", 0, 0)]


@rule("W34")
def test_neither_is_allowed_while_engaged_or_after_fighting():
    refused(field("ls1 cs0 <<<"), 0, Dismount(1, at(3, 0)), "engaged")
    match = field("ls1 sp0 ch0 <<<", dice=KILL)
    refused(match, 0, Mount(1, 2), "engaged")
    match.act(0, Battle(0, (1,)))
    refused(match, 0, Mount(1, 2), "has-fought")


@rule("W34")
def test_an_empty_chariot_blocks_controls_nothing_and_may_be_destroyed():
    match = field("ax0 ch1 <<< . ch0 <<<")
    refused(match, 0, Move(0, at(1, 0)), "out-of-reach")
    refused(match, 0, Move(2, at(6, 0)), "empty-chariot", "W34")
    assert not unit(match, 0).engaged
    match.act(0, FinishOff(0, 1))
    assert unit(match, 1) is None
