"""One turn of the battle, an action at a time: cannon, then attacks, and then the marshal's part."""

from typing import final

from mypy_extensions import i64

from soldatiki.bots.wargame.assault import Assault, Assaults
from soldatiki.bots.wargame.gunnery import fire, shoot
from soldatiki.bots.wargame.lore import Lore
from soldatiki.bots.wargame.manoeuvre import enemies_of, gap
from soldatiki.bots.wargame.marshal import Marshal
from soldatiki.bots.wargame.order import Order
from soldatiki.bots.wargame.threats import Threats
from soldatiki.games.wargame import battle, ending
from soldatiki.games.wargame.actions import Battle, EndTurn, FinishOff, Move
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.movement import Routes, why_not_move
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def _nerve(state: State, lore: Lore) -> float:
    """From 0 to 1. It rises while nobody is killed, and while the battle drags on with few losses."""
    limit, doctrine = state.book.quiet_rounds, lore.doctrine
    # Scaled, so that under a short limit it still comes to blows in time.
    quiet = float(limit - ending.quiet_rounds_left(state)) * max(20.0 / float(limit), 1.0)
    losses = sum([float(side.lost) / float(max(side.price, i64(1))) for side in state.sides]) / float(len(state.sides))
    overdue = float(state.round) - doctrine.opening_rounds - doctrine.battle_rounds * losses
    return max(0.0, min(max(quiet - doctrine.patience, overdue / 2.0) * doctrine.impatience, 1.0))


def _battle(state: State, target: Unit, attackers: list[Unit], why: str) -> Order:
    chance = battle.clash_of(state, attackers, target).kill_chance()
    return Order(Battle(target.id, tuple([int(unit.id) for unit in attackers])), why, chance)


@final
class Tactician:
    """It may begin anywhere in a turn, and be given a new copy of the state each time.

    When it `is_hurried`, it only shoots and fights what it must.
    """

    def __init__(self, lore: Lore, state: State, seat: i64) -> None:
        self.lore = lore
        self.seat = seat
        self.round = state.round
        self.nerve = _nerve(state, lore)
        self.threats = Threats(lore, state.board, state.turn_side)
        self.is_hurried = False
        self._has_fired = False
        self._has_attacked = False
        self._assault: Assault | None = None
        self._approached: i64 = 0
        self._marshal: Marshal | None = None

    def next_order(self, state: State) -> Order:
        return self.next_blow(state) or self.next_placing(state)

    def next_blow(self, state: State) -> Order | None:
        """None once the attacks are over."""
        order = None if self._has_fired else self._opening_shot(state)
        while order is None and not self._has_attacked:
            self._has_fired = True
            if self._assault is None:
                self._assault, self._approached = None if self.is_hurried else self._plan(state), 0
            if self._assault is None:
                self._has_attacked = True
            else:
                order = self._bring_up(state, self._assault) or self._strike(state, self._assault)
        return order

    def next_placing(self, state: State) -> Order:
        if self._marshal is None:
            self._marshal = Marshal(state, self.seat, self.threats, self.nerve)
        return self._marshal.next_order(state, self.is_hurried) or self._owed(state) or Order(EndTurn(), "end")

    def _opening_shot(self, state: State) -> Order | None:
        """Cannon fire before friends are in the way, and an engaged archer shoots before he has to fight."""
        for unit in state.board.units:
            if unit.seat == self.seat and unit.kind.shoots:
                order = shoot(self.lore, state, unit) if state.board.is_engaged(unit) else fire(self.lore, state, unit)
                if order is not None:
                    return order
        return None

    def _plan(self, state: State) -> Assault | None:
        board, enemies = state.board, enemies_of(state.board, state.turn_side)
        able = [
            unit
            for unit in board.units
            if unit.side == state.turn_side and unit.effort is not Effort.FOUGHT and unit.is_standing()
            if board.is_engaged(unit) or (unit.seat == self.seat and gap(board, unit, enemies) <= unit.moves_left + 1)
        ]
        if not able:
            return None
        self.threats.survey(board, [unit for unit in able if not board.is_engaged(unit)])
        assaults = Assaults(state, self.seat, self.threats, self.nerve)
        for unit in able:
            assaults.add(unit)
        return assaults.best()

    def _bring_up(self, state: State, assault: Assault) -> Order | None:
        """One whose way a comrade's tail has closed is left out."""
        board = state.board
        while self._approached < len(assault.party):
            cell, unit = assault.party[self._approached].cell, board.by_id[assault.party[self._approached].unit.id]
            self._approached += 1
            if unit is not None and why_not_move(board, unit) is None and Routes(board, unit, cell).cost(cell) > 0:
                why = "close-to-finish" if assault.target.stunned else "charge" if len(assault.party) == 1 else "join"
                return Order(Move(unit.id, board.grid.hexes[cell]), why, assault.chance)
        return None

    def _strike(self, state: State, assault: Assault) -> Order | None:
        self._assault = None
        target, ids = state.board.by_id[assault.target.id], [int(approach.unit.id) for approach in assault.party]
        if target is None:
            return None
        finisher = state.board.by_id[ids[0]]
        if finisher is not None and battle.why_not_finish_off(state, finisher, target) is None:
            return Order(FinishOff(finisher.id, target.id), "finish")
        attackers = [unit for unit in battle.possible_attackers(state, self.seat, target) if unit.id in ids]
        if any(unit.seat == self.seat for unit in attackers):
            return _battle(state, target, attackers, "attack" if assault.gain > 0.0 else "owed")
        return None

    def _owed(self, state: State) -> Order | None:
        for unit in state.board.units:
            if unit.seat == self.seat and battle.owes_a_fight(state, unit):
                for target in state.board.touching(unit):
                    if battle.why_not_attack(state, self.seat, unit, target) is None:
                        return _battle(state, target, battle.possible_attackers(state, self.seat, target), "owed")
        return None
