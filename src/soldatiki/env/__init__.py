"""Environments for reinforcement learning: PettingZoo's for every seat, Gymnasium's for one seat against bots."""

try:
    import gymnasium

    from soldatiki.env.aec import SoldatikiEnv
    from soldatiki.env.policy import PolicyBot
    from soldatiki.env.solo import SoloEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"soldatiki.env needs {error.name}, which comes with the `rl` extra: "
        "run `pip install '.[rl]'` in Soldatiki's folder",
        name=error.name,
    ) from error

make = SoldatikiEnv
make_solo = SoloEnv

gymnasium.register("soldatiki/Solo-v0", entry_point="soldatiki.env:SoloEnv")

__all__ = ["PolicyBot", "SoldatikiEnv", "SoloEnv", "make", "make_solo"]
