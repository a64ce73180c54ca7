"""The veteran: it tries each thing that it might do on a copy of the game, and does what leaves it best off."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.fantasy import cards, dealings, gunnery, marching, posting
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.taste import Taste
from soldatiki.bots.weights import fitted
from soldatiki.core.data import Action
from soldatiki.games.fantasy.actions import Finish
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.referee import FantasyReferee
from soldatiki.games.fantasy.state import State

BREADTH: Final = 2


def open_state(seat: Seat) -> State:
    referee = seat.open_game()
    assert isinstance(referee, FantasyReferee)
    return referee.state


@final
class Veteran(Bot):
    """It keeps no plan, so it can take over at any point of a turn."""

    def __init__(self, weights: dict[str, float] | None = None) -> None:
        self.taste = Taste(fitted("fantasy") if weights is None else weights)
        self.last = Option(Finish(), "")

    def choose(self, seat: Seat) -> Action:
        self.last = self.decide(self.judge(open_state(seat), seat.number), seat)
        return self.last.action

    def why(self) -> tuple[str, float]:
        return self.last.motive, self.last.chance

    def judge(self, state: State, seat: i64) -> Judge:
        return Judge(Survey(state, self.taste.aim_low), seat, self.taste)

    def decide(self, judge: Judge, seat: Seat) -> Option:
        state = judge.state
        if state.phase is Phase.DEPLOYMENT:
            return Option(Finish(), "ready") if self.last.motive == "deploy" else posting.deploy(judge, seat)
        returning = state.returning()
        if returning is not None:
            return posting.place(judge, returning, seat)
        if state.shots_left > 0:
            return gunnery.best_shot(judge)
        if state.phase is Phase.MELEE:
            return marching.best_duel(judge)
        if state.phase is Phase.MANOEUVRE:
            return dealings.business(judge) or marching.best_move(judge, BREADTH, seat)
        return marching.best_move(judge, BREADTH, seat) if state.effect() == "march" else cards.play(judge, seat)
