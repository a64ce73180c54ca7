"""The general: a veteran who plans whole manoeuvres, plays the best of them out, and tries each aim before firing."""

from typing import final

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.fantasy import dealings, plans, rollouts
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.ranging import Range
from soldatiki.bots.fantasy.veteran import Veteran
from soldatiki.core.data import Action
from soldatiki.games.fantasy import manoeuvre
from soldatiki.games.fantasy.actions import Finish, Fire, Move
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.state import State

Scene = tuple[int, list[tuple[float, float, bool, int, int]]]


def _scene(state: State) -> Scene:
    """What must stay the same for a plan or an aim to stay good."""
    pieces = [(piece.x, piece.y, piece.on_table, int(piece.side), int(piece.damage)) for piece in state.pieces]
    return int(state.steps_left), pieces


@final
class General(Bot):
    """It counts its work, so one seed gives one game. Once a live game is late it plays as the veteran does."""

    def __init__(self) -> None:
        self.veteran = Veteran()
        self.plan: list[Option] = []
        self.planned_in: Scene = 0, []
        self.aims: dict[int, Option] = {}
        self.aimed_in: Scene = 0, []

    def choose(self, seat: Seat) -> Action:
        self.veteran.last = self._decide(self.veteran.look(seat), seat)
        return self.veteran.last.action

    def why(self) -> tuple[str, float]:
        return self.veteran.why()

    def _decide(self, judge: Judge, seat: Seat) -> Option:
        if judge.state.phase is Phase.MANOEUVRE and judge.state.returning() is None:
            return dealings.business(judge) or self._next_move(judge, seat)
        option = self.veteran.decide(judge, seat)
        if isinstance(option.action, Fire):
            return self._ranged(judge, option.action.gun, seat) or option
        return option

    def _next_move(self, judge: Judge, seat: Seat) -> Option:
        if not self.plan or self.planned_in != _scene(judge.state):
            if seat.is_late():
                return self.veteran.decide(judge, seat)
            found = rollouts.under_fire(judge, plans.search(judge, seat), seat)
            self.plan = [*rollouts.best_plan(judge, found, self.veteran, seat).options, Option(Finish(), "hold")]
        option, after = self.plan.pop(0), judge.state.copy()
        if isinstance(option.action, Move):
            manoeuvre.move(after, option.action, [])
        self.planned_in = _scene(after)
        return option

    def _ranged(self, judge: Judge, gun: int, seat: Seat) -> Option | None:
        scene = _scene(judge.state)
        if scene != self.aimed_in:
            self.aims, self.aimed_in = {}, scene
        if gun not in self.aims:
            shot = Range(judge, judge.state.pieces[gun], seat).best_shot()
            if shot is not None:
                self.aims[gun] = shot
        return self.aims.get(gun)
