"""What the enemy could do to a unit on each hex in its next turn."""

from typing import final

from mypy_extensions import i64, u8

from soldatiki.bots.wargame.lore import Lore
from soldatiki.games.wargame.archery import is_target
from soldatiki.games.wargame.board import Board
from soldatiki.games.wargame.clash import defence_of
from soldatiki.games.wargame.grid import EMPTY
from soldatiki.games.wargame.movement import Routes
from soldatiki.games.wargame.unit import Unit


@final
class Threats:
    """Maps by cell. Those of melee hold attack strength: `stands` the most that can stand there, and `menace` all that
    can strike there, of which `horse` and `raiders` are parts. `tusks` is the best defence of an elephant that can.
    """

    def __init__(self, lore: Lore, board: Board, side: i64) -> None:
        self.lore = lore
        self.side = side
        blank = lore.odds.no_danger
        self.stands = self.menace = self.horse = self.raiders = self.tusks = blank
        self.support, self.arrows, self.balls = blank[:], blank[:], blank[:]
        self.chargers: list[int] = []
        friends = [unit for unit in board.units if unit.side == side and unit.kind.fights]
        for unit in friends:
            if not unit.kind.shoots:
                self._add_support(board, unit)
        for unit in board.units:
            if friends and is_target(friends[0], unit):
                self._add_enemy(board, unit, friends)

    def _add_support(self, board: Board, unit: Unit) -> None:
        grid, support, attack, reach = board.grid, self.support, float(unit.kind.attack), unit.kind.move + 1
        top, bottom = grid.rows_within(unit.head, reach)
        for row in range(top, bottom):
            first, end = grid.span(unit.head, reach, row)
            for cell in range(first, end):
                support[cell] += attack

    def _add_enemy(self, board: Board, enemy: Unit, friends: list[Unit]) -> None:
        kind, grid = enemy.kind, board.grid
        steps = 0 if kind.has_cannon else min(kind.move, self.lore.book.chariot_move) if kind.is_ridden else kind.move
        reach = steps + len(kind.hit) if kind.shoots else kind.move + 1
        exposed, may_matter = 1.0, False
        for friend in friends:
            distance = grid.distance(friend.head, enemy.head)
            exposed += 1.0 if distance <= reach else 0.0
            may_matter = may_matter or distance <= reach + friend.kind.move + 1
        if may_matter and not kind.shoots and kind.attack > 0:
            self.chargers.append(enemy.id)
        elif may_matter and kind.shoots and enemy.reload < 2:
            field, odds = self.arrows if kind.has_bow else self.balls, self.lore.odds
            top, bottom = grid.rows_within(enemy.head, reach)
            for row in range(top, bottom):
                first, end = grid.span(enemy.head, reach, row)
                for cell in range(first, end):
                    hit_on = kind.hit_on(max(grid.distance(cell, enemy.head) - steps, i64(1)))
                    field[cell] += odds.ball_hits[hit_on] / exposed  # it has one shot for all who are in range

    def survey(self, board: Board, loose: list[Unit]) -> None:
        """Trace the enemy's ways. `loose` units have yet to move, and so screen nobody."""
        blank = self.lore.odds.no_danger
        if not self.chargers:
            return
        self.stands, self.menace, self.horse, self.raiders, self.tusks = (
            blank[:],
            blank[:],
            blank[:],
            blank[:],
            blank[:],
        )
        bare = board.copy()
        for unit in loose:
            bare.lift(unit)
        for enemy_id in self.chargers:
            enemy = bare.by_id[enemy_id]
            if enemy is not None:
                enemy.moves_left = 0 if bare.is_hostile(enemy.tail, enemy.side) else enemy.kind.move
                self._trace(Routes(bare, enemy))

    def _trace(self, routes: Routes) -> None:
        kind, offsets, marked = routes.unit.kind, routes.board.grid.offsets, routes.depth
        stands, menace, attack = self.stands, self.menace, float(routes.unit.kind.attack)
        is_plain = not (kind.is_horse or kind.raids_elephants or kind.is_elephant)
        for cell in routes.cells:
            if stands[cell] < attack:
                stands[cell] = attack
            menace[cell] += attack
            if not is_plain:
                self._note_mount(routes.unit, cell)
            if not routes.goes_on_from(cell):
                for offset in offsets:
                    if marked[cell + offset] == 0:
                        marked[cell + offset] = u8(255)
                        menace[cell + offset] += attack
                        if not is_plain:
                            self._note_mount(routes.unit, cell + offset)

    def _note_mount(self, enemy: Unit, cell: i64) -> None:
        kind = enemy.kind
        if kind.is_horse:
            self.horse[cell] += float(kind.attack)
        if kind.raids_elephants:
            self.raiders[cell] += float(kind.attack)
        if kind.is_elephant:
            self.tusks[cell] = float(kind.defence)

    def loss(self, board: Board, unit: Unit, cell: i64, beaten: float = 0.0) -> float:
        """The worth that the unit may expect to lose there, if enemies with `beaten` attack are dealt with first."""
        kind, doctrine, odds = unit.kind, self.lore.doctrine, self.lore.odds
        risk = doctrine.arrows * self.arrows[cell] * odds.arrow(6, kind.save) + doctrine.balls * self.balls[cell]
        menace = (self.raiders[cell] if kind.is_elephant else self.menace[cell]) - beaten
        if menace > 0.0:
            first = room = 0.0
            for offset in board.grid.offsets:
                attack = self.stands[cell + offset]
                if attack > 0.0:
                    there = i64(board.occupant[cell + offset])
                    if there == EMPTY or there == unit.id or board.unit(there).side != self.side:
                        room += attack
                        first = max(first, attack)
            if room > 0.0:
                first = min(first, menace)
                attack = first + doctrine.gang * (min(room, menace) - first)
                defence = defence_of(kind, 2.0 * self.horse[cell] > menace)
                outweighs = menace / (menace + doctrine.support * self.support[cell])
                risk += odds.fall_between(attack - float(defence)) * outweighs
                if self.tusks[cell] > 0.0 and not kind.raids_elephants:
                    risk += doctrine.helplessness
        return self.lore.worth(kind) * risk * (1.0 + doctrine.bulk if kind.hexes == 2 else 1.0)
