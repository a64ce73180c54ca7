"""Bots for Битвы Fantasy. The first is the opponent that a new game offers, the stand-in and the adviser."""

from collections.abc import Callable

from soldatiki.bots.bot import Bot, RandomBot
from soldatiki.bots.fantasy.general import General
from soldatiki.bots.fantasy.gentle import Gentle
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.bots.fantasy.veteran import Veteran

BOTS: dict[str, Callable[[], Bot]] = {
    "veteran": Veteran,
    "gentle": Gentle,
    "recruit": Recruit,
    "general": General,
    "random": RandomBot,
}
