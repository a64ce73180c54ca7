"""The veteran before the battle: an army that answers the enemy's, and a layout to suit both."""

import math
from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.wargame.lore import USUAL_HORSE_SHARE, USUAL_MOVE, USUAL_SAVE, Lore, melee_worth
from soldatiki.bots.wargame.order import Order
from soldatiki.bots.wargame.recruit_muster import answer_an_offer, deploy
from soldatiki.games.wargame.actions import Accept, Buy, JoinSide, Pass
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.kinds import Kind, ridden_id
from soldatiki.games.wargame.view import Options, View

# The enemy is taken to have this much of nothing special as well, so that his first picks do not count for too much.
ORDINARY_POINTS: Final = 25.0
USUAL_WORTH: Final = 10.0
CLEAR_ANSWER: Final = 0.1


@final
class Makeup:
    """An army, as the shares of its worth that are of each sort. An elephant's `bane` is whatever can kill one."""

    def __init__(self, lore: Lore, units: list[tuple[Kind, int]]) -> None:
        total = ORDINARY_POINTS + sum([lore.worth(kind) * float(count) for kind, count in units])
        self.horse = self.bows = self.cannon = self.elephants = self.bane = self.swarm = self.spears = self.armour = 0.0
        for kind, count in units:
            share = lore.worth(kind) * float(count) / total
            # A vehicle makes a horse of its rider too.
            self.horse += share if kind.is_horse else 0.0 if kind.fights else 2.0 * share
            self.bows += share if kind.has_bow else 0.0
            self.cannon += share if kind.has_cannon else 0.0
            self.elephants += share if kind.is_elephant else 0.0
            self.bane += share if kind.has_cannon or kind.raids_elephants else 0.0
            self.swarm += share if kind.fights and lore.worth(kind) < USUAL_WORTH / 2.0 else 0.0
            self.spears += share if kind.fights and kind.against_horses > kind.attack + 1 else 0.0
            self.armour += share if float(kind.save) > USUAL_SAVE + 1.0 else 0.0


def _taste(lore: Lore, kind: Kind) -> float:
    like = lore.doctrine
    taste = like.likes_bows if kind.has_bow else like.likes_cannon if kind.has_cannon else 0.0
    taste += like.likes_vehicles if kind.is_ridden else like.likes_horse if kind.is_horse else 0.0
    return taste + (like.likes_elephants if kind.is_elephant else like.likes_armour * (float(kind.save) - USUAL_SAVE))


def _answers(lore: Lore, kind: Kind, enemy: Makeup) -> float:
    """How much better than usual the kind does against this enemy."""
    by, worth = lore.doctrine, lore.worth(kind)
    gain = (melee_worth(kind, by, min(enemy.horse, 1.0)) - melee_worth(kind, by, USUAL_HORSE_SHARE)) / worth
    if kind.shoots:
        gain += by.shooters_against_horse * enemy.horse + by.shooters_against_swarm * enemy.swarm
        gain += by.bows_against_armour * enemy.armour if kind.has_bow else 0.0
    elif kind.is_elephant:
        gain += by.elephants_against_horse * enemy.horse + by.elephants_against_bane * enemy.bane
    else:
        armour = by.armour_against_swarm * enemy.swarm + by.armour_against_spears * enemy.spears
        gain += (float(kind.save) - USUAL_SAVE) * (armour + by.armour_against_bows * enemy.bows)
        gain += (float(kind.move) - USUAL_MOVE) * by.pace_against_shooters * (enemy.bows + enemy.cannon)
    gain += by.horse_against_spears * enemy.spears if kind.is_horse else 0.0
    gain += by.bane_against_elephants * enemy.elephants if kind.has_cannon or kind.raids_elephants else 0.0
    return gain - by.cheap_against_cannon * enemy.cannon * (worth / (worth + USUAL_WORTH) - 0.5)


def _as_fielded(lore: Lore, kind: Kind, army: dict[str, int]) -> Kind | None:
    """A vehicle with the commonest of the army's riders, if one is to spare."""
    if kind.fights:
        return kind
    kinds = lore.book.kinds
    riders = [name for name in army if kinds[name].can_ride and not kinds[name].shoots]
    spare = sum([army[name] for name in riders]) - sum([army[name] for name in army if not kinds[name].fights])
    return kinds[ridden_id(kind, kinds[max(riders, key=lambda name: army[name])])] if spare > 0 else None


def muster(seat: Seat, lore: Lore) -> Order:
    view, options = seat.view(), seat.options()
    assert isinstance(view, View) and isinstance(options, Options)
    if view.phase is Phase.TEAMS:
        return Order(JoinSide(options.sides[0]), "side")
    own = view.players[seat.number]
    seen: list[tuple[Kind, int]] = []
    for player in view.players:
        if player is not own and player.holdings is not None and (own.side is None or player.side != own.side):
            seen += [(lore.book.kinds[kind], count) for kind, count in player.holdings.units.items()]
    enemy = Makeup(lore, seen)
    if view.phase is Phase.DEPLOYMENT:
        # Horse rides round the ends of a thin line.
        action = deploy(seat, options, "block" if enemy.horse > 0.5 else "wings")
        return Order(action, "ready" if options.can_finish else "deploy")
    answer = answer_an_offer(seat, view)
    if answer is not None:
        return Order(answer, "accept" if isinstance(answer, Accept) else "decline")
    assert own.holdings is not None
    return _pick(seat, lore, options, own.holdings.units, enemy)


def _pick(seat: Seat, lore: Lore, options: Options, army: dict[str, int], enemy: Makeup) -> Order:
    book, doctrine = lore.book, lore.doctrine
    best, most = Order(Pass(), "pass"), -math.inf
    for name in options.picks:
        kind = _as_fielded(lore, book.kinds[name], army)
        if kind is not None:
            answers = _answers(lore, kind, enemy)
            share = (float(army.get(name, 0)) + 0.5) * float(kind.price) / float(book.scenario.budget)
            whim = doctrine.whim * (float(seat.dice.below(201)) / 100.0 - 1.0)
            appeal = math.log(lore.worth(kind) / float(kind.price)) + _taste(lore, kind) + answers + whim
            if appeal - doctrine.variety * share > most:
                best = Order(Buy(name), "counter-buy" if answers > CLEAR_ANSWER else "buy")
                most = appeal - doctrine.variety * share
    return best
