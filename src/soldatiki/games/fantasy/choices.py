"""A seat's legal actions. Steps, aims and spots are continuous, so those are sampled."""

from typing import Final

from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.core.dice import Dice
from soldatiki.games.fantasy import magic, manoeuvre, melee, prisoners, shooting, spots, turns
from soldatiki.games.fantasy.actions import Deploy, Finish, Fire, Fly, Move, Place, Step
from soldatiki.games.fantasy.advice.aiming import aim_at
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.geometry import Rect, direction, length
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State

TRIES: Final = 12
BEARINGS: Final = 3600


def _discrete(state: State, seat: i64) -> list[Action]:
    actions: list[Action] = []
    if state.phase is Phase.MELEE:
        actions += melee.duels(state)
    elif state.phase is Phase.MANOEUVRE:
        actions += manoeuvre.storms(state)
        actions += prisoners.posts(state)
        actions += prisoners.offers(state)
        actions += prisoners.answers(state, seat)
    elif state.card is not None:
        actions += magic.choices(state)
    return actions


def _walk(state: State, piece: Piece, bearing: float, steps: i64) -> Move | None:
    """Straight on, up or down whatever is in the way, for as many of the steps as can be made."""
    walker, left = piece.copy(), state.steps_left
    east, south = direction(bearing)
    made: list[Step] = []
    for _ in range(steps):
        x, y = manoeuvre.toward(state, walker, walker.x + east * state.book.step, walker.y + south * state.book.step)
        if manoeuvre.why_not_step(state, walker, x, y, left) is not None:
            break
        surface = state.book.table.surface_at(x, y)
        left -= manoeuvre.cost(state, walker.surface, surface)
        walker.stand(surface, x, y)
        made.append(Step(piece.id, walker.point()))
    return Move(tuple(made)) if made else None


def _random_spot(state: State, piece: Piece, area: Rect, dice: Dice) -> Point | None:
    for _ in range(TRIES):
        at: Point = (
            i64(area.x0) + dice.below(i64(area.x1 - area.x0)),
            i64(area.y0) + dice.below(i64(area.y1 - area.y0)),
        )
        if spots.has_room(state, piece, at, area):
            return at
    return None


def _random_flight(state: State, seat: i64, dice: Dice) -> Fly:
    warriors, reach = state.warriors(seat, Status.FIELD), magic.flight_range(state)
    man = warriors[dice.below(len(warriors))]
    at = _random_spot(state, man, Rect(man.x - reach, man.y - reach, man.x + reach, man.y + reach), dice)
    return Fly(man.id, at if at is not None and length(at[0] - man.x, at[1] - man.y) <= reach else man.point())


def _random_deployment(state: State, seat: i64, dice: Dice) -> Action:
    """Pieces can be moved for ever, so finishing counts as one more piece."""
    pieces = [piece for piece in state.pieces if piece.seat == seat]
    number = dice.below(len(pieces) + 1)
    zone = state.book.table.zones[state.players[seat].side]
    at = _random_spot(state, pieces[number], zone, dice) if number < len(pieces) else None
    return Finish() if at is None else Deploy((Step(pieces[number].id, at),))


def random_action(state: State, seat: i64, dice: Dice) -> Action:
    if state.phase is Phase.DEPLOYMENT:
        return _random_deployment(state, seat, dice)
    returning = state.returning()
    if returning is not None:
        return Place(_random_spot(state, returning, state.book.table.zones[returning.side], dice))
    if state.shots_left > 0:
        guns = shooting.ready_guns(state)
        gun = guns[dice.below(len(guns))]
        weapon = gun.weapon()
        setting = min(weapon.least + (weapon.most - weapon.least) * float(dice.below(1001)) / 1000, weapon.most)
        return Fire(gun.id, float(dice.below(BEARINGS)) / 10, setting)
    if state.effect() == "fly":
        return _random_flight(state, seat, dice)
    pieces, others = manoeuvre.movable(state), _discrete(state, seat)
    while pieces or others:
        number = dice.below(len(pieces) + len(others))
        if number >= len(pieces):
            return others[number - len(pieces)]
        for _ in range(TRIES):
            move = _walk(state, pieces[number], float(dice.below(BEARINGS)) / 10, 1 + dice.below(state.steps_left))
            if move is not None:
                return move
        pieces.pop(number)
    return Finish()


def legal_actions(state: State, seat: i64) -> list[Action]:
    if state.phase is Phase.DEPLOYMENT:
        return [Finish(), *[Deploy((Step(piece.id, piece.point()),)) for piece in state.pieces if piece.seat == seat]]
    if state.returning() is not None:
        return [Place()]
    actions = _discrete(state, seat)
    if state.shots_left > 0:
        foes = state.foes(state.players[seat].side)
        actions += [aim_at(state, gun, foe) for gun in shooting.ready_guns(state) for foe in foes]
    if state.effect() == "fly":
        actions += [Fly(man.id, man.point()) for man in state.warriors(seat, Status.FIELD)]
    for piece in manoeuvre.movable(state):
        moves = [_walk(state, piece, 30.0 * hour, 1) for hour in range(12)]
        actions += [move for move in moves if move is not None]
    if turns.why_not_finish(state) is None:
        actions.append(Finish())
    return actions
