"""Computer players, by game and name."""

from collections.abc import Callable

from soldatiki.bots import fantasy, wargame
from soldatiki.bots.bot import Bot
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword

BOTS = {"wargame": wargame.BOTS, "fantasy": fantasy.BOTS}


def find_bot(game: str, name: str) -> Callable[[], Bot]:
    if keyword(name) not in BOTS[game]:
        raise InputError(unknown("bot", name, BOTS[game]))
    return BOTS[game][keyword(name)]
