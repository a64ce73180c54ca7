"""The fitted numbers of each game's veteran, from `weights.toml` in its folder."""

import tomllib
from functools import cache
from pathlib import Path


def weights_file(game: str) -> Path:
    return Path(__file__).parent / game / "weights.toml"


@cache
def fitted(game: str) -> dict[str, float]:
    table = tomllib.loads(weights_file(game).read_text(encoding="utf-8"))
    return {name: float(weight["value"]) for name, weight in table.items()}
