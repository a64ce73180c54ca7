"""The recruit: the fixed baseline that stronger bots are measured against. Do not tune it."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.wargame.recruit_muster import muster
from soldatiki.core.data import Action
from soldatiki.games.wargame import archery, battle, cannon, odds
from soldatiki.games.wargame.actions import Battle, EndTurn, FinishOff, Fire, Move, Shoot
from soldatiki.games.wargame.advice.formations import contact_stop, nearest_stop
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.grid import NOWHERE
from soldatiki.games.wargame.movement import Routes, why_not_move
from soldatiki.games.wargame.referee import WarReferee
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

FAR: Final = 10_000


@final
class Recruit(Bot):
    """Shoots, finishes off the stunned, pools attackers on one enemy at a time, then advances the rest."""

    def __init__(self) -> None:
        self.round: i64 = 0
        self.to_advance: list[int] = []

    def choose(self, seat: Seat) -> Action:
        if seat.round() == 0:
            return muster(seat)
        referee = seat.open_game()
        assert isinstance(referee, WarReferee)
        state = referee.state
        own = [unit for unit in state.board.units if unit.seat == seat.number and unit.is_standing()]
        if state.round != self.round:
            self.round = state.round
            # Popped from the end, so those nearest the enemy go first and clear the way.
            by_gap = sorted([(int(_gap(state.board, unit)), int(unit.id)) for unit in own], reverse=True)
            self.to_advance = [unit_id for _, unit_id in by_gap]
        return _shot(state, own) or _finish(state, own) or _press(state, own) or self._advance(state) or EndTurn()

    def _advance(self, state: State) -> Action | None:
        board = state.board
        while self.to_advance:
            unit = board.by_id[self.to_advance.pop()]
            if unit is None or why_not_move(board, unit) is not None:
                continue
            enemy = _nearest_enemy(board, unit)
            if enemy is None or (_is_shooter(unit) and board.distance(unit, enemy) <= len(unit.kind.hit)):
                continue
            routes = Routes(board, unit)
            stop = NOWHERE if _is_shooter(unit) else contact_stop(routes, enemy)
            if stop == NOWHERE:
                stop = nearest_stop(routes, enemy.head, not _is_shooter(unit))
            if stop != unit.head:
                return Move(unit.id, board.grid.hexes[stop])
        return None


def _is_shooter(unit: Unit) -> bool:
    return unit.kind.has_bow or unit.kind.has_cannon


def _least_distance(board: Board, unit: Unit, other: Unit) -> i64:
    """A quick lower bound: each tail can bring them one hex nearer than their heads are."""
    return board.grid.distance(unit.head, other.head) - 2


def _nearest_enemy(board: Board, unit: Unit) -> Unit | None:
    nearest: Unit | None = None
    least: i64 = FAR
    for other in board.units:
        if archery.is_target(unit, other) and _least_distance(board, unit, other) < least:
            distance = board.distance(unit, other)
            if distance < least:
                nearest, least = other, distance
    return nearest


def _gap(board: Board, unit: Unit) -> i64:
    enemy = _nearest_enemy(board, unit)
    return FAR if enemy is None else board.distance(unit, enemy)


def _shot(state: State, own: list[Unit]) -> Action | None:
    """The first shooter with a target takes the best chance times price."""
    for unit in own:
        best: Action | None = None
        most = 0.0
        if archery.why_not_draw(state, unit) is None:
            for target in archery.targets(state, unit):
                chance = odds.quick_arrow_chance(archery.hit_on(state, unit, target), archery.save_of(target))
                if chance * float(target.kind.price) > most:
                    best, most = Shoot(unit.id, target.id), chance * float(target.kind.price)
        elif cannon.why_not_fire(state, unit) is None:
            for aim in cannon.aims(state, unit):
                price = state.board.unit(state.board.occupant[aim]).kind.price
                worth = float(cannon.hit_on(state, unit, aim) * price)
                if worth > most:
                    best, most = Fire(unit.id, state.board.grid.hexes[aim]), worth
        if best is not None:
            return best
    return None


def _finish(state: State, own: list[Unit]) -> Action | None:
    board = state.board
    for target in board.units:
        if target.stunned and target.side != state.turn_side:
            near = [unit for unit in own if _least_distance(board, unit, target) <= unit.moves_left]
            for unit in near:
                if battle.why_not_finish_off(state, unit, target) is None:
                    return FinishOff(unit.id, target.id)
            for unit in near:
                if board.distance(unit, target) <= unit.moves_left and why_not_move(board, unit) is None:
                    routes = Routes(board, unit)
                    for cell in routes.cells[1:]:
                        # It must arrive unengaged and with a move to spare: just where a route could go on.
                        if board.distance_to(cell, target) == 1 and routes.goes_on_from(cell):
                            return Move(unit.id, board.grid.hexes[cell])
    return None


def _press(state: State, own: list[Unit]) -> Action | None:
    """Bring everyone in reach up to an enemy that is already engaged, then fight it."""
    board = state.board
    for unit in own:
        if unit.effort is not Effort.FOUGHT and board.is_engaged(unit):
            for target in board.touching(unit):
                if battle.why_not_attack(state, unit.seat, unit, target) is None:
                    return _reinforce(board, own, target) or Battle(
                        target.id, tuple([other.id for other in battle.possible_attackers(state, unit.seat, target)])
                    )
    return None


def _reinforce(board: Board, own: list[Unit], target: Unit) -> Action | None:
    for unit in own:
        may_reach = board.distance(unit, target) <= unit.moves_left + 1
        if may_reach and not _is_shooter(unit) and why_not_move(board, unit) is None:
            stop = contact_stop(Routes(board, unit), target)
            if stop != NOWHERE:
                return Move(unit.id, board.grid.hexes[stop])
    return None
