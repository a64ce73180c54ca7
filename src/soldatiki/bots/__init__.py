"""Computer players, by game and name."""

from collections.abc import Callable

from soldatiki.bots.bot import Bot, RandomBot
from soldatiki.bots.fantasy.recruit import Recruit as FantasyRecruit
from soldatiki.bots.wargame.recruit import Recruit as WarRecruit
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword

# The first of each game is the opponent that a new game offers.
BOTS: dict[str, dict[str, Callable[[], Bot]]] = {
    "wargame": {"recruit": WarRecruit, "random": RandomBot},
    "fantasy": {"recruit": FantasyRecruit, "random": RandomBot},
}


def find_bot(game: str, name: str) -> Callable[[], Bot]:
    if keyword(name) not in BOTS[game]:
        raise InputError(unknown("bot", name, BOTS[game]))
    return BOTS[game][keyword(name)]
