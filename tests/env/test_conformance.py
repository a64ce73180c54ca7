"""The libraries' own checks, and the promises that tools rely on."""

import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

from soldatiki import InputError, Match, shipped_scenarios
from soldatiki.env import make, make_solo
from soldatiki.match.verify import first_difference
from tests.env.playing import MOD, brawl, market, play, sample, toy_table

LISTED = {"units": {"chariot": 1, "archer": 2}}
FLANKS = [{"start": [0, 0], "end": [1, 7]}, {"start": [11, 2], "end": [13, 7]}]
SETUPS = {
    "wargame-2": lambda: market([1, 1], MOD),
    "wargame-4": lambda: market([2, 2], teams="after"),
    "wargame-own-zones": lambda: market([1, 1], placed=False, armies=[LISTED] * 2, zones=FLANKS),
    "fantasy-2": lambda: toy_table([1, 1]),
    "fantasy-4": lambda: toy_table([2, 2]),
}
each_setup = pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)


@each_setup
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")  # it is a Dict
@pytest.mark.filterwarnings("error")
def test_pettingzoo_accepts_it(setup):
    env = make(setup())
    env.reset(seed=0)
    for agent in env.agents:
        env.action_space(agent).seed(0)
    api_test(env, num_cycles=400)
    seed_test(lambda: make(setup()), num_cycles=100)


@pytest.mark.parametrize("scenario", shipped_scenarios())
def test_every_shipped_scenario_starts_within_its_spaces(scenario):
    env = make(scenario)
    assert sum(last[0] in env.observation_space(agent) for agent, last in play(env, 1, 12)) == 12


@each_setup
@pytest.mark.filterwarnings("ignore:a choice that the action mask forbids")
def test_gymnasium_accepts_it(setup):
    check_env(gymnasium.make("soldatiki/Solo-v0", scenario=setup(), opponent="random").unwrapped)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_play_episode_after_episode(mode):
    envs = gymnasium.make_vec("soldatiki/Solo-v0", 2, mode, scenario=brawl(), opponent="recruit", max_rounds=1)
    rng, reasons = random.Random(1), []
    _, info = envs.reset(seed=1)
    while len(reasons) < 4:
        # An ended environment has an empty mask, and ignores its next action.
        observations, *_, info = envs.step([sample(mask, rng) if mask.any() else 0 for mask in info["action_mask"]])
        assert observations in envs.observation_space
        reasons += [reason for reason in info.get("reason", []) if reason]
    envs.close()
    assert set(reasons) == {"max_rounds"}


def clones(env):
    return [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]


@pytest.mark.parametrize(("setup", "steps"), [(brawl, 1), (brawl, 30), (SETUPS["fantasy-2"], 4)])
def test_a_running_environment_can_be_copied_in_the_middle_of_an_action(setup, steps):
    env, rng = make(setup(), shaping=1), random.Random(1)
    list(play(env, 1, steps))
    assert steps > 1 or env.legend.split(env.last()[0]["observation"])["made"].any()
    twins = [env, *clones(env)]
    for step in range(60):
        assert all(data_equivalence(twin.last(), env.last(), exact=True) for twin in twins)
        choice = sample(env.last()[0]["action_mask"], rng)
        for twin in twins:
            twin.reset() if step == 50 else twin.step(choice)


def test_a_running_solo_environment_can_be_copied():
    env, rng = make_solo(brawl(), opponent="random"), random.Random(1)
    env.reset(seed=1)
    env.step(sample(env.action_masks(), rng))
    twins = clones(env)
    while env.match.round < 3:
        choice = sample(env.action_masks(), rng)
        result = env.step(choice)
        assert all(data_equivalence(twin.step(choice), result, exact=True) for twin in twins)


@pytest.mark.parametrize("setup", [brawl, SETUPS["fantasy-2"]])
def test_an_episode_renders_and_is_a_record(setup, tmp_path):
    env = make(setup(), render_mode="rgb_array")
    first = env.render()
    list(play(env, 1))
    assert env.render().shape == first.shape and first.dtype == np.uint8 and (env.render() != first).any()
    env.save(tmp_path / "episode.jsonl")
    loaded = Match.load(tmp_path / "episode.jsonl")
    assert loaded.outcome == env.match.outcome is not None
    assert first_difference(loaded.record()) is None
    env = make(setup(), render_mode="ansi")
    assert env.render() == str(env.match)


def test_mistakes_are_named_and_change_nothing():
    env = make(brawl())
    before = env.last()
    with pytest.raises(ValueError, match=r"forbids choice \d+ \(verb move\); it allows \d+ \(piece "):
        env.step(env.legend.choices.index("verb move"))
    for choice in (-1, 10**30):
        with pytest.raises(ValueError, match="there is no choice"):
            env.step(choice)
    for choice in (None, 1.0, np.array([1, 2])):
        with pytest.raises(TypeError, match="one whole number"):
            env.step(choice)
    assert data_equivalence(env.last(), before)
    list(play(env, 1))
    with pytest.raises(RuntimeError, match="reset"):
        env.step(None)
    with pytest.raises(InputError, match="did you mean 'player_"):
        env.observe("player_9")
    for wrong in ({"render_mode": "human"}, {"max_rounds": 0}, {"seat": 2}, {"opponent": "nobody"}):
        with pytest.raises(InputError, match=r"render_mode|max_rounds|seat|unknown bot"):
            make_solo(brawl(), **wrong)
