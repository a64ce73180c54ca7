"""The veteran before the battle: an army that answers the enemy's, and a layout to suit both."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.wargame.lore import USUAL_HORSE_SHARE, USUAL_SAVE, Lore, melee_worth, weapon_worth
from soldatiki.bots.wargame.order import Order
from soldatiki.bots.wargame.recruit_muster import answer_an_offer, deploy
from soldatiki.games.wargame.actions import Accept, Buy, JoinSide, Pass
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.kinds import Kind, ridden_id
from soldatiki.games.wargame.view import Options, View

# Until the enemy has spent this much, his army is taken to be partly an ordinary one.
ORDINARY_POINTS: Final = 40.0
USUAL_BOW_SHARE: Final = 0.15
USUAL_WORTH: Final = 10.0


@final
class Makeup:
    """An army by shares of its worth."""

    def __init__(self, lore: Lore, units: list[tuple[Kind, int]]) -> None:
        total = ORDINARY_POINTS
        horse, bows, save = total * USUAL_HORSE_SHARE, total * USUAL_BOW_SHARE, total * USUAL_SAVE
        prizes, elephants, their_bane = total * USUAL_WORTH, 0.0, 0.0
        for kind, count in units:
            worth = lore.worth(kind) * float(count)
            total += worth
            horse += worth if kind.is_horse or not kind.fights else 0.0
            bows += worth if kind.has_bow else 0.0
            save += worth * float(kind.save)
            prizes += worth * lore.worth(kind)
            elephants += worth if kind.is_elephant else 0.0
            their_bane += worth if kind.has_cannon or kind.raids_elephants else 0.0
        self.horse, self.bows, self.save = horse / total, bows / total, save / total
        self.prize, self.elephants, self.elephant_bane = prizes / total, elephants / total, their_bane / total


def _worth_against(lore: Lore, kind: Kind, enemy: Makeup) -> float:
    melee, weapon = melee_worth(kind, lore.doctrine, enemy.horse), weapon_worth(kind, lore.doctrine)
    if kind.is_elephant:
        melee *= 1.15 - 0.6 * enemy.elephant_bane
    elif not kind.raids_elephants:
        melee *= 1.0 - 0.7 * enemy.elephants
    if kind.has_bow:
        weapon *= (7.0 - enemy.save) / (7.0 - USUAL_SAVE) * (1.0 - enemy.elephants)
    else:
        weapon *= (enemy.prize / USUAL_WORTH + 3.0) / 4.0
    weapon *= 1.0 + USUAL_HORSE_SHARE - enemy.horse  # horse is upon a shooter before it has had many shots
    exposure = enemy.bows / USUAL_BOW_SHARE
    pace = 1.0 + lore.doctrine.worth_move * (float(kind.move) - 3.0) * (enemy.bows - USUAL_BOW_SHARE)
    return (
        (melee + weapon)
        * pace
        * (1.0 + lore.doctrine.worth_save * (float(kind.save) - USUAL_SAVE) * min(exposure, 4.0))
    )


def _vehicle_worth(lore: Lore, vehicle: Kind, army: dict[str, int], enemy: Makeup) -> float:
    """What it adds to the best rider that the army has to spare."""
    kinds = lore.book.kinds
    riders = [kinds[kind] for kind in army if kinds[kind].can_ride and not kinds[kind].shoots]
    spare = sum([army[rider.id] for rider in riders]) - sum([army[kind] for kind in army if not kinds[kind].fights])
    gains = [
        _worth_against(lore, kinds[ridden_id(vehicle, rider)], enemy) - _worth_against(lore, rider, enemy)
        for rider in riders
    ]
    return max(gains) if spare > 0 else 0.0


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
    best: Kind | None = None
    most = 0.0 if options.can_finish else -1.0
    for kind_id in options.picks:
        kind = book.kinds[kind_id]
        worth = _worth_against(lore, kind, enemy) if kind.fights else _vehicle_worth(lore, kind, army, enemy)
        share = (float(army.get(kind_id, 0)) + 0.5) * float(kind.price) / float(book.scenario.budget)
        whim = 1.0 + doctrine.whim * (float(seat.dice.below(201)) / 100.0 - 1.0)
        appeal = whim * worth / float(kind.price) / (1.0 + doctrine.variety * share)
        if appeal > most:
            best, most = kind, appeal
    if best is None:
        return Order(Pass(), "pass")
    is_answer = best.fights and _worth_against(lore, best, enemy) > 1.08 * lore.worth(best)
    return Order(Buy(best.id), "counter-buy" if is_answer else "buy")
