"""The general: it plays a turn out in several styles, rolls the next turns with dice of its own, and picks the best."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.wargame.lore import Lore
from soldatiki.bots.wargame.manoeuvre import enemies_of, gap
from soldatiki.bots.wargame.rollouts import Rollout
from soldatiki.bots.wargame.tactician import Tactician
from soldatiki.bots.wargame.veteran import lore_for, open_state
from soldatiki.bots.wargame.veteran_muster import muster
from soldatiki.bots.weights import fitted
from soldatiki.core.data import Action
from soldatiki.games.wargame.state import State

# A style multiplies some of the veteran's weights. The first of each list is the veteran's own.
ATTACKS: Final[list[dict[str, float]]] = [
    {},
    {"exposure": 0.5},
    {"exposure": 0.1, "man_spent": 0.5},
    {"exposure": 1.6},
    {"exposure": 3.0},
    {"man_spent": 0.0, "attack_spent": 0.0, "thrift": 0.0},
]
PLACINGS: Final[list[dict[str, float]]] = [
    {},
    {"caution": 0.5},
    {"caution": 0.15, "shooter_caution": 0.5},
    {"caution": 2.0, "shooter_caution": 2.0},
    {"caution": 6.0, "shooter_caution": 3.0},
    {"advance": 0.0, "advance_if_outshot": 0.0, "advance_if_stronger": 0.0, "poise": 0.0},
    {"advance": 2.5},
    {"line": 3.0},
    {"quarry_distance": 0.4},
    {"quarry_distance": 3.0, "straying": 0.0},
    {"support": 3.0},
    {"support": 0.0, "gang": 1.3},
]
# In each heat the styles that are left are rolled out this many times, and the better half goes on.
HEATS: Final = [1, 2, 2, 3]
TURNS_AHEAD: Final = 2
FAR_APART: Final = 16
# With odds like these either way, no style will change the result.
DECIDED: Final = 3.0


@final
class General(Bot):
    def __init__(self) -> None:
        self._attacks: list[Lore] = []
        self._placings: list[Lore] = []
        self._tactician: Tactician | None = None
        self._is_placing = False

    def choose(self, seat: Seat) -> Action:
        if not self._attacks:
            self._attacks = [_styled(seat, style) for style in ATTACKS]
            self._placings = [_styled(seat, style) for style in PLACINGS]
        if seat.round() == 0:
            return muster(seat, self._attacks[0]).action
        state = open_state(seat)
        if self._tactician is None or self._tactician.round != state.round:
            self._is_placing = False
            self._tactician = Tactician(self._search(seat, state, self._attacks), state, seat.number)
        if not self._is_placing:
            order = self._tactician.next_blow(state)
            if order is not None:
                return order.action
            # The attacks' dice are known now, so where to stand is a search of its own.
            self._is_placing = True
            self._tactician = Tactician(self._search(seat, state, self._placings), state, seat.number)
        return self._tactician.next_placing(state).action

    def _search(self, seat: Seat, state: State, styles: list[Lore]) -> Lore:
        """Successive halving. All styles meet the same dice, so that luck favours none."""
        left, totals = list(range(len(styles))), [0.0] * len(styles)
        for rollouts in HEATS if self._has_choice(state, seat.number, styles[0]) else []:
            for _ in range(rollouts if len(left) > 1 else 0):
                key, leads = seat.dice.below(1 << 30), totals.copy()
                for style in left:
                    if seat.is_late():
                        return styles[max(left, key=lambda it: totals[it])]
                    rollout = Rollout(state, styles[0], key)
                    rollout.finish_turn(seat.number, styles[style], self._is_placing)
                    leads[style] += rollout.lead_after(TURNS_AHEAD)
                totals = leads
            left = sorted(left, key=lambda it: -totals[it])[: (len(left) + 1) // 2]
        return styles[left[0]]

    def _has_choice(self, state: State, seat: i64, lore: Lore) -> bool:
        board, enemies = state.board, enemies_of(state.board, state.turn_side)
        ours = sum([lore.worth(unit.kind) for unit in board.units if unit.side == state.turn_side])
        theirs = sum([lore.worth(unit.kind) for unit in enemies]) / float(len(state.sides) - 1)
        if max(ours, theirs) < DECIDED * min(ours, theirs):
            for unit in board.units:
                reach = FAR_APART if self._is_placing else unit.moves_left + 1
                if unit.seat == seat and gap(board, unit, enemies) <= reach:
                    return True
        return False


def _styled(seat: Seat, style: dict[str, float]) -> Lore:
    return lore_for(seat, {name: weight * style.get(name, 1.0) for name, weight in fitted("wargame").items()})
