"""P2 and P3: what undo takes back, and what it never does."""

import pytest

from soldatiki import Match, Refusal
from soldatiki.games.wargame.actions import (
    Arrange,
    Battle,
    Buy,
    Dismount,
    EndTurn,
    FinishOff,
    Mount,
    Move,
    MoveGroup,
    Pass,
    Placement,
    Ready,
    Shoot,
)
from soldatiki.match.history import CHECKPOINT_EVERY
from soldatiki.match.verify import first_difference
from tests.wargame.field import at, begin, field, unit


@pytest.mark.parametrize(
    "action",
    [
        Move(0, at(-2, 0)),
        MoveGroup((Move(0, at(-1, 0)), Move(2, at(3, 1)))),
        Mount(0, 1),
        Dismount(2, at(3, 0)),
        FinishOff(2, 3),
        EndTurn(),
    ],
)
def test_p2_act_then_undo_restores_the_position(action):
    match = field("sp0 ch2 <<< . cs0 <<< ha2!", sides=(2, 1))
    before = match.referee.position()
    match.act(0, action)
    assert match.referee.position() != before
    match.undo(0)
    assert match.referee.position() == before


@pytest.mark.parametrize("barrier", [Shoot(1, 3), Battle(3, (2,))])
def test_p3_undo_does_not_cross_a_roll_even_an_allys(barrier):
    match = field("ls0 . ar1 ls1 ls2", dice=(6, 1), sides=(2, 1))
    match.act(0, Move(0, at(-1, 0)))
    match.act(1, barrier)
    for seat in (0, 1):
        with pytest.raises(Refusal, match="nothing-to-undo"):
            match.undo(seat)


def test_p3_undo_does_not_cross_the_reveal_or_the_end_of_a_turn():
    match = begin((6, 1, 6, 1))
    for action in (Buy("axeman"), Buy("axeman"), Pass(), Pass()):
        match.act(match.to_act[0], action)
    for seat, place in enumerate([(0, 39), (0, 0)]):
        match.act(seat, Arrange((Placement("axeman", place),)))
        assert match.can_undo(0)
        match.act(seat, Ready())
    assert not match.can_undo(0) and not match.can_undo(1)
    match.act(0, Move(0, (1, 39)))
    match.act(0, EndTurn())
    assert not match.can_undo(0)


def test_p3_undo_keeps_an_allys_later_action_or_is_refused():
    match = field("ls0 . ls1", sides=(2, 1))
    match.act(0, Move(0, at(-1, 0)))
    match.act(1, Move(1, at(1, 0)))
    match.undo(0)
    assert (unit(match, 0).at, unit(match, 1).at) == (at(0, 0), at(1, 0))
    match.act(0, Move(0, at(-1, 0)))
    match.act(1, Move(1, at(0, 0)))
    with pytest.raises(Refusal, match="undo-blocked"):
        match.undo(0)
    for seat in (1, 1, 0):
        match.undo(seat)
    assert (unit(match, 0).at, unit(match, 1).at) == (at(0, 0), at(2, 0))


def test_undo_works_across_checkpoints_and_stays_in_the_record():
    match = Match.new("wargame/skirmish", seed=1)
    seat, start = match.to_act[0], match.referee.position()
    for _ in range(CHECKPOINT_EVERY // 3):
        for _ in range(2):
            match.act(seat, match.random_action(seat))
        for _ in range(2):
            match.undo(seat)
    assert match.referee.position() == start
    record = match.record()
    assert [line.action is None for line in record.lines[:4]] == [False, False, True, True]
    assert first_difference(record) is None
