"""Leaving the field and coming back to it (F23, F24, F30)."""

from soldatiki.core.data import Event
from soldatiki.games.fantasy import refusals, spots
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Appeared, Cause, Damaged, Fell
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import Player, State


def harm(state: State, warrior: Piece, kills: bool, cause: Cause, events: list[Event]) -> None:
    warrior.become(Status.KILLED if kills else Status.WOUNDED)
    state.last_loss_round = state.round
    events.append(Fell(warrior.seat, warrior.id, "killed" if kills else "wounded", cause))


def take_prisoner(state: State, warrior: Piece, captor: Player, events: list[Event]) -> None:
    warrior.become(Status.PRISONER)
    warrior.captor = captor.seat
    state.last_loss_round = state.round
    events.append(Fell(warrior.seat, warrior.id, "captured", "duel"))


def can_be_damaged(gun: Piece) -> bool:
    return gun.damage == 0 and not gun.respite


def damage(state: State, gun: Piece, events: list[Event]) -> None:
    if can_be_damaged(gun):
        # Hit by its own side's stray shell, it misses the rest of this phase as well as the next.
        gun.damage = 2 if state.phase is Phase.SHOOTING and gun.seat == state.mover().seat else 1
        events.append(Damaged(gun.seat, gun.id))


def bring_back(state: State, warrior: Piece, events: list[Event]) -> None:
    """In his player's own turn he waits to be placed; otherwise the engine places him."""
    if not state.players[warrior.seat].in_play:
        warrior.become(Status.GONE)
        return
    state.recall(warrior)
    if warrior.seat != state.mover().seat:
        place(state, warrior, None, events)


def place(state: State, warrior: Piece, at: Point | None, events: list[Event]) -> None:
    if at is not None and not spots.has_room(state, warrior, at, state.book.table.zones[warrior.side]):
        raise refusals.OUTSIDE_ZONE.refusal()
    at = at or spots.home_spot(state, warrior)
    if at is None:  # not a spot is free on the whole table
        warrior.become(Status.WOUNDED)
        return
    spots.put(state, warrior, at)
    warrior.become(Status.FIELD)
    events.append(Appeared(warrior.seat, warrior.id, warrior.spot(), "returned"))
