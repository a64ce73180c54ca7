"""Train a masked PPO policy on a small battle, and score it before and after. See docs/environment.md."""

import argparse
import time
from pathlib import Path
from statistics import mean

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import DummyVecEnv

from soldatiki import load_setup
from soldatiki.env import make_solo

SCENARIO = Path(__file__).with_name("outpost.toml")
POLICY = Path(__file__).with_name("policy.zip")
ENVIRONMENTS = 32
# Training seeds its environments from `--seed` up, and they draw their later games from those.
TEST_SEEDS = range(10**9, 10**9 + 500)


def score(model: MaskablePPO, opponent: str, deterministic: bool) -> float:
    """A win counts 1 and a draw a half. The policy plays each test seed from both seats."""
    setup, scores = load_setup(SCENARIO), []
    envs = [(make_solo(setup, opponent=opponent, seat=seat), seed) for seat in (0, 1) for seed in TEST_SEEDS]
    running = {env: env.reset(seed=seed)[0] for env, seed in envs}
    while running:  # all games at once, since the network is much quicker on a batch
        observations, masks = np.stack(list(running.values())), np.stack([env.action_masks() for env in running])
        choices, _ = model.predict(observations, action_masks=masks, deterministic=deterministic)
        for env, choice in zip(list(running), choices, strict=True):
            running[env], _, terminated, truncated, info = env.step(choice)
            if terminated or truncated:
                scores.append(info["score"])
                del running[env]
    return mean(scores)


def report(label: str, model: MaskablePPO, opponent: str) -> None:
    best, sampled = score(model, opponent, deterministic=True), score(model, opponent, deterministic=False)
    print(f"{label}, against {opponent}: {best:.1%} by its likeliest choices, {sampled:.1%} by sampling", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=800_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the network is too small to gain from more
    torch.distributions.Distribution.set_default_validate_args(False)

    envs = DummyVecEnv([lambda: make_solo(SCENARIO, opponent="random", shaping=1.0)] * ENVIRONMENTS)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=LinearSchedule(1.5e-3, 0.0, 1.0),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        seed=arguments.seed,
    )
    report("Untrained", model, "random")
    started = time.process_time()
    model.learn(arguments.steps)
    print(f"Trained for {model.num_timesteps:,} steps in {time.process_time() - started:.0f} CPU-seconds")
    model.save(POLICY)
    for opponent in ("random", "recruit"):
        report("Trained", model, opponent)


if __name__ == "__main__":
    main()
