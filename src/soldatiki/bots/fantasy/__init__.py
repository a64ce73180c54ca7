"""Bots for Битвы Fantasy. The first is the opponent that a new game offers, the stand-in and the adviser."""

from collections.abc import Callable

from soldatiki.bots.bot import Bot, RandomBot
from soldatiki.bots.fantasy.recruit import Recruit

BOTS: dict[str, Callable[[], Bot]] = {"recruit": Recruit, "random": RandomBot}
