"""Capturing guns (F19, F20, F33)."""

from soldatiki.core.data import Event
from soldatiki.games.fantasy import fates
from soldatiki.games.fantasy.events import GunTaken
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import Player, State


def _can_take(state: State, captor: Player, gun: Piece) -> bool:
    is_reached = False
    for piece in state.around(gun):
        if piece.is_fighter() and state.within_a_step(piece, gun):
            if piece.side != captor.side:
                return False
            is_reached = is_reached or piece.seat == captor.seat
    return is_reached


def take_unguarded_guns(state: State, events: list[Event]) -> None:
    captor = state.mover()
    for gun in state.pieces:
        if gun.is_gun and gun.side != captor.side and _can_take(state, captor, gun):
            gun.seat, gun.side = captor.seat, captor.side
            events.append(GunTaken(captor.seat, gun.id))
            for prisoner in state.pieces:
                if prisoner.serves == gun.id:
                    prisoner.captor = captor.seat
                    if prisoner.side == captor.side:
                        fates.bring_back(state, prisoner, events)
