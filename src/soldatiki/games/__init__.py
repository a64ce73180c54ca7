"""The registry of games."""

from soldatiki.core.catalogue import Game
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword
from soldatiki.games.fantasy.entry import FANTASY
from soldatiki.games.wargame.entry import WARGAME

GAMES = {game.name: game for game in (WARGAME, FANTASY)}


def find_game(name: str) -> Game:
    if keyword(name) not in GAMES:
        raise InputError(unknown("game", name, GAMES))
    return GAMES[keyword(name)]
