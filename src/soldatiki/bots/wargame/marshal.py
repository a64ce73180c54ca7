"""The second half of a turn: each unit that has not attacked takes its place, and the archers shoot."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.wargame.gunnery import best_arrow, shoot
from soldatiki.bots.wargame.manoeuvre import Manoeuvre, enemies_of, gap
from soldatiki.bots.wargame.order import Order
from soldatiki.bots.wargame.threats import Threats
from soldatiki.games.wargame import archery, chariots
from soldatiki.games.wargame.actions import Mount, Move
from soldatiki.games.wargame.advice.formations import nearest_stop
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.movement import Routes, why_not_move
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import NO_UNIT, Unit

# Units that have taken their places screen those behind, so the enemy's ways are traced again after this many.
PLACED_BETWEEN_SURVEYS: Final = 10
TURNS_TO_A_CHARIOT: Final = 3


def _may_ride(unit: Unit) -> bool:
    return unit.kind.can_ride and not unit.kind.shoots and unit.moves_left > 0


@final
class Marshal:
    def __init__(self, state: State, seat: i64, threats: Threats, nerve: float) -> None:
        self.seat = seat
        self.threats = threats
        self.manoeuvre = Manoeuvre(state, threats, nerve)
        board, enemies = state.board, enemies_of(state.board, state.turn_side)
        # The foremost go first, which clears the way; shooters last, when their screen is in place. One who has
        # already moved, by its player's own hand, is left where he put it.
        order = [
            (unit.kind.shoots, int(gap(board, unit, enemies)), int(unit.id))
            for unit in board.units
            if unit.seat == seat and unit.is_standing()
            if unit.kind.shoots or unit.effort is Effort.TRAMPLING or unit.moves_left == unit.kind.move
        ]
        self._to_place = [entry[2] for entry in sorted(order, reverse=True)]
        self._until_survey: i64 = 0
        self._is_screen_surveyed = False
        self._aiming: i64 = NO_UNIT

    def next_order(self, state: State, is_hurried: bool) -> Order | None:
        while self._to_place:
            unit = state.board.by_id[self._to_place[-1]]
            order = None if unit is None else self._order_for(state, unit, is_hurried)
            if order is None or order.is_last:
                self._to_place.pop()
            if order is not None:
                return order
        return None

    def _order_for(self, state: State, unit: Unit, is_hurried: bool) -> Order | None:
        board, lore = state.board, self.threats.lore
        may_shoot = unit.kind.has_bow and archery.why_not_draw(state, unit) is None
        if is_hurried or why_not_move(board, unit) is not None or (may_shoot and self._aiming == unit.id):
            return shoot(lore, state, unit) if may_shoot else None
        if _may_ride(unit) and (ride := self._ride(state, unit)):
            return ride
        self._survey_if_due(state, unit)
        cell, is_retreat = self.manoeuvre.stand(state, unit, may_shoot)
        if cell == unit.head:
            return shoot(lore, state, unit) if may_shoot else None
        move = Move(unit.id, board.grid.hexes[cell])
        if may_shoot and (chance := best_arrow(lore, state, unit, cell, enemies_of(board, unit.side))[1]) > 0.0:
            self._aiming = unit.id
            return Order(move, "take-aim", chance)
        return Order(move, "withdraw" if is_retreat else "follow" if unit.kind.shoots else "advance", is_last=True)

    def _survey_if_due(self, state: State, unit: Unit) -> None:
        if self._until_survey == 0 or (unit.kind.shoots and not self._is_screen_surveyed):
            board = state.board
            loose = [board.by_id[unit_id] for unit_id in self._to_place]
            self.threats.survey(board, [it for it in loose if it is not None and why_not_move(board, it) is None])
            self._until_survey, self._is_screen_surveyed = PLACED_BETWEEN_SURVEYS, unit.kind.shoots
        self._until_survey -= 1

    def _ride(self, state: State, rider: Unit) -> Order | None:
        """The rider who is nearest to an empty chariot makes for it, unless the enemy is upon it."""
        board = state.board
        for chariot in board.units:
            if chariot.kind.fights or self.threats.menace[chariot.head] > 0.0:
                continue
            if chariots.why_not_mount(state, rider, chariot) is None:
                return Order(Mount(rider.id, chariot.id), "mount", is_last=True)
            rivals = [unit for unit in board.units if unit.seat == self.seat and _may_ride(unit)]
            distance = board.distance_to(chariot.head, rider)
            if distance <= TURNS_TO_A_CHARIOT * rider.kind.move and distance == gap(board, chariot, rivals):
                cell = nearest_stop(Routes(board, rider), chariot.head, False)
                if cell != rider.head:
                    return Order(Move(rider.id, board.grid.hexes[cell]), "to-chariot")
        return None
