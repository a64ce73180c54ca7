"""Bots for WAR GAME. The first is the opponent that a new game offers, the stand-in and the adviser."""

from collections.abc import Callable

from soldatiki.bots.bot import Bot, RandomBot
from soldatiki.bots.wargame.general import General
from soldatiki.bots.wargame.gentle import Gentle
from soldatiki.bots.wargame.recruit import Recruit
from soldatiki.bots.wargame.veteran import Veteran, daredevil

BOTS: dict[str, Callable[[], Bot]] = {
    "veteran": Veteran,
    "gentle": Gentle,
    "recruit": Recruit,
    "general": General,
    "daredevil": daredevil,
    "random": RandomBot,
}
