"""The environments' speed on one core, beside PettingZoo's chess. It needs a compiled install; see docs/environment.md.

A step is one choice drawn evenly from the mask, after `last()` has built the observation and the mask.
"""

import random
import statistics
import time
from collections import defaultdict

import numpy as np
import pettingzoo

import soldatiki.env

SCENARIOS = ["wargame/mirror", "fantasy/field", "wargame/grand", "fantasy/general-battle"]
SECONDS = 2
RUNS = 3
rng = random.Random()


def episode(env: pettingzoo.AECEnv) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(rng.choice(np.flatnonzero(observation["action_mask"]))))
            steps += 1
    return steps


def rates(env: pettingzoo.AECEnv) -> tuple[float, float]:
    """Steps and whole game actions a CPU-second. In chess they are the same."""
    steps = actions = 0
    started = time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        steps += (taken := episode(env))
        actions += env.match.steps if isinstance(env, soldatiki.env.SoldatikiEnv) else taken
    return steps / spent, actions / spent


if __name__ == "__main__":
    envs = {"chess_v6": pettingzoo.make("aec", "classic/chess-v6")} | {
        name: soldatiki.env.make(name) for name in SCENARIOS
    }
    measured = defaultdict(list)
    for env in envs.values():
        episode(env)
    for _ in range(RUNS):  # by turns, so that a busy moment on the machine falls on all alike
        for name, env in envs.items():
            measured[name].append(rates(env))
    medians = {
        name: [statistics.median(column) for column in zip(*runs, strict=True)] for name, runs in measured.items()
    }
    print(f"{'':<24}{'choices':>9}{'features':>10}{'steps/s':>10}{'x chess':>9}{'actions/s':>11}")
    for name, (steps, actions) in medians.items():
        space = envs[name].observation_space("player_0")
        sizes = f"{space['action_mask'].shape[0]:>9,}{np.prod(space['observation'].shape):>10,}"
        print(f"{name:<24}{sizes}{steps:>10,.0f}{steps / medians['chess_v6'][0]:>9.1f}{actions:>11,.0f}")
