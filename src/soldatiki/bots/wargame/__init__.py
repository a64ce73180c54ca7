"""Bots for WAR GAME. The first is the opponent that a new game offers, the stand-in and the adviser."""

from collections.abc import Callable

from soldatiki.bots.bot import Bot, RandomBot
from soldatiki.bots.wargame.recruit import Recruit

BOTS: dict[str, Callable[[], Bot]] = {"recruit": Recruit, "random": RandomBot}
