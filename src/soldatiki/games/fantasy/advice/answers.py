"""Previews, and the answers to a seat's questions."""

from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event, Question
from soldatiki.core.dice import SeededDice
from soldatiki.games.fantasy import magic, manoeuvre, odds, play, refusals, shooting, spots
from soldatiki.games.fantasy.actions import Deploy, Duel, Fire, Fly, Move, Place, Step
from soldatiki.games.fantasy.advice import aiming, layouts
from soldatiki.games.fantasy.advice.routes import Journey
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.events import Moved, Stride
from soldatiki.games.fantasy.geometry import length
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.questions import AimAt, Allowed, GoTo, Layout, Route, Template
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State


def preview(state: State, seat: i64, action: Action) -> Data:
    # A trial on a copy refuses exactly as the action would. Nothing that it rolls is passed on.
    events: list[Event] = []
    play.apply(state.copy(), seat, action, SeededDice(0), events)
    if isinstance(action, Duel):
        warrior, target = state.pieces[action.warrior], state.pieces[action.target]
        return odds.duel_odds(state.book, warrior.kind, target.kind, 1, state.mover().fury)
    if isinstance(action, Fire) and state.book.scenario.armies[seat].aim_help != "none":
        return aiming.arc(state, state.pieces[action.gun], action)
    if isinstance(action, Move) and isinstance(events[0], Moved):
        return _route(action, events[0].strides)
    return Allowed()


def _route(action: Move | Fly | Place | Deploy | None, strides: list[Stride]) -> Route:
    return Route(action, strides, sum(stride.cost for stride in strides))


def answer(state: State, seat: i64, question: Question) -> Data:
    play.player_to_act(state, seat)
    if isinstance(question, GoTo):
        return go_to(state, seat, state.piece(question.piece), float(question.to[0]), float(question.to[1]))
    if isinstance(question, AimAt):
        if state.book.scenario.armies[seat].aim_help != "target":
            raise refusals.NO_AIM_HELP.refusal()
        gun, target = state.piece(question.gun), state.piece(question.target)
        if not gun.is_gun or not target.on_table or target is gun:
            raise refusals.NO_SUCH_PIECE.refusal()
        shot = aiming.aim_at(state, gun, target)
        return aiming.arc(state, shooting.declared_gun(state, shot), shot)
    if isinstance(question, Template):
        if state.phase is not Phase.DEPLOYMENT:
            raise refusals.WRONG_PHASE.refusal()
        trial = state.copy()
        if not layouts.lay_out(trial, seat, question.name):
            raise refusals.NO_ROOM.refusal()
        return Layout(Deploy(tuple([Step(piece.id, piece.point()) for piece in trial.pieces if piece.seat == seat])))
    raise TypeError(f"{question!r} is not a question of Битвы Fantasy")


def go_to(state: State, seat: i64, piece: Piece, x: float, y: float) -> Route:
    table, returning = state.book.table, state.returning()
    if returning is None and manoeuvre.is_stepping(state):
        if not manoeuvre.may_move(state, piece):
            raise refusals.NOT_YOUR_PIECE.refusal()
        journey = Journey(state)
        journey.go(piece.id, x, y)
        return _route(journey.action(), journey.strides)
    if piece.seat != seat or (piece is not returning and not piece.on_table):
        raise refusals.NOT_YOUR_PIECE.refusal()
    flies = returning is None and state.effect() == "fly"
    if not (flies or piece is returning or state.phase is Phase.DEPLOYMENT):
        raise refusals.WRONG_PHASE.refusal()
    at = _alighting(state, piece, x, y) if flies else spots.landing(state, piece, x, y, table.zones[piece.side])
    if at is None:
        return _route(None, [])
    action = Fly(piece.id, at) if flies else Place(at) if piece is returning else Deploy((Step(piece.id, at),))
    return _route(action, [Stride(piece.id, (at[0], at[1], table.surface_at(at[0], at[1]).height), 0)])


def _alighting(state: State, piece: Piece, x: float, y: float) -> Point:
    """As far toward (x, y) as he can fly. If the free spot there is out of range, he comes down sooner."""
    reach, wanted = magic.flight_range(state), max(length(x - piece.x, y - piece.y), 1.0)
    distance = min(wanted, reach)
    while distance > 0:
        share = distance / wanted
        at = spots.landing(
            state, piece, piece.x + (x - piece.x) * share, piece.y + (y - piece.y) * share, state.book.table.ground.rect
        )
        if at is not None and length(at[0] - piece.x, at[1] - piece.y) <= reach:
            return at
        distance -= spots.SEARCH_MM
    return piece.point()
