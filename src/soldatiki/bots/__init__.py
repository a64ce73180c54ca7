"""Computer players, by game and name."""

from collections.abc import Callable

from soldatiki.bots import custom, fantasy, wargame
from soldatiki.bots.bot import Bot
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword

BOTS = {"wargame": wargame.BOTS, "fantasy": fantasy.BOTS}


def find_bot(game: str, name: str) -> Callable[[], Bot]:
    """A built-in bot's name, or `module:Class` for a user's own."""
    if ":" in name:
        return custom.load(name)
    if keyword(name) not in BOTS[game]:
        raise InputError(unknown("bot", name, BOTS[game]))
    return BOTS[game][keyword(name)]


def default_bot(game: str) -> str:
    return next(iter(BOTS[game]))
