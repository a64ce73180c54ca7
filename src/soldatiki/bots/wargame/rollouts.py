"""Playing a few turns ahead, as veterans would, to see who gains."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.wargame.lore import Lore
from soldatiki.bots.wargame.tactician import Tactician
from soldatiki.core.data import Event
from soldatiki.core.dice import SeededDice
from soldatiki.games.wargame import play
from soldatiki.games.wargame.actions import Fire
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.events import Clashed, Fired, Shot
from soldatiki.games.wargame.state import State

# The last turn's gains would be partly paid for in the next, which is not played.
LAST_TURN_SHARE: Final = 0.6
STUN_SHARE: Final = 0.5


@final
class Rollout:
    """`luck` is what the dice gave the side beyond the odds. Taking it off leaves a far steadier measure."""

    def __init__(self, state: State, lore: Lore, key: i64) -> None:
        self.state = state.copy()
        self.side = state.turn_side
        self.lore = lore
        self.dice = SeededDice(key)
        self.luck = 0.0

    def finish_turn(self, seat: i64, lore: Lore, is_placing: bool = False) -> None:
        state = self.state
        tactician, round_ = Tactician(lore, state, seat), state.round
        while state.is_moving(seat) and state.round == round_:
            order = tactician.next_placing(state) if is_placing else tactician.next_order(state)
            events: list[Event] = []
            aimed = self._aimed_at(order.action) if type(order.action) is Fire else 0.0
            play.apply(state, seat, order.action, self.dice, events)
            if order.chance > 0.0:
                self._note_luck(events, aimed)

    def _aimed_at(self, action: Fire) -> float:
        board = self.state.board
        target = board.unit(board.occupant[board.grid.cell(action.at)])
        return self._stake(target.kind.id, target.seat)

    def _stake(self, kind: str, seat: int) -> float:
        worth = self.lore.worth(self.state.book.kinds[kind])
        return -worth if self.state.players[seat].side == self.side else worth

    def _note_luck(self, events: list[Event], aimed: float) -> None:
        odds = self.lore.odds
        for event in events:
            if type(event) is Clashed:
                edge: i64 = event.attack - event.defence
                harm = 1.0 if event.harm is Harm.KILLED else STUN_SHARE if event.harm is Harm.STUNNED else 0.0
                expected = odds.kill(edge) + STUN_SHARE * (odds.fall(edge) - odds.kill(edge))
                self.luck += (harm - expected) * self._stake(event.defender.kind, event.defender.seat)
            elif type(event) is Shot:
                expected = odds.arrow(event.hit_on, event.save_on)
                self.luck += (float(event.result == "killed") - expected) * self._stake(
                    event.target.kind, event.target.seat
                )
            elif type(event) is Fired:
                self.luck += (float(event.scatter_die == 0) - odds.ball_hits[event.hit_on]) * aimed

    def _lead(self) -> float:
        lead = -self.luck
        for unit in self.state.board.units:
            if unit.kind.fights:
                lead += self.lore.worth(unit.kind) * (1.0 if unit.side == self.side else -1.0)
        return lead

    def _play_side(self) -> None:
        state, side = self.state, self.state.turn_side
        while state.outcome is None and state.turn_side == side:
            self.finish_turn(state.waiting[0], self.lore)

    def lead_after(self, turns: int) -> float:
        """In worth, after any allies have finished this turn and so many more have been played."""
        if self.state.turn_side == self.side:
            self._play_side()
        before = 0.0
        for _ in range(turns):
            before = self._lead()
            self._play_side()
        return before + LAST_TURN_SHARE * (self._lead() - before)
