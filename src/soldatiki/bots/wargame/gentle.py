"""An opponent for children. It marches up boldly, attacks one against one, and often dawdles or picks the wrong man."""

from typing import Final, final

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.wargame.recruit_muster import muster
from soldatiki.bots.wargame.veteran import Veteran, open_state
from soldatiki.bots.weights import fitted
from soldatiki.core.data import Action
from soldatiki.games.wargame import choices
from soldatiki.games.wargame.actions import Battle, Fire, Move, Shoot

CARELESS: Final = {
    "caution": 0.0,
    "shooter_caution": 0.0,
    "exposure": 0.0,
    "escape": 0.0,
    "answer": 0.0,
    "man_spent": 0.0,
    "attack_spent": 0.0,
    "least_gain": 0.0,
    "straying": 0.0,
    "line": 0.0,
    "huddle": 0.0,
    "advance": 0.1,
}
BLUNDERS_IN_SIX: Final = 2


@final
class Gentle(Bot):
    def __init__(self) -> None:
        self._veteran = Veteran({**fitted("wargame"), **CARELESS})

    def choose(self, seat: Seat) -> Action:
        if seat.round() == 0:
            return muster(seat)
        action = self._veteran.choose(seat)
        if isinstance(action, Battle):
            board = open_state(seat).board
            own = [unit for unit in action.attackers if board.unit(unit).seat == seat.number]
            return Battle(action.target, (own[seat.dice.below(len(own))],))
        if isinstance(action, (Move, Shoot, Fire)) and seat.dice.below(6) < BLUNDERS_IN_SIX:
            state = open_state(seat)
            others = choices.Choices(state, state.board.unit(action.unit), 1 if isinstance(action, Move) else 0)
            return others.nth(seat.dice.below(others.count)) if others.count > 0 else action
        return action
