"""Steps, climbs and hauling (F8 to F13)."""

import math

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.fantasy import refusals, spots
from soldatiki.games.fantasy.actions import Move, Step, Storm
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.events import Moved, Stormed, Stride
from soldatiki.games.fantasy.geometry import Rect, length, squared, to_segment_squared
from soldatiki.games.fantasy.piece import NOBODY, Piece, in_order
from soldatiki.games.fantasy.state import Player, State
from soldatiki.games.fantasy.table import Surface


def is_stepping(state: State) -> bool:
    return state.phase is Phase.MANOEUVRE or state.effect() in ("march", "panic")


def may_move(state: State, piece: Piece) -> bool:
    return _obeys(state, piece, state.mover())


def _obeys(state: State, piece: Piece, mover: Player) -> bool:
    if state.card is not None and state.card.effect == "panic":
        return piece.is_fighter() and piece.side != mover.side
    return piece.on_table and (piece.seat if piece.captor == NOBODY else piece.captor) == mover.seat


def _is_ready(state: State, piece: Piece) -> bool:
    return not piece.is_gun or state.is_crewed(piece)


def movable(state: State) -> list[Piece]:
    if state.steps_left == 0:
        return []
    mover = state.mover()
    return [piece for piece in state.pieces if _obeys(state, piece, mover) and _is_ready(state, piece)]


def has_a_move(state: State) -> bool:
    mover = state.mover()
    return state.steps_left > 0 and any(
        _obeys(state, piece, mover) and _is_ready(state, piece) for piece in state.pieces
    )


def cost(state: State, start: Surface, end: Surface) -> i64:
    """F9, F11."""
    return max(i64(math.ceil(abs(float(end.height - start.height)) / state.book.step)), i64(1))


def is_way_clear(state: State, piece: Piece, surface: Surface, ax: float, ay: float, bx: float, by: float) -> bool:
    if surface.is_ground and state.book.table.is_walled(0, ax, ay, bx, by, piece.radius):
        return False
    for other in state.near((ax + bx) / 2, (ay + by) / 2, max(abs(bx - ax), abs(by - ay)) + piece.radius):
        if other.on_table and other.surface is surface and other.id != piece.id:
            apart = other.radius + piece.radius
            if to_segment_squared(other.x, other.y, ax, ay, bx, by) < apart * apart - 1e-6:
                return False
    return True


def can_climb(
    state: State, piece: Piece, start: Surface, ax: float, ay: float, end: Surface, bx: float, by: float
) -> bool:
    """F11: near enough, and across no third surface. Between two tops that do not touch lies the ground."""
    reach = state.book.step + 2 * piece.radius
    if squared(bx - ax, by - ay) > reach * reach or start.rect.overlap(end.rect) < 0:
        return False
    for other in state.book.table.obstacles:
        if other is not start and other is not end and other.rect.blocks(ax, ay, bx, by, 0.0):
            return False
    return True


def why_not_step(state: State, piece: Piece, x: float, y: float, steps_left: i64) -> Reason | None:
    start, end = piece.surface, state.book.table.surface_at(x, y)
    if cost(state, start, end) > steps_left:
        return refusals.TOO_FEW_STEPS if start is end else refusals.CLIMB_TOO_DEAR
    if start is end and squared(x - piece.x, y - piece.y) > state.book.step * state.book.step:
        return refusals.STEP_TOO_LONG
    if not spots.is_free(state, piece, end, x, y):
        return refusals.NO_ROOM
    if start is end and not is_way_clear(state, piece, start, piece.x, piece.y, x, y):
        return refusals.WAY_BLOCKED
    if start is not end and not can_climb(state, piece, start, piece.x, piece.y, end, x, y):
        return refusals.BAD_CLIMB
    if piece.is_gun and not state.is_crewed(piece):
        return refusals.NO_HAULER
    if piece.serves != NOBODY and not spots.would_be_near(state, piece, (int(x), int(y)), state.pieces[piece.serves]):
        return refusals.LEAVES_HIS_GUN
    return None


