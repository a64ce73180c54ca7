"""The legal actions of a seat in battle: for options, for listing and for random play."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.core.dice import Dice
from soldatiki.games.wargame import archery, battle, cannon, chariots
from soldatiki.games.wargame.actions import Battle, Dismount, EndTurn, FinishOff, Fire, Mount, Shoot
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.movement import ALL_STEPS, Routes, has_room_to_step, why_not_act, why_not_move
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.turns import why_not_end_turn
from soldatiki.games.wargame.unit import Unit

ATTACK: Final = 0
FINISH_OFF: Final = 1
SHOOT: Final = 2
FIRE: Final = 3
MOUNT: Final = 4
DISMOUNT: Final = 5


@final
class Choices:
    """Every legal action of one unit, counted first and built only on demand.

    `deeds` holds triples: a verb, its object (a unit's id or a cell), and the number of ways to do it.
    A `summary` is not for building actions from: all its moves count as one, and no route is searched.
    """

    def __init__(self, state: State, unit: Unit, most_steps: i64 = ALL_STEPS, summary: bool = False) -> None:
        self.state = state
        self.unit = unit
        self.deeds = vec[i64]()
        self.routes: Routes | None = None
        self.moves: i64 = 0
        if why_not_move(state.board, unit) is None:
            if not summary:
                self.routes = Routes(state.board, unit, most_steps=most_steps)
                self.moves = self.routes.count()
            elif has_room_to_step(state.board, unit):
                self.moves = 1
        self.count = self.moves
        self._find_deeds()

    def _find_deeds(self) -> None:
        state, unit = self.state, self.unit
        for other in state.board.touching(unit):
            if other.is_standing():
                if battle.why_not_attack(state, unit.seat, unit, other) is None:
                    # The unit may attack with any subset of the others.
                    self._add(ATTACK, other.id, 1 << (len(battle.possible_attackers(state, unit.seat, other)) - 1))
                continue
            if battle.why_not_finish_off(state, unit, other) is None:
                self._add(FINISH_OFF, other.id, 1)
            if chariots.why_not_mount(state, unit, other) is None:
                self._add(MOUNT, other.id, 1)
        if archery.why_not_draw(state, unit) is None:
            for target in archery.targets(state, unit):
                self._add(SHOOT, target.id, 1)
        if cannon.why_not_fire(state, unit) is None:
            for aim in cannon.aims(state, unit):
                self._add(FIRE, aim, 1)
        if chariots.why_not_dismount(state, unit) is None:
            for cell in state.board.free_around(unit):
                self._add(DISMOUNT, cell, 1)

    def _add(self, verb: i64, target: i64, ways: i64) -> None:
        self.deeds = append(append(append(self.deeds, verb), target), ways)
        self.count += ways

    def objects_of(self, verb: i64) -> list[int]:
        return [self.deeds[index + 1] for index in range(0, len(self.deeds), 3) if self.deeds[index] == verb]

    def nth(self, number: i64) -> Action:
        if self.routes is not None and number < self.moves:
            self.state.offered_routes = self.routes
            return self.routes.nth(number)
        number -= self.moves
        index: i64 = 0
        while number >= self.deeds[index + 2]:
            number -= self.deeds[index + 2]
            index += 3
        return self._build(self.deeds[index], self.deeds[index + 1], number)

    def _build(self, verb: i64, target: i64, way: i64) -> Action:
        unit, board = self.unit, self.state.board
        if verb == ATTACK:
            attackers: list[int] = []
            for other in battle.possible_attackers(self.state, unit.seat, board.unit(target)):
                if other is unit or way & 1:
                    attackers.append(other.id)
                if other is not unit:
                    way >>= 1
            return Battle(target, tuple(attackers))
        if verb == FINISH_OFF:
            return FinishOff(unit.id, target)
        if verb == SHOOT:
            return Shoot(unit.id, target)
        if verb == FIRE:
            return Fire(unit.id, board.grid.hexes[target])
        return Mount(unit.id, target) if verb == MOUNT else Dismount(unit.id, board.grid.hexes[target])


def _is_unspent(board: Board, unit: Unit, seat: i64) -> bool:
    """Whether it may still have something to do; a quick sieve before `Choices`."""
    if unit.seat != seat or unit.effort is Effort.FOUGHT or why_not_act(unit) is not None:
        return False
    return unit.moves_left > 0 or (unit.kind.shoots and not unit.has_shot) or board.is_engaged(unit)


def unspent_units(state: State, seat: i64) -> vec[i64]:
    board = state.board
    ids = vec[i64](capacity=len(board.units))
    for unit in board.units:
        if _is_unspent(board, unit, seat):
            ids = append(ids, unit.id)
    return ids


def random_action(state: State, seat: i64, dice: Dice) -> Action:
    board = state.board
    # Drawing until one can act is as even as listing them all, and far quicker until only a few are left.
    for _ in range(len(board.units) // 4):
        unit = board.units[dice.below(len(board.units))]
        if _is_unspent(board, unit, seat):
            choices = Choices(state, unit)
            if choices.count > 0:
                return choices.nth(dice.below(choices.count))
    ids = unspent_units(state, seat)
    left = len(ids)
    while left > 0:
        index = dice.below(left)
        choices = Choices(state, board.unit(ids[index]))
        if choices.count > 0:
            return choices.nth(dice.below(choices.count))
        left -= 1
        ids[index] = ids[left]
    return EndTurn()


def all_choices(state: State, seat: i64, summary: bool = False) -> list[Choices]:
    every = [Choices(state, state.board.unit(unit_id), summary=summary) for unit_id in unspent_units(state, seat)]
    return [choices for choices in every if choices.count > 0]


def legal_actions(state: State, seat: i64) -> list[Action]:
    actions = [choices.nth(number) for choices in all_choices(state, seat) for number in range(choices.count)]
    if why_not_end_turn(state, seat) is None:
        actions.append(EndTurn())
    return list(dict.fromkeys(actions))  # a joint battle is a choice of each of its attackers
