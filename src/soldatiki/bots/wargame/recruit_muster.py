"""The recruit before the battle: a mixed army, fair trades, and a line."""

from typing import Final

from soldatiki.bots.bot import Seat
from soldatiki.core.data import Action
from soldatiki.games.wargame.actions import Accept, Buy, Decline, Goods, JoinSide, Pass, Ready
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.questions import Layout, Template, TemplateName
from soldatiki.games.wargame.ruleset import Ruleset, UnitRules
from soldatiki.games.wargame.view import Briefing, Options, Profile, View

# A chariot is no use without a rider, so it gets a third of another kind's share.
VEHICLE_THRIFT: Final = 3


def muster(seat: Seat) -> Action:
    view, options, ruleset = seat.view(), seat.options(), seat.setup().ruleset
    assert isinstance(view, View) and isinstance(options, Options) and isinstance(ruleset, Ruleset)
    if view.phase is Phase.TEAMS:
        return JoinSide(options.sides[0])
    if view.phase is Phase.DEPLOYMENT:
        return deploy(seat, options, "line")
    holdings = view.players[seat.number].holdings
    assert holdings is not None
    return answer_an_offer(seat, view) or _pick(seat, options.picks, holdings.units, ruleset.units)


def deploy(seat: Seat, options: Options, template: TemplateName) -> Action:
    if options.can_finish:
        return Ready()
    layout = seat.ask(Template(template))
    assert isinstance(layout, Layout)
    return layout.action


def answer_an_offer(seat: Seat, view: View) -> Action | None:
    for seller, player in enumerate(view.players):
        offer = player.offer
        if offer is not None and offer.to == seat.number:
            briefing, terms = seat.briefing(), Accept(seller, offer.give, offer.take)
            assert isinstance(briefing, Briefing)
            is_fair = _worth(offer.give, briefing.profiles) >= _worth(offer.take, briefing.profiles)
            return terms if is_fair and terms in seat.legal_actions() else Decline(seller)
    return None


def _worth(goods: Goods, profiles: dict[str, Profile]) -> int:
    return goods.points + sum(profiles[kind].price * count for kind, count in goods.units.items())


def _pick(seat: Seat, picks: dict[str, int], army: dict[str, int], units: dict[str, UnitRules]) -> Action:
    """The kind on which it has spent least, so that each gets about the same share of the budget."""
    ranked: list[tuple[int, int, str]] = []
    for kind in picks:
        unit = units[kind]
        spent = (2 * army.get(kind, 0) + 1) * unit.price * (VEHICLE_THRIFT if unit.unit_class == "vehicle" else 1)
        ranked.append((spent + seat.dice.below(unit.price * 2), len(ranked), kind))
    if not ranked:
        return Pass()
    kind = min(ranked)[2]
    return Buy(kind, picks[kind])
