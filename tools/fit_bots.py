"""Fits a veteran's weights by self-play, and rewrites its weights.toml.

The method is SPSA. Every weight is nudged up or down at random by its `step`; the nudged bot plays its mirror image
on one seed from both sides; and the weights move toward the winner. A weight whose step is 0 is left alone,
and none goes below its `least`. Run it on the compiled engine:

    python tools/fit_bots.py wargame/mirror wargame/classic wargame/classic:light_cavalry --pairs 6000

With a WAR GAME unit after the scenario, the two do not meet: each plays an army of that unit alone, so that the draft
learns to answer armies that it would never buy.
"""

import re
import tomllib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

import typer

from soldatiki import Match
from soldatiki.bots.bot import Bot
from soldatiki.core.dice import seeded
from soldatiki.lab.armies import Supplied, book_of, listed
from soldatiki.lab.play import play
from soldatiki.match.setup import shipped_setup

BOTS = Path(__file__).parent.parent / "src/soldatiki/bots"
BATCH = 16
Weights = dict[str, float]


def lead(trial: str, first: Weights, second: Weights, seed: int) -> float:
    scenario, _, unit = trial.partition(":")
    veteran = import_module(f"soldatiki.bots.{scenario.partition('/')[0]}.veteran").Veteran
    one, other = partial(veteran, first), partial(veteran, second)
    pairings: list[list[Callable[[], Bot]]] = [[one, other], [other, one]]
    if unit:
        book = book_of(shipped_setup(scenario))
        army = listed([book.kinds[unit]] * (book.scenario.budget // book.kinds[unit].price))
        pairings = [[maker, lambda: Supplied(veteran(), army)] for maker in (one, other)]
    there, back = (play(Match.new(scenario, seed), makers, seed).lead() for makers in pairings)
    return (there - back) / 2


def main(
    scenarios: list[str],
    pairs: int = 2000,
    rate: float = 0.15,
    seed: int = 1,
    jobs: int | None = None,
) -> None:
    file = BOTS / scenarios[0].partition("/")[0] / "weights.toml"
    text = file.read_text(encoding="utf-8")
    table = tomllib.loads(text)
    weights: Weights = {name: float(weight["value"]) for name, weight in table.items()}

    def allowed(wanted: Weights) -> Weights:
        return {name: max(value, table[name].get("least", value)) for name, value in wanted.items()}

    dice = seeded(seed, "fitting")  # a stream that `soldatiki simulate` never uses, so no measurement shares a seed
    with ProcessPoolExecutor(jobs) as pool:
        for done in range(0, pairs, BATCH):
            nudges = [{name: table[name]["step"] * (2 * dice.below(2) - 1) for name in weights} for _ in range(BATCH)]
            up, down = (
                [allowed({name: weights[name] + way * by[name] for name in by}) for by in nudges] for way in (1, -1)
            )
            where = [scenarios[(done + number) % len(scenarios)] for number in range(BATCH)]
            leads = pool.map(lead, where, up, down, [dice.next_key() for _ in where])
            for nudge, gain in zip(nudges, leads, strict=True):
                for name in weights:
                    weights[name] += rate * (1 - 0.8 * done / pairs) * gain * nudge[name]
            weights = allowed(weights)
            for name, value in weights.items():
                text = re.sub(rf"(?m)^({name} = {{ value = )[^,]+", rf"\g<1>{float(f'{value:.3g}')}", text)
            file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
