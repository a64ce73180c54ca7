"""Resigning (W35): the player's units pass to an ally, or leave the board."""

from soldatiki.core.data import Event
from soldatiki.games.wargame import ending, teams, trade
from soldatiki.games.wargame.actions import Goods
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import Resigned
from soldatiki.games.wargame.purchase import after_exchange
from soldatiki.games.wargame.state import Player, State


def resign(state: State, player: Player, events: list[Event]) -> None:
    player.resigned = True
    if state.phase is Phase.TEAMS:
        player.side = None  # his place is free for another
    allies = () if player.side is None else state.seats_of(player.side)
    heir = allies[0] if allies else None
    events.append(Resigned(player.seat, heir))
    for seller in state.players:
        offer = seller.offer
        if offer is not None and (seller is player or offer.to == player.seat or seller.seat == heir):
            trade.close(state, seller, "lapsed", events)
    if heir is not None:
        _hand_over(state, player, state.players[heir])
    player.army = {}
    player.layout = ()
    state.stop_waiting_for(player.seat)
    if player.side is None:
        _end_if_alone(state, events)
    elif heir is None:
        ending.beat(state, player.side, "resigned", events)


def _hand_over(state: State, player: Player, heir: Player) -> None:
    for unit in state.board.units:
        if unit.seat == player.seat:
            unit.seat = heir.seat
    heir.army = after_exchange(heir, Goods(), Goods(player.army)).army
    heir.room += player.room
    heir.layout += player.layout
    # The heir takes up what the player left unfinished, even if he had finished his own part.
    unfinished = player.seat in state.waiting and state.phase in (Phase.DEPLOYMENT, Phase.BATTLE)
    if unfinished and heir.seat not in state.waiting:
        heir.done = False
        state.waiting += (heir.seat,)


def _end_if_alone(state: State, events: list[Event]) -> None:
    """Before teams are formed no side can be beaten, but a lone player has nobody left to fight."""
    left = [player for player in state.players if not player.resigned]
    if len(left) == 1:
        if left[0].side is None:
            left[0].side = teams.open_sides(state)[0]
        for side in ending.sides_in_play(state):
            if side != left[0].side:
                ending.beat(state, side, "resigned", events)
