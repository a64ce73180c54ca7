"""The environments on one core, beside PettingZoo's chess.

A step is one choice drawn evenly from the mask, after `last()` has built the observation and the mask.
"""

import random
from collections import Counter
from functools import partial
from importlib.util import find_spec

import numpy as np
import pettingzoo

import soldatiki.env
from benchmarks.engine import SCENARIOS
from benchmarks.inputs import small_and_large
from benchmarks.timing import by_turns, figure, table

CHESS = "chess_v6"
LARGE = ", ten times the pieces"


def episode(env: pettingzoo.AECEnv, totals: Counter[str]) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(random.choice(np.flatnonzero(observation["action_mask"]))))
            steps += 1
    totals.update(steps=steps, actions=env.match.steps if isinstance(env, soldatiki.env.SoldatikiEnv) else steps)
    return steps


def report() -> None:
    envs = {name: soldatiki.env.make(name) for name in SCENARIOS}
    envs |= {small.name + LARGE: soldatiki.env.make(large) for small, large in small_and_large()}
    if find_spec("chess") and find_spec("pygame"):
        envs[CHESS] = pettingzoo.make("aec", "classic/chess-v6")
    totals = {name: Counter[str]() for name in envs}
    each = by_turns({name: partial(episode, env, totals[name]) for name, env in envs.items()}, 0.5)

    def row(name: str) -> list[str]:
        space = envs[name].observation_space("player_0")
        return [
            name,
            f"{space['action_mask'].shape[0]:,}",
            f"{np.prod(space['observation'].shape):,}",
            figure(1 / each[name]),
            figure(totals[name]["actions"] / totals[name]["steps"] / each[name]),
            f"{each[name] / each[name.removesuffix(LARGE)]:.1f}" if name.endswith(LARGE) else "",
            figure(each[CHESS] / each[name]) if CHESS in each else "",
        ]

    heads = ["", "Choices", "Observation", "Steps/s", "Game actions/s", "Ratio of costs", f"Times `{CHESS}`"]
    table("Environments, a CPU-second", heads, map(row, envs))
