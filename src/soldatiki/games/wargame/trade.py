"""Trading during the purchase (W6, W7). A player has at most one offer open, and it holds nobody up."""

from typing import Literal

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Accept, Goods, Offer
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import OfferClosed, Offered
from soldatiki.games.wargame.purchase import after_exchange, why_not_exchange, why_not_settle_for
from soldatiki.games.wargame.state import Player, State


def partners(state: State, player: Player) -> list[int]:
    if state.phase is not Phase.PURCHASE or player.resigned:
        return []
    return [other.seat for other in state.players if other is not player and not other.resigned]


def audience(state: State, seller: Player, offer: Offer) -> tuple[int, ...] | None:
    return (seller.seat, offer.to) if state.book.secret_purchase else None


def _is_well_formed(state: State, goods: Goods) -> bool:
    for_sale = [kind.id for kind in state.book.for_sale]
    return goods.points >= 0 and all(kind in for_sale and count > 0 for kind, count in goods.units.items())


def make_offer(state: State, player: Player, offer: Offer, events: list[Event]) -> None:
    if state.phase is not Phase.PURCHASE:
        raise refusals.PURCHASE_OVER.refusal()
    well_formed = _is_well_formed(state, offer.give) and _is_well_formed(state, offer.take)
    if offer.to not in partners(state, player) or not well_formed or offer.give == offer.take:
        raise refusals.BAD_OFFER.refusal()
    # The other half is checked only on accepting: a refusal now would tell what a secret army holds.
    forbid(why_not_exchange(state.book, player, offer.give, offer.take))
    close(state, player, "withdrawn", events)
    player.offer = offer
    events.append(Offered(player.seat, offer.to, offer.give, offer.take, audience=audience(state, player, offer)))


def close(
    state: State, seller: Player, how: Literal["accepted", "declined", "withdrawn", "lapsed"], events: list[Event]
) -> None:
    offer = seller.offer
    if offer is not None:
        seller.offer = None
        events.append(OfferClosed(seller.seat, offer.to, how, audience=audience(state, seller, offer)))


def withdraw(state: State, player: Player, events: list[Event]) -> None:
    if player.offer is None:
        raise refusals.NO_OFFER.refusal()
    close(state, player, "withdrawn", events)


def offers_to(state: State, player: Player) -> list[Accept]:
    """Each open offer to this player, as the action that would accept it."""
    return [
        Accept(seller.seat, seller.offer.give, seller.offer.take)
        for seller in state.players
        if seller.offer is not None and seller.offer.to == player.seat
    ]


def why_not_accept(state: State, player: Player, terms: Accept) -> Reason | None:
    if terms not in offers_to(state, player):
        return refusals.NO_OFFER
    return why_not_exchange(state.book, player, terms.take, terms.give) or why_not_settle_for(
        state.book, after_exchange(player, terms.take, terms.give)
    )


def accept(state: State, player: Player, terms: Accept, events: list[Event]) -> None:
    forbid(why_not_accept(state, player, terms))
    seller = state.players[terms.seller]
    close(state, seller, "accepted", events)
    state.players[seller.seat] = after_exchange(seller, terms.give, terms.take)
    state.players[player.seat] = after_exchange(player, terms.take, terms.give)


def decline(state: State, player: Player, seller: int, events: list[Event]) -> None:
    if seller not in [terms.seller for terms in offers_to(state, player)]:
        raise refusals.NO_OFFER.refusal()
    close(state, state.players[seller], "declined", events)
