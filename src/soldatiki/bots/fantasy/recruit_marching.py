"""How the recruit spends its steps."""

from typing import Final

from soldatiki.games.fantasy.actions import Move
from soldatiki.games.fantasy.advice.routes import Journey
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.geometry import NEVER
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State

PATIENT_ROUNDS: Final = 6  # after this many with no loss, the crews march too
MEN_TRIED: Final = 3
HAULS_TO: Final = 900.0  # any nearer, and the crews are picked off


def nearest(piece: Piece, others: list[Piece]) -> Piece | None:
    found: Piece | None = None
    least = NEVER
    for other in others:
        gap = piece.gap(other)
        if gap < least:
            found, least = other, gap
    return found


def by_nearness(pieces: list[Piece], others: list[Piece]) -> list[tuple[float, int, int]]:
    """For each piece: the gap to the nearest of the others, its id and that other's. The smallest gap comes first."""
    pairs: list[tuple[float, int, int]] = []
    for piece in pieces:
        other = nearest(piece, others)
        if other is not None:
            pairs.append((piece.gap(other), piece.id, other.id))
    pairs.sort()
    return pairs


def _is_impatient(state: State) -> bool:
    return state.round - state.last_loss_round > PATIENT_ROUNDS


def spare_men(state: State) -> list[Piece]:
    """All but one crewman for each gun. A prisoner's gun needs none."""
    seat = state.mover().seat
    men = state.warriors(seat, Status.FIELD)
    if not _is_impatient(state):
        for gun in state.guns(seat):
            crewman = nearest(gun, [man for man in men if state.within_a_step(man, gun)])
            if crewman is not None and not any(piece.serves == gun.id for piece in state.pieces):
                men.remove(crewman)
    return men


def prizes(state: State) -> list[Piece]:
    side = state.mover().side
    return [piece for piece in state.pieces if piece.side != side and (piece.is_gun or piece.is_fighter())]


def _first_approach(state: State, pairs: list[tuple[float, int, int]]) -> Move | None:
    tried = 0
    for _, man, target in pairs:
        if tried < MEN_TRIED and not state.within_a_step(state.pieces[man], state.pieces[target]):
            tried += 1
            journey = Journey(state)
            journey.approach(man, target)
            if journey.strides:
                return journey.action()
    return None


def crew_guns(state: State) -> Move | None:
    idle = [gun for gun in state.guns(state.mover().seat) if not state.is_crewed(gun)]
    if not idle or _is_impatient(state):
        return None
    foes = state.foes(state.mover().side)
    # A man who is nearer to the enemy than to the gun has better things to do.
    pairs = by_nearness(spare_men(state), idle)
    return _first_approach(
        state, [pair for pair in pairs if pair[0] < by_nearness([state.pieces[pair[1]]], foes)[0][0]]
    )


def march(state: State) -> Move | None:
    return _first_approach(state, by_nearness(spare_men(state), prizes(state)))


def haul(state: State) -> Move | None:
    mover = state.mover()
    guns = [gun for gun in state.guns(mover.seat) if state.is_crewed(gun)]
    for gap, gun, foe in reversed(by_nearness(guns, state.foes(mover.side))):  # the hindmost, to keep them abreast
        if gap > HAULS_TO and state.steps_left > 1:
            journey = Journey(state)
            journey.go(gun, state.pieces[foe].x, state.pieces[foe].y)
            if journey.strides:
                return journey.action()
    return None
