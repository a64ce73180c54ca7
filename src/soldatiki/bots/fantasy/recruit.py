"""The recruit: the fixed baseline that stronger bots are measured against. Do not tune it."""

from typing import Final, final

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.fantasy import recruit_cards
from soldatiki.bots.fantasy.recruit_gunnery import best_shot
from soldatiki.bots.fantasy.recruit_marching import crew_guns, haul, march
from soldatiki.core.data import Action
from soldatiki.games.fantasy import manoeuvre, melee, prisoners
from soldatiki.games.fantasy.actions import Answer, Finish, Place
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.piece import NOBODY
from soldatiki.games.fantasy.referee import FantasyReferee
from soldatiki.games.fantasy.state import State

SHELLS_TO_SPARE: Final = 6


@final
class Recruit(Bot):
    """Crews its guns and marches the rest. The two switches make the other styles that F27 is measured with."""

    def __init__(self, marches: bool = True, hauls: bool = False) -> None:
        self.marches = marches
        self.hauls = hauls

    def choose(self, seat: Seat) -> Action:
        referee = seat.open_game()
        assert isinstance(referee, FantasyReferee)
        state = referee.state
        if state.phase is Phase.DEPLOYMENT:
            return Finish()  # the ready layout
        if state.returning() is not None:
            return Place()
        if state.shots_left > 0:
            return best_shot(state)
        if state.phase is Phase.MELEE:
            return melee.duels(state)[0]
        if state.phase is Phase.MANOEUVRE:
            return _answer(state) or _post(state) or self._step(state) or Finish()
        return (self._step(state) if state.effect() == "march" else recruit_cards.play(state)) or Finish()

    def _step(self, state: State) -> Action | None:
        if state.steps_left == 0:
            return None
        storms = manoeuvre.storms(state) if self.marches else []
        if storms and not state.storms_paid:
            return storms[0]
        return crew_guns(state) or (haul(state) if self.hauls else None) or (march(state) if self.marches else None)


def _answer(state: State) -> Action | None:
    """It pays shells that it can spare for a man, frees men for a gun or when short of shells, and keeps its guns."""
    seat = state.mover().seat
    for answer in prisoners.answers(state, seat):
        offer = answer.offer
        is_rich = sum(gun.shells for gun in state.guns(seat)) >= SHELLS_TO_SPARE
        is_good = (offer.gun is None and is_rich) if offer.payer == seat else (offer.gun is not None or not is_rich)
        return Answer(offer, is_good)
    return None


def _post(state: State) -> Action | None:
    served = [piece.serves for piece in state.pieces if piece.serves != NOBODY]
    for post in prisoners.posts(state):
        if post.gun not in served:
            return post
    return None
