"""An opponent for children. It errs in what it chooses and where it aims; its dice are as fair as anyone's."""

from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.core.data import Action
from soldatiki.core.dice import Dice
from soldatiki.games.fantasy import shooting
from soldatiki.games.fantasy.actions import Choose, Fire, Move
from soldatiki.games.fantasy.advice.aiming import aim_at
from soldatiki.games.fantasy.geometry import rounded
from soldatiki.games.fantasy.referee import FantasyReferee
from soldatiki.games.fantasy.state import State

WANDERS_ONE_IN: Final = 4
MISJUDGES_ONE_IN: Final = 2
MOST_WOBBLE: Final = 2.5  # deviations of the gun's own scatter, so that a miss still looks like a try


@final
class Gentle(Bot):
    """A recruit who often picks the wrong target or card, never aims quite true, and sometimes wanders off."""

    def __init__(self) -> None:
        self.recruit = Recruit()

    def choose(self, seat: Seat) -> Action:
        action = self.recruit.choose(seat)
        if isinstance(action, Fire):
            referee = seat.open_game()
            assert isinstance(referee, FantasyReferee)
            return _shaky(referee.state, action, seat.dice)
        if isinstance(action, Choose) and seat.dice.below(MISJUDGES_ONE_IN) == 0:
            return seat.random_action()
        if isinstance(action, Move) and seat.dice.below(WANDERS_ONE_IN) == 0:
            stray = seat.random_action()
            return stray if isinstance(stray, Move) else action
        return action


def _shaky(state: State, shot: Fire, dice: Dice) -> Fire:
    if dice.below(MISJUDGES_ONE_IN) == 0:
        guns, foes = shooting.ready_guns(state), state.foes(state.mover().side)
        shot = aim_at(state, guns[dice.below(i64(len(guns)))], foes[dice.below(i64(len(foes)))])
    wobble = MOST_WOBBLE * state.pieces[shot.gun].weapon().bearing_scatter * float(dice.below(201) - 100) / 100
    return Fire(shot.gun, rounded(shot.bearing + wobble, 1e3), shot.setting)
