"""WAR GAME armies that the lab chooses for its bots."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from soldatiki.bots.bot import Bot, Seat
from soldatiki.core.data import Action
from soldatiki.core.dice import Dice
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword
from soldatiki.games.wargame.actions import Buy, Pass
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.referee import WarVariant
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.ruleset import Ruleset
from soldatiki.games.wargame.scenario import Scenario
from soldatiki.match.setup import Setup

# The share of the budget that goes on the unit being priced, in hundredths.
TRIAL_SHARES = range(25, 46)
Army = list[str]


def book_of(setup: Setup) -> Rulebook:
    assert isinstance(setup.variant, WarVariant)
    return setup.variant.book


def kind_named(name: str, kinds: dict[str, Kind]) -> Kind:
    if keyword(name) not in kinds:
        raise InputError(unknown("unit", name, kinds))
    return kinds[keyword(name)]


def drafted(setup: Setup, budget: int, prices: dict[str, int] | None = None) -> Setup:
    """A draft between two players by the same rules, perhaps at other prices."""
    rules = setup.ruleset
    assert isinstance(rules, Ruleset)
    units = {name: replace(unit, price=(prices or {}).get(name, unit.price)) for name, unit in rules.units.items()}
    return Setup(setup.game, setup.name, replace(rules, units=units), Scenario(setup.scenario.title, budget=budget))


def listed(kinds: list[Kind]) -> Army:
    return [part.id for kind in kinds for part in kind.bought_as()]


class Supplied(Bot):
    """Buys the army that it is given, and leaves the rest to another bot."""

    def __init__(self, bot: Bot, army: Army) -> None:
        self.bot = bot
        self.orders: list[Action] = [Pass(), *(Buy(kind) for kind in army)]

    def choose(self, seat: Seat) -> Action:
        return self.orders.pop() if self.orders else self.bot.choose(seat)


@dataclass(frozen=True)
class Lists:
    """The same armies every time. None leaves a bot to draft its own."""

    armies: tuple[Army | None, ...]

    def raise_armies(self, book: Rulebook, dice: Dice) -> tuple[tuple[Army | None, ...], float]:
        return self.armies, 0.0


@dataclass(frozen=True)
class Trial:
    """Two armies with the same mixed core. The first adds the unit at a trial price; the second spends as much on a
    mix of other units. Every draw has other mixes.
    """

    unit: str
    price: float
    budget: int

    def raise_armies(self, book: Rulebook, dice: Dice) -> tuple[tuple[Army | None, ...], float]:
        """Also returns the logarithm of what the second army really paid for each of the first's units."""
        tried = book.kinds[self.unit]
        lots = [kind for kind in fighting_lots(book) if tried not in kind.bought_as()]
        share = TRIAL_SHARES[dice.below(len(TRIAL_SHARES))] / 100 / (1 if tried.fights else 2)
        count = max(min(round(share * self.budget / self.price), int(book.room(0)) // 6), 1)
        riders = [] if tried.fights else [kind for kind in lots if kind.can_ride and not kind.shoots]
        core = [riders[dice.below(len(riders))] for _ in range(count)] if riders else []
        room = book.room(0) // 2
        core += _mix(
            lots, self.budget - count * self.price - sum(kind.source.price for kind in core), room - len(core), dice
        )
        others = _mix(lots, count * self.price, room, dice) or [min(lots, key=lambda kind: kind.source.price)]
        paid = sum(kind.source.price for kind in others)
        return (listed(core + [tried] * count), listed(core + others)), math.log(paid / count)


def fighting_lots(book: Rulebook) -> list[Kind]:
    """Each kind that fights by itself, and each vehicle with its strongest rider."""
    lots = [kind for kind in book.for_sale if kind.fights]
    for vehicle in book.for_sale:
        pairs = [kind for kind in book.kinds.values() if kind.is_ridden and kind.parts[0] is vehicle]
        lots += [max(pairs, key=lambda pair: (pair.attack, pair.against_horses))] if pairs else []
    return lots


def _mix(lots: list[Kind], points: float, hexes: int, dice: Dice) -> list[Kind]:
    """Each kind gets a random share of the points, the same on average whatever its price."""
    weights = {kind: (1 + dice.below(30)) ** 2 * 10_000 // kind.source.price for kind in lots}
    army: list[Kind] = []
    while affordable := [kind for kind in lots if kind.source.price <= points and 2 * len(kind.bought_as()) <= hexes]:
        draw = dice.below(sum(weights[kind] for kind in affordable))
        for kind in affordable:
            if (draw := draw - weights[kind]) < 0:
                army.append(kind)
                points, hexes = points - kind.source.price, hexes - sum(part.hexes for part in kind.bought_as())
                break
    return army