def toward(state: State, piece: Piece, x: float, y: float) -> tuple[float, float]:
    """F9: where a step that way ends. It is a full one if the point is that far, rounded toward its start."""
    dx, dy = x - piece.x, y - piece.y
    share = min(state.book.step / max(length(dx, dy), 1.0), 1.0)
    return piece.x + float(i64(dx * share)), piece.y + float(i64(dy * share))


def take_step(state: State, piece: Piece, x: float, y: float) -> Stride:
    end = state.book.table.surface_at(x, y)
    paid = cost(state, piece.surface, end)
    state.steps_left -= paid
    state.stand(piece, end, x, y)
    return Stride(piece.id, piece.spot(), paid)


def move(state: State, action: Move, events: list[Event]) -> None:
    if not is_stepping(state):
        raise refusals.WRONG_PHASE.refusal()
    if not action.steps:
        raise refusals.NO_STEPS.refusal()
    steps_before = state.steps_left
    trail: list[Piece] = []  # each piece as it was before each step, since a refused move must change nothing
    strides: list[Stride] = []
    try:
        for step in action.steps:
            piece = _stepper(state, step, action.steps[0])
            trail.append(piece.copy())
            strides.append(take_step(state, piece, float(step.to[0]), float(step.to[1])))
    except BaseException:
        for was in reversed(trail):
            state.stand(state.pieces[was.id], was.surface, was.x, was.y)
        state.steps_left = steps_before
        raise
    if state.storms_paid:  # he paid to fight from where he stood
        moved = [step.piece for step in action.steps]
        state.storms_paid = tuple([paid for paid in state.storms_paid if paid[0] not in moved])
    if state.effect() == "panic":
        state.steps_left = 0
    events.append(Moved(state.mover().seat, strides))


def _stepper(state: State, step: Step, first: Step) -> Piece:
    """The piece that makes the step, if it may."""
    piece = state.piece(step.piece)
    is_second_victim = state.effect() == "panic" and step.piece != first.piece
    if is_second_victim or not may_move(state, piece):
        raise refusals.NOT_YOUR_PIECE.refusal()
    forbid(why_not_step(state, piece, float(step.to[0]), float(step.to[1]), state.steps_left))
    return piece


def can_storm(state: State, warrior: Piece, target: Piece) -> bool:
    """F11: the target stands where the warrior could climb, and there is no free spot to climb to."""
    start, end = warrior.surface, target.surface
    if start is end or warrior.gap(target) > state.book.step or cost(state, start, end) > state.steps_left:
        return False
    if (warrior.id, target.id) in state.storms_paid:
        return False
    x, y = end.rect.nearest(warrior.x, warrior.y, warrior.radius)
    if not can_climb(state, warrior, start, warrior.x, warrior.y, end, x, y):
        return False
    reach = state.book.step + 3 * warrior.radius
    around = Rect(warrior.x - reach, warrior.y - reach, warrior.x + reach, warrior.y + reach)
    landing = spots.nearest_free(state, warrior, x, y, end, around)
    return landing is None or why_not_step(state, warrior, landing[0], landing[1], state.steps_left) is not None


def storms(state: State) -> list[Storm]:
    if state.phase is not Phase.MANOEUVRE:
        return []
    mover = state.mover()
    return [
        Storm(warrior.id, foe.id)
        for foe in state.pieces
        if not foe.surface.is_ground and foe.side != mover.side and foe.is_fighter()
        for warrior in in_order(state.around(foe))
        if warrior.seat == mover.seat and warrior.is_fighter() and can_storm(state, warrior, foe)
    ]


def storm(state: State, action: Storm, events: list[Event]) -> None:
    if action not in storms(state):
        raise refusals.NO_STORM.refusal()
    state.steps_left -= cost(state, state.pieces[action.warrior].surface, state.pieces[action.target].surface)
    state.storms_paid += ((action.warrior, action.target),)
    events.append(Stormed(state.mover().seat, action.warrior, action.target))
