"""The general: a veteran who plans whole manoeuvres, plays the best of them out, and tries each aim before firing."""

from typing import final

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.fantasy import dealings, plans, rollouts
from soldatiki.bots.fantasy.judge import Judge, Option, best_of
from soldatiki.bots.fantasy.ranging import NO_SHOT, Range
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.veteran import Veteran, open_state
from soldatiki.core.data import Action
from soldatiki.games.fantasy import manoeuvre, shooting
from soldatiki.games.fantasy.actions import Finish, Move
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
        self.aimed_in: tuple[int, Scene] | None = None

    def choose(self, seat: Seat) -> Action:
        state, taste = open_state(seat), self.veteran.taste
        survey = Survey(state, taste.aim_low, state.players[seat.number].side)
        self.veteran.last = self._decide(Judge(survey, seat.number, taste), seat)
        return self.veteran.last.action

    def why(self) -> tuple[str, float]:
        return self.veteran.why()

    def _decide(self, judge: Judge, seat: Seat) -> Option:
        if judge.state.phase is Phase.MANOEUVRE and judge.state.returning() is None:
            return dealings.business(judge) or self._next_move(judge, seat)
        if judge.state.shots_left > 0 and judge.state.returning() is None:
            return self._next_shot(judge, seat)
        return self.veteran.decide(judge, seat)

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

    def _next_shot(self, judge: Judge, seat: Seat) -> Option:
        scene = int(judge.state.round), _scene(judge.state)
        if scene != self.aimed_in:
            self.aims, self.aimed_in = {}, scene
        guns = shooting.ready_guns(judge.state)
        for gun in guns:
            if gun.id not in self.aims and not seat.is_late():
                self.aims[gun.id] = Range(judge, gun, seat).best_shot()
        shot = NO_SHOT if seat.is_late() else best_of([self.aims[gun.id] for gun in guns], NO_SHOT)
        return self.veteran.decide(judge, seat) if shot is NO_SHOT else shot
