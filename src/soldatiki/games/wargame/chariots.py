"""Mounting and stepping down (W32, W34)."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Dismount, Mount
from soldatiki.games.wargame.events import Dismounted, Mounted
from soldatiki.games.wargame.kinds import ridden_id
from soldatiki.games.wargame.movement import why_not_move
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import NO_UNIT, Unit


def why_not_mount(state: State, rider: Unit, chariot: Unit) -> Reason | None:
    if not rider.kind.can_ride:
        return refusals.CANNOT_RIDE
    if chariot.kind.fights or state.board.distance(rider, chariot) != 1:
        return refusals.NO_CHARIOT
    return why_not_move(state.board, rider)


def mount(state: State, seat: i64, action: Mount, events: list[Event]) -> None:
    board = state.board
    rider = state.own_unit(seat, action.unit)
    chariot = board.unit(action.chariot)
    forbid(why_not_mount(state, rider, chariot))
    if chariot.side != rider.side:
        # For W36 and W37, a captured chariot is lost to one army and joins the other.
        state.sides[chariot.side].lost += chariot.kind.price
        state.sides[rider.side].price += chariot.kind.price
    events.append(Mounted(rider.who(), chariot.who()))
    board.remove(chariot)
    board.lift(rider)
    rider.kind = state.book.kinds[ridden_id(chariot.kind, rider.kind)]
    rider.head, rider.tail = chariot.head, chariot.tail
    rider.chariot_id = chariot.id
    rider.moves_left = 0
    board.put(rider)


def why_not_dismount(state: State, rider: Unit) -> Reason | None:
    return why_not_move(state.board, rider) if rider.kind.is_ridden else refusals.NOT_RIDING


def dismount(state: State, seat: i64, action: Dismount, events: list[Event]) -> None:
    board = state.board
    rider = state.own_unit(seat, action.unit)
    forbid(why_not_dismount(state, rider))
    cell = board.grid.cell(action.to)
    if cell not in board.free_around(rider):
        raise refusals.BAD_STEP_DOWN.refusal()
    chariot = Unit(rider.chariot_id, rider.kind.parts[0], rider.seat, rider.side, rider.head, rider.tail)
    board.lift(rider)
    rider.kind = rider.kind.parts[1]
    rider.head, rider.tail = cell, cell
    rider.chariot_id = NO_UNIT
    rider.moves_left = 0
    board.put(rider)
    board.add(chariot)
    events.append(Dismounted(rider.who(), chariot.who()))
