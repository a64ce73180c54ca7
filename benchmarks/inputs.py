"""Small and large games. Every seed is fresh, so that nothing can be tuned to one."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks import fantasy_scale
from soldatiki import Action, Match, Setup, load_setup
from soldatiki.bots import find_bot
from soldatiki.bots.bot import Seat
from soldatiki.core.dice import seeded
from soldatiki.lab.findings import scenario_files

TIMES = 10
ACROSS, TILE_COLUMNS, TILE_ROWS = 5, 50, 40


def fresh_seed() -> int:
    return random.randrange(10**9)


def _many_mirrors() -> Setup:
    """`wargame/mirror` side by side with itself, each a little out of line, on a board to match."""
    shifts = [(n % ACROSS * TILE_COLUMNS + random.randrange(5), n // ACROSS * TILE_ROWS) for n in range(TIMES)]
    armies = [
        {
            "ranks": [
                {"unit": rank.unit, "count": rank.count, "at": [rank.at[0] + right, rank.at[1] + down]}
                for right, down in shifts
                for rank in army.ranks
            ]
        }
        for army in load_setup("wargame/mirror").scenario.armies
    ]
    board = {"columns": 80 + max(shifts)[0], "rows": TILE_ROWS + shifts[-1][1]}
    return load_setup("wargame/mirror", {"board": board}, settings={"armies": armies})


def small_and_large() -> list[tuple[Setup, Setup]]:
    """For each game, a shipped scenario and one with ten times its pieces."""
    return [
        (load_setup("wargame/mirror"), _many_mirrors()),
        (load_setup("fantasy/field"), fantasy_scale.scaled(TIMES, fresh_seed())),
    ]


def as_text(setup: Setup) -> str:
    (text,) = scenario_files(Setup(setup.game, "made.toml", setup.ruleset, setup.scenario)).values()
    return text


def as_file(setup: Setup, folder: Path) -> Path:
    (file := folder / "scenario.toml").write_text(as_text(setup), encoding="utf-8")
    return file


def decisions(setup: Setup, bot: str) -> Iterator[tuple[Match, int, Action]]:
    """Game after game: the match, and what a bot is about to do in it."""
    while True:
        match, dice = Match.new(setup, fresh_seed()), seeded(fresh_seed())
        bots = [find_bot(setup.game.name, bot)() for _ in setup.seats]
        while match.outcome is None:
            seat = match.to_act[0]
            action = bots[seat].choose(Seat(match, seat, dice))
            yield match, seat, action
            match.act(seat, action)


def played(setup: Setup, steps: int) -> Match:
    """A random game that has lasted so many steps."""
    return next(match for match, _, _ in decisions(setup, "random") if match.steps == steps)
