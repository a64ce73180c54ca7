"""The random-play suite that every scenario of every game must pass."""

from itertools import islice

import msgspec
import pytest

from soldatiki import Match, Refusal
from soldatiki.core.dice import seeded
from soldatiki.match.setup import shipped_scenarios
from soldatiki.match.verify import first_difference
from tests.playouts import PAIRINGS, invariants_of, play_checked, steps

pytestmark = pytest.mark.parametrize("scenario", shipped_scenarios())


def stored(match):
    return msgspec.json.encode(match.referee.position())


@pytest.mark.parametrize("bots", PAIRINGS[:2], ids="-".join)
def test_p15_games_end_for_a_stated_reason_with_invariants_kept(scenario, bots):
    outcome = play_checked(scenario, bots, seed=11, every=7).outcome
    assert outcome.reason and outcome.rule


def test_random_play_keeps_invariants_and_draws_from_the_legal_actions(scenario):
    match = Match.new(scenario, seed=5)
    for number in range(1500):
        if match.outcome is not None:
            break
        seat = match.to_act[0]
        action = match.random_action(seat)
        if number % 150 == 0:
            invariants_of(match).check(match)
            legal = match.legal_actions(seat)
            # Where actions are continuous only a spread is listed, but that has every type.
            assert action in legal or (invariants_of(match).CONTINUOUS and type(action) in map(type, legal))
            for other in legal[:: max(len(legal) // 25, 1)]:
                match.copy().act(seat, other)
        match.act(seat, action)


def test_p2_undo_is_an_exact_inverse_and_p3_never_crosses_a_roll(scenario):
    match, undone = Match.new(scenario, seed=3), 0
    for _ in islice(steps(match, ["random"]), 0, 600, 3):
        if match.outcome is not None:
            break
        seat, before = match.to_act[0], stored(match)
        match.act(seat, match.random_action(seat))
        if match.can_undo(seat):
            assert not match.last_rolls
            match.undo(seat)
            assert stored(match) == before
            undone += 1
        else:
            with pytest.raises(Refusal, match="nothing-to-undo"):
                match.undo(seat)
    assert undone > 10
    assert first_difference(match.record()) is None


def test_a_refused_action_changes_nothing(scenario):
    """Stale actions, and other seats', are the illegal actions that look most like legal ones."""
    match, choose, earlier, refusals = Match.new(scenario, seed=8), seeded(1), [], 0
    for action, _ in islice(steps(match, ["recruit"]), 700):
        earlier.append(action)
        trial = match.copy()
        try:
            trial.act(choose.below(len(match.setup.seats)), earlier[choose.below(len(earlier))])
        except Refusal as refusal:
            refusals += 1
            assert refusal.rule and not trial._dice.rolled
            assert trial.referee.position() == match.referee.position()
    assert refusals > 10


def test_a_drawn_game_opens_again(scenario, tmp_path):
    match = Match.new(scenario, seed=2)
    next(step for step in steps(match, ["recruit"]) if match.referee.round())
    match.rule(0, "draw")
    match.save(tmp_path / "game.jsonl")
    assert Match.load(tmp_path / "game.jsonl").outcome == match.outcome and match.outcome.side is None


def test_a_saved_game_resumes_and_goes_on_with_the_same_dice(scenario, tmp_path):
    match = Match.new(scenario, seed=2)
    playing = steps(match, ["recruit"])
    for length in (10, 60, 130):
        list(islice(playing, length))
        match.save(tmp_path / "game.jsonl")
        loaded = Match.load(tmp_path / "game.jsonl")
        assert stored(loaded) == stored(match)
    for _ in range(200):
        if match.outcome is None:
            seat = match.to_act[0]
            action = match.random_action(seat)
            assert loaded.act(seat, action) == match.act(seat, action)
    assert loaded.record().encode() == match.record().encode()
