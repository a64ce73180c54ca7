"""Choosing the next attack: whom, with how many, from where, and who is kept back to finish off."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.wargame.threats import Threats
from soldatiki.games.wargame import archery, battle
from soldatiki.games.wargame.clash import Clash, attack_of, defence_of
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.movement import Routes, why_not_move
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

MOST_ATTACKERS: Final = 5
NO_GAIN: Final = -1e9


@final
class Approach:
    """One unit on one hex beside a target, and what that costs in danger and in other uses of the unit."""

    def __init__(self, unit: Unit, cell: i64, cost: float, can_finish: bool) -> None:
        self.unit = unit
        self.cell = cell
        self.cost = cost
        self.can_finish = can_finish
        self.is_open = True


@final
class Assault:
    """With a stunned target, it is one man's finishing blow."""

    def __init__(self, target: Unit, party: list[Approach], gain: float, chance: float, is_owed: bool) -> None:
        self.target = target
        self.party = party
        self.gain = gain
        self.chance = chance
        self.is_owed = is_owed


@final
class Assaults:
    """Every way to get at every enemy. `nerve` runs from 0 to 1, where danger is ignored."""

    def __init__(self, state: State, seat: i64, threats: Threats, nerve: float) -> None:
        self.state = state
        self.seat = seat
        self.threats = threats
        self.lore = threats.lore
        self.wariness = 1.0 - nerve
        self.archers = [unit for unit in state.board.units if unit.seat == seat and _may_shoot(state, unit)]
        self.approaches: dict[int, list[Approach]] = {}

    def add(self, unit: Unit) -> None:
        state, board, doctrine = self.state, self.state.board, self.lore.doctrine
        spent = self.wariness * (doctrine.man_spent + doctrine.attack_spent * float(unit.kind.attack))
        for target in board.touching(unit):
            if target.stunned and battle.why_not_finish_off(state, unit, target) is None:
                self._note(target, Approach(unit, unit.head, spent, True))
            elif battle.why_not_attack(state, self.seat, unit, target) is None:
                can_finish = unit.moves_left > 0 and self._touches_only(unit.head, target)
                self._note(target, Approach(unit, unit.head, spent, can_finish))
        if unit.seat != self.seat or why_not_move(board, unit) is not None:
            return
        if _may_shoot(state, unit):
            spent += self.wariness * self.lore.worth(unit.kind) / 10.0  # about what the shot that it gives up is worth
        routes, fled = Routes(board, unit), doctrine.escape * self.threats.loss(board, unit, unit.head)
        reserve = state.book.trample_cost if unit.effort is Effort.TRAMPLING else 0
        for target in board.units:
            if archery.is_target(unit, target) and board.distance_to(unit.head, target) <= unit.moves_left + 1:
                for cell in board.free_around(target):
                    steps = routes.cost(cell)
                    can_finish = 0 < steps < unit.moves_left and self._touches_only(cell, target)
                    if can_finish if target.stunned else 0 < steps <= unit.moves_left - reserve:
                        danger = self.threats.loss(board, unit, cell, float(target.kind.attack))
                        cost = spent + self.wariness * (doctrine.exposure * danger - fled) + 0.01 * float(steps)
                        self._note(target, Approach(unit, cell, cost, can_finish))

    def _note(self, target: Unit, approach: Approach) -> None:
        self.approaches.setdefault(target.id, []).append(approach)

    def _touches_only(self, cell: i64, target: Unit) -> bool:
        board = self.state.board
        for offset in board.grid.offsets:
            other = board.at(cell + offset)
            if other is not None and other is not target and other.side != self.state.turn_side and other.is_standing():
                return False
        return True

    def best(self) -> Assault | None:
        """The most gainful for the men that it takes; or when none gains, the best of those that are owed."""
        doctrine = self.lore.doctrine
        best: Assault | None = None
        most = NO_GAIN
        for target_id, approaches in self.approaches.items():
            target = self.state.board.unit(target_id)
            assault = self._finish(target, approaches) if target.stunned else self._attack(target, approaches)
            if assault is not None:
                gain = assault.gain - self.wariness * doctrine.least_gain
                rank = gain / (1.0 + doctrine.thrift * float(len(assault.party) - 1)) if gain > 0.0 else gain
                if (gain > 0.0 or assault.is_owed) and rank > most:
                    best, most = assault, rank
        return best

    def _finish(self, target: Unit, approaches: list[Approach]) -> Assault:
        cheapest = approaches[0]
        for approach in approaches:
            if approach.cost < cheapest.cost:
                cheapest = approach
        return Assault(target, [cheapest], self.lore.bounty(target.kind) - cheapest.cost, 1.0, False)

    def _attack(self, target: Unit, approaches: list[Approach]) -> Assault | None:
        """Adds the most useful man again and again, and keeps the party that gained most."""
        is_owed = False
        for approach in approaches:
            is_owed = is_owed or self._is_owed(approach)
        party: list[Approach] = []
        best: Assault | None = None
        cost = 0.0
        while len(party) < MOST_ATTACKERS:
            joiner = self._most_useful(target, approaches, party, is_owed)
            if joiner is None:
                break
            party.append(joiner)
            cost += joiner.cost
            for approach in approaches:
                if approach.unit is joiner.unit or approach.cell == joiner.cell:
                    approach.is_open = False
            clash = Clash(self.state.book, [approach.unit.kind for approach in party], target.kind)
            gain, chance = (
                self._gain(target, clash, approaches) - cost,
                self.lore.odds.kill(clash.attack - clash.defence),
            )
            if best is None or gain > best.gain:
                best = Assault(target, party.copy(), gain, chance, is_owed)
            if chance > 0.95:
                break
        return best

    def _is_owed(self, approach: Approach) -> bool:
        return approach.unit.seat == self.seat and battle.owes_a_fight(self.state, approach.unit)

    def _most_useful(
        self, target: Unit, approaches: list[Approach], party: list[Approach], is_owed: bool
    ) -> Approach | None:
        odds, bounty = self.lore.odds, self.lore.bounty(target.kind)
        kinds = [approach.unit.kind for approach in party]
        best: Approach | None = None
        most, felled = NO_GAIN, 0.0
        weighed: Kind | None = None
        for approach in approaches:
            may_lead = self._is_owed(approach) if is_owed else approach.unit.seat == self.seat
            if approach.is_open and (len(party) > 0 or may_lead):
                if approach.unit.kind is not weighed:
                    weighed = approach.unit.kind
                    clash = Clash(self.state.book, [*kinds, weighed], target.kind)
                    felled = (odds.kill(clash.attack - clash.defence) + odds.fall(clash.attack - clash.defence)) / 2.0
                if bounty * felled - approach.cost > most:
                    best, most = approach, bounty * felled - approach.cost
        return best

    def _gain(self, target: Unit, clash: Clash, approaches: list[Approach]) -> float:
        odds, doctrine = self.lore.odds, self.lore.doctrine
        killed, fallen = odds.kill(clash.attack - clash.defence), odds.fall(clash.attack - clash.defence)
        gain = self.lore.bounty(target.kind) * (killed + (fallen - killed) * self._stun_worth(target, approaches))
        if self.state.book.answer and fallen < 1.0:
            victim = clash.attackers[clash.answer_falls_on()]
            edge = attack_of(target.kind, victim) - defence_of(victim, target.kind.is_horse)
            # A man stunned in his own turn lies there all through the enemy's.
            gain -= self.wariness * doctrine.answer * (1.0 - fallen) * odds.fall(edge) * self.lore.worth(victim)
        return gain

    def _stun_worth(self, target: Unit, approaches: list[Approach]) -> float:
        for approach in approaches:
            if approach.is_open and approach.can_finish and approach.unit.seat == self.seat:
                return self.lore.doctrine.stun_with_reserve
        for archer in self.archers:
            if archery.hit_on(self.state, archer, target) > 0:
                return self.lore.doctrine.stun_with_archers
        return self.lore.doctrine.stun_alone


def _may_shoot(state: State, unit: Unit) -> bool:
    return unit.kind.has_bow and archery.why_not_draw(state, unit) is None
