"""Forming teams (W3), and the roll-offs that put players in order."""

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice, roll_off
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import Joined, Purpose, RolledOff
from soldatiki.games.wargame.state import Player, State


def highest_roller(among: list[int], purpose: Purpose, dice: Dice, events: list[Event]) -> int:
    winner, rounds = roll_off(among, dice)
    events += [RolledOff(purpose, rollers, faces) for rollers, faces in rounds]
    return winner


def roll_for_order(state: State, purpose: Purpose, dice: Dice, events: list[Event]) -> list[int]:
    """All roll for first place, the rest for second, and so on."""
    left: list[int] = [player.seat for player in state.players if not player.resigned]
    order: list[int] = []
    while left:
        order.append(highest_roller(left, purpose, dice, events))
        left.remove(order[-1])
    return order


def form_at_once(state: State, by_die: bool, dice: Dice, events: list[Event]) -> None:
    """Fill the sides in turn: by seat, as the players chose when they sat down, or by the highest rolls."""
    seats = roll_for_order(state, "teams", dice, events) if by_die else list(range(len(state.players)))
    for seat in seats:
        side = open_sides(state)[0]
        state.players[seat].side = side
        if by_die:
            events.append(Joined(seat, side))


def open_sides(state: State) -> list[int]:
    sizes = state.book.scenario.sides
    return [side for side, size in enumerate(sizes) if sum(player.side == side for player in state.players) < size]


def join(state: State, player: Player, side: int, events: list[Event]) -> None:
    """Players choose in seat order, so that quick fingers and bots gain nothing."""
    if state.phase is not Phase.TEAMS or player.seat != state.waiting[0]:
        raise refusals.NOT_CHOOSING_TEAMS.refusal()
    if side not in open_sides(state):
        raise refusals.SIDE_FULL.refusal()
    player.side = side
    state.stop_waiting_for(player.seat)
    events.append(Joined(player.seat, side))
