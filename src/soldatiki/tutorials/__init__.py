"""The tutorials' scenarios. They are played like any other, but are not listed; their steps are in the client."""

from itertools import count
from pathlib import Path

from soldatiki.games import GAMES
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

TUTORIALS = {f"tutorial/{game}": Path(__file__).parent / f"{game}.toml" for game in GAMES}
LEARNER = 0


def begin_tutorial(setup: Setup, seed: int | None) -> Match:
    """Begun again until the learner wins the roll for the first turn, so that he finds the table as it was set."""
    matches = (Match.new(setup, None if seed is None else seed + attempt) for attempt in count())
    return next(match for match in matches if match.to_act == (LEARNER,))
