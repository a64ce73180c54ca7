"""Small games for the environments' tests, and ways to play them."""

import random

import numpy as np

from soldatiki import load_setup
from soldatiki.encoding import encoding_of
from soldatiki.encoding.decision import Decision

SMALL_BOARD = {"board": {"columns": 14, "rows": 8, "zone_gap": 2}, "options": {"quiet_rounds": 3}}
SHORT = {"options": {"max_rounds": 8}}
MOD = {
    "units": {
        "dragon": {"name": "Dragon", "class": "cavalry", "hexes": 2, "move": 9, "attack": 9, "defence": 2, "save": 1}
        | {"price": 7, "per_pick": 5, "weapon": "cannon", "hit": [3, 3, 3]}
    }
}


def market(sides, *rules, **settings):
    """WAR GAME from the purchase on."""
    return load_setup(
        "wargame/classic", SMALL_BOARD, *rules, settings={"sides": sides, "budget": 40, "depth": 3} | settings
    )


def armies(*placed, sides=None, rules=None):
    """WAR GAME with ready armies, each given as (kind, column, row), ..."""
    ranks = [{"ranks": [{"unit": kind, "at": at} for kind, *at in army]} for army in placed]
    settings = {"sides": sides or [1] * len(placed), "depth": 3, "armies": ranks}
    return load_setup("wargame/classic", SMALL_BOARD, rules, settings=settings)


def brawl():
    """Every verb is close at hand."""
    south = [("elephant", 5, 4), ("axeman", 7, 4), ("spearman", 6, 4), ("archer", 9, 6), ("chariot", 10, 6)]
    south += [("cannon", 3, 7), ("chariot+archer", 12, 5)]
    north = [(kind, 13 - column, 7 - row) for kind, column, row in south]
    return armies(south, north, rules={"units": {"light_cavalry": {"move": 3}, "chariot": {"move": 2}}})


def toy_table(sides, *rules, **settings):
    """Битвы Fantasy at close quarters, with a card every turn."""
    army = {"warriors": 4, "guns": ["cannon"], "shells": 4}
    table = {
        "sides": sides,
        "table": [620, 400],
        "zones": [{"start": [0, 0], "end": [300, 400]}, {"start": [320, 0], "end": [620, 400]}],
        "buildings": [{"kind": "ruin", "at": [310, 80], "length": 100}],
        "armies": [army] * sum(sides),
        "placed": False,
    }
    cards = {"magic_die": dict.fromkeys("123456", "card")}
    return load_setup("fantasy/field", SHORT, cards, *rules, settings=table | settings)


def sample(mask, rng):
    return int(rng.choice(np.flatnonzero(mask)))


def play(env, seed, most_steps=2**63):
    """Yields the agent and `last()` before each step of random play."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter(most_steps):
        observation, _, terminated, truncated, _ = last = env.last()
        yield agent, last
        env.step(None if terminated or truncated else sample(observation["action_mask"], rng))


def decision_for(match, seat):
    return Decision(encoding_of(match.setup), match.referee, seat, [])


def every_action(menu, depth=1):
    """The leaves of the tree that masks are made from. It has no dead end, and is at most four choices deep."""
    choices = [branch.block.start + value for branch in menu for value in branch.values]
    assert depth <= 4 and choices and len(choices) == len(set(choices))
    for branch in menu:
        for index, value in enumerate(branch.values):
            assert 0 <= value < branch.block.size
            following = branch.then(index)
            yield from every_action(following, depth + 1) if isinstance(following, list) else [following]
