"""P23: repeated turns, beaten allies and round limits get the right rewards."""

import random
from collections import Counter

import numpy as np
import pytest

from soldatiki import Match
from soldatiki.bots.bot import Driver
from soldatiki.core.dice import seeded
from soldatiki.env import PolicyBot, make, make_solo
from soldatiki.games.wargame.actions import Decline, Goods, Offer
from tests.env.playing import armies, brawl, market, play, sample, toy_table

# A giant kills whatever it attacks, and takes no harm.
GIANT = {"name": "Giant", "class": "heavy_infantry", "hexes": 1, "move": 0, "attack": 99, "defence": 99, "save": 6}
GIANTS = {"units": {"giant": GIANT | {"price": 10}, "staffman": {"move": 0}}, "options": {"answer": False}}


def endings(env, seed=1):
    """By agent, in the order of leaving: all its rewards, whether it was truncated, and why it ended."""
    totals, found = Counter(), {}
    for agent, (_, reward, terminated, truncated, info) in play(env, seed):
        totals[agent] += reward
        assert not (terminated and truncated)
        if terminated or truncated:
            found[agent] = (pytest.approx(totals[agent]), truncated, info["reason"])
        else:
            assert reward == 0 or env._terms.shaping
    return found


def test_p23_a_seat_that_steps_many_times_running_is_rewarded_once():
    env = make(armies([("giant", 2, 4), ("giant", 9, 4)], [("staffman", 3, 4), ("staffman", 10, 4)], rules=GIANTS))
    assert endings(env) == {"player_0": (1, False, "last_standing"), "player_1": (-1, False, "last_standing")}


def test_p23_an_ally_who_has_lost_his_army_shares_the_win():
    # Seat 1's only man is killed by the cannon before seat 0's giant, who has to walk, reaches it.
    gun = {"cannon": {"move": 0, "hit": [6, 6]}, "giant": GIANT | {"price": 10, "move": 3}, "staffman": {"move": 0}}
    placed = [[("giant", 5, 7)], [("staffman", 5, 0)], [("cannon", 5, 2)]]
    env = make(armies(*placed, sides=[2, 1], rules={"units": gun, "options": {"answer": False}}))
    env.reset(seed=1)
    script = {"player_0": ["finish", "piece 0", "offset +2,-3", "finish", "piece 0", "offset +0,-1", "piece 0"]}
    script |= {"player_2": ["piece 0"]}
    rewards = {}
    for agent in env.agent_iter():
        _observation, rewards[agent], terminated, *_ = env.last()
        if terminated:
            assert [unit.seat for unit in env.match.view(0).units] == [0]
            env.step(None)
        else:
            env.step(env.legend.choices.index((script.get(agent) or ["finish"]).pop(0)))
    assert rewards == {"player_0": 1, "player_1": 1, "player_2": -1}


def test_p23_a_beaten_side_leaves_at_once_and_the_rest_play_on():
    env = make(armies([("giant", 2, 4)], [("staffman", 3, 4)], [("giant", 12, 4)], rules=GIANTS))
    found = endings(env)
    assert list(found.items()) == [
        ("player_1", (-1, False, "beaten")),
        ("player_0", (0, True, "quiet")),
        ("player_2", (0, True, "quiet")),
    ]


def test_a_round_limit_truncates_with_the_verdict_of_the_rules_or_with_none():
    setup = armies([("giant", 2, 4)], [("staffman", 3, 4), ("staffman", 12, 4)], rules=GIANTS)
    assert endings(make(setup)) == {"player_0": (1, True, "quiet"), "player_1": (-1, True, "quiet")}
    env = make(setup, max_rounds=2, shaping=0.4)
    assert endings(env) == {"player_0": (0.2, True, "max_rounds"), "player_1": (-0.2, True, "max_rounds")}
    assert env.match.round == 3


@pytest.mark.parametrize("seat", [0, 1])
def test_the_solo_learner_gets_what_its_bots_turns_bring(seat):
    env = make_solo(armies([("giant", 2, 4)], [("staffman", 3, 4)], rules=GIANTS), seat=seat, shaping=0.5)
    rng, total, terminated = random.Random(1), 0, False
    env.reset(seed=1)
    while not terminated:
        _, reward, terminated, truncated, info = env.step(sample(env.action_masks(), rng))
        total += reward
    assert (total, truncated, info["score"]) == ((-1.5, False, 0) if seat else (1.5, False, 1))


def test_a_forbidden_choice_loses_a_solo_episode_aloud():
    env = make_solo(brawl(), opponent="random")
    with pytest.warns(UserWarning, match="forbids"):
        _, reward, terminated, _, info = env.step(env.legend.choices.index("verb move"))
    assert (reward, terminated, info["reason"]) == (-1, True, "illegal_action")


class Last(PolicyBot):
    def policy(self, observation, mask):
        return np.flatnonzero(mask)[-1]


@pytest.mark.parametrize("setup", [lambda: market([1, 1]), lambda: toy_table([1, 1])])
def test_a_policy_plays_as_a_bot_just_as_it_does_in_the_environment(setup):
    env = make(setup())
    env.reset(seed=1)
    match = Match.new(env.setup, seed=1)
    drivers = [Driver(match, seat, Last(), seeded(0)) for seat in env.setup.seats]
    while match.outcome is None:
        drivers[match.to_act[0]].play()
    while env.match.outcome is None:
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[-1])
    assert match.record().lines == env.match.record().lines
    assert [driver.fallbacks for driver in drivers] == [0, 0]


def test_a_policy_declines_a_trade():
    match = Match.new(market([1, 1]), seed=1)
    match.act(0, Offer(1, Goods({}, 1), Goods({}, 2)))
    assert Driver(match, 1, Last(), seeded(0)).play()[0] == Decline(0)
