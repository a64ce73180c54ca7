"""The games as numbers: each action as a few discrete choices, and each view as a vector. No NumPy is needed here."""

from collections.abc import Callable
from functools import lru_cache

from soldatiki.core.game import Variant
from soldatiki.encoding.decision import Encoding
from soldatiki.encoding.fantasy.adapter import FantasyEncoding
from soldatiki.encoding.wargame.adapter import WarEncoding
from soldatiki.match.setup import Setup

ENCODINGS: dict[str, Callable[[Variant], Encoding]] = {"wargame": WarEncoding, "fantasy": FantasyEncoding}


@lru_cache(maxsize=64)
def encoding_of(setup: Setup) -> Encoding:
    return ENCODINGS[setup.game.name](setup.variant)
