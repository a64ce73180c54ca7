"""Veteran against veteran in every scenario of Битвы Fantasy. Run it with a compiled install.

Each game has its own seed: `soldatiki simulate` repeats a seed with sides swapped, one game twice for twins.
"""

import statistics

from soldatiki import Match
from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.bots.fantasy.veteran import Veteran
from soldatiki.core.data import Action
from soldatiki.core.dice import seeded
from soldatiki.lab.play import play

GAMES = {"first-battle": 400, "field": 200, "siege": 400, "free-for-all": 100, "general-battle": 40}


class Stayer:
    """Stands still and shoots: `--bots veteran,benchmarks.fantasy_bots:Stayer`."""

    def choose(self, seat: Seat) -> Action:
        return Recruit(marches=False).choose(seat)


if __name__ == "__main__":
    for name, games in GAMES.items():
        matches = {seed: Match.new(f"fantasy/{name}", seed) for seed in (seeded(n, name).key for n in range(games))}
        sides = len(next(iter(matches.values())).setup.variant.side_sizes())
        played = [play(match, [Veteran] * sides, seed) for seed, match in matches.items()]
        wins = [sum(game.outcome.side == side for game in played) for side in range(sides)]
        print(
            f"{name:<16}{games} games, wins by side {wins},",
            f"by F38 {sum(game.outcome.by_limit for game in played)},",
            f"fallbacks {sum(game.fallbacks for game in played)},",
            f"median rounds {statistics.median(game.rounds for game in played):g}",
            flush=True,
        )
