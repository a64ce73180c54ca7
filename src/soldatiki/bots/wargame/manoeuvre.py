"""Where a unit that does not attack should stand."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from soldatiki.bots.wargame.gunnery import best_arrow
from soldatiki.bots.wargame.lore import weapon_worth
from soldatiki.bots.wargame.threats import Threats
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.movement import Routes
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

FAR: Final = 10_000
WORST: Final = -1e9
# Those that the main body cannot wait for: beyond this many hexes from the enemy, everyone just marches.
OUT_OF_TOUCH: Final = 24.0


def enemies_of(board: Board, side: i64) -> list[Unit]:
    return [unit for unit in board.units if unit.side != side and unit.kind.fights]


def gap(board: Board, unit: Unit, enemies: list[Unit]) -> i64:
    least: i64 = FAR
    for enemy in enemies:
        least = min(least, board.distance_to(unit.head, enemy))
    return least


@final
class Manoeuvre:
    """`urge` is the gain from a hex of advance, and `front` how far from the enemy the main body can get this turn."""

    def __init__(self, state: State, threats: Threats, nerve: float) -> None:
        self.threats = threats
        self.lore = lore = threats.lore
        self.wariness = 1.0 - nerve
        board, doctrine, enemies = state.board, lore.doctrine, enemies_of(state.board, threats.side)
        total = lead = outshot = foot = distances = 0.0
        for unit in board.units:
            if unit.kind.fights:
                worth, sign = lore.worth(unit.kind), 1.0 if unit.side == threats.side else -1.0
                total += worth
                lead += sign * worth
                outshot -= sign * weapon_worth(unit.kind, doctrine)
                if sign > 0.0 and not unit.kind.shoots:
                    foot += worth
                    distances += worth * min(float(gap(board, unit, enemies) - unit.moves_left), OUT_OF_TOUCH)
        urge = doctrine.advance + (doctrine.advance_if_outshot * outshot + doctrine.advance_if_stronger * lead) / total
        self.urge = max(urge, doctrine.advance / 4.0, 0.002) + 0.05 * nerve
        self.is_ahead = lead > 0.0
        self.front = distances / foot - doctrine.slack if foot > 0.0 else 0.0

    def _chance_against(self, kind: Kind, enemy: Kind) -> float:
        """Of felling it with one comrade alongside; for a shooter, only whether it can be harmed at all."""
        if kind.shoots:
            return 1.0 if kind.has_cannon or self.lore.odds.arrow(1, enemy.save) > 0.0 else 0.0
        return self.lore.odds.fall_to(kind, enemy, 0 if enemy.is_elephant and not kind.raids_elephants else 1)

    def quarry(self, board: Board, unit: Unit, enemies: list[Unit]) -> Unit:
        """The enemy that the unit is best at beating, for the way that it has to go."""
        lore, kind = self.lore, unit.kind
        worth, pace = lore.worth(kind), float(max(kind.move, i64(1)))
        best, most = enemies[0], WORST
        for enemy in enemies:
            appeal = self._chance_against(kind, enemy.kind)
            if appeal == 0.0:
                appeal = -float(FAR)
            elif not kind.shoots:
                appeal *= 2.0 * lore.bounty(enemy.kind) / (worth + lore.worth(enemy.kind))
                appeal -= lore.doctrine.quarry_risk * lore.odds.fall_to(enemy.kind, kind)
            appeal -= lore.doctrine.quarry_distance * float(board.distance_to(unit.head, enemy)) / pace
            if appeal > most:
                best, most = enemy, appeal
        return best

    def _scores(self, routes: Routes, quarry: Unit, nearest: i64) -> vec[float]:
        """For each of the routes' cells."""
        board, unit, doctrine = routes.board, routes.unit, self.lore.doctrine
        kind, worth = unit.kind, self.lore.worth(unit.kind)
        caution = self.wariness * (doctrine.shooter_caution if kind.shoots else doctrine.caution)
        # Impatience is no reason to walk up to an elephant with a sword, while there is a lead to keep (W36).
        is_helpless = self.is_ahead and quarry.kind.is_elephant and self._chance_against(kind, quarry.kind) == 0.0
        standoff = doctrine.standoff * float(len(kind.hit)) * (0.5 + 0.5 * self.wariness)
        # The quarry may lie beyond the enemy's front, and it is that front which the main body keeps its distance from.
        front = self.front + float(board.distance_to(unit.head, quarry) - nearest)
        scores = vec[float](capacity=len(routes.cells))
        board.lift(unit)
        for cell in routes.cells:
            if cell != unit.head and board.is_hostile(cell, unit.side):
                scores = append(scores, WORST)
                continue
            distance = float(board.distance_to(cell, quarry))
            friends = board.friends_around(cell, unit.side)
            share = doctrine.line * float(min(friends, i64(2))) + doctrine.huddle * float(max(friends - 2, i64(0)))
            share = self.wariness * (share - doctrine.straying * max(front - distance, 0.0))
            if is_helpless:
                share = -0.1 * abs(distance - float(2 * quarry.kind.move + 3))
            elif kind.shoots:
                share -= doctrine.shooter_advance * abs(distance - standoff)
            else:
                share += (doctrine.poise if distance <= float(kind.move + 1) else 0.0) - self.urge * distance
            if self.threats.tusks[cell] > 0.0 and not kind.raids_elephants:
                share -= doctrine.helplessness * (1.0 if self.is_ahead else self.wariness)
            share -= 1e-6 * float(board.grid.straight_distance_squared(cell, quarry.head))
            scores = append(scores, worth * share - caution * self.threats.loss(board, unit, cell))
        board.put(unit)
        return scores

    def stand(self, state: State, unit: Unit, may_shoot: bool) -> tuple[i64, bool]:
        """The best hex, and whether it is further from the quarry. One who may shoot is sent where to shoot from."""
        board, enemies = state.board, enemies_of(state.board, unit.side)
        routes, quarry = Routes(board, unit), self.quarry(board, unit, enemies)
        scores = self._scores(routes, quarry, gap(board, unit, enemies))
        if may_shoot:
            self._add_shots(state, routes, scores, enemies)
        best: i64 = 0
        for index in range(1, len(scores)):
            if scores[index] > scores[best] + 1e-4:
                best = index
        cell = routes.cells[best]
        return cell, board.distance_to(cell, quarry) > board.distance_to(unit.head, quarry)

    def _add_shots(self, state: State, routes: Routes, scores: vec[float], enemies: list[Unit]) -> None:
        """An archer may step out, shoot, and go back with the moves that he has left."""
        unit, lore = routes.unit, self.lore
        steps = min(unit.moves_left, state.book.chariot_move - unit.driven) if unit.kind.is_ridden else unit.moves_left
        reach = steps + len(unit.kind.hit)
        targets = [enemy for enemy in enemies if state.board.distance_to(unit.head, enemy) <= reach]
        if not targets:
            return
        best_within = vec[float]([WORST] * (unit.moves_left + 1))
        for index in range(len(scores)):
            for cost in range(routes.cost(routes.cells[index]), len(best_within)):
                best_within[cost] = max(best_within[cost], scores[index])
        for index in range(len(scores)):
            cell = routes.cells[index]
            cost = routes.cost(cell)
            if cost <= steps and scores[index] > WORST:
                shot = best_arrow(lore, state, unit, cell, targets)[0]
                if shot > 0.0:
                    after = max(scores[index], best_within[steps - 2 * cost] if 2 * cost <= steps else WORST)
                    scores[index] = after + lore.doctrine.shot * shot
