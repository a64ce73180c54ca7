"""Turning a policy over observations and masks into a bot."""

from typing import SupportsIndex

from soldatiki.bots.bot import Bot, Seat
from soldatiki.core.data import Action
from soldatiki.encoding import encoding_of
from soldatiki.encoding.decision import Decision
from soldatiki.env.arrays import Mask, Vector, mask_of, vector_of
from soldatiki.env.episode import as_choice


class PolicyBot(Bot):
    """Subclass it with a `policy`, and it plays wherever a bot can: in `simulate`, the browser and `make_solo`."""

    _prepared: tuple[Action, ...] = ()

    def policy(self, observation: Vector, mask: Mask) -> SupportsIndex:
        """One choice that the mask allows. The arrays are those that the environments give for this scenario."""
        raise NotImplementedError

    def choose(self, seat: Seat) -> Action:
        match = seat._match  # the encoding reads from it only what the seat's view shows
        decision = Decision(encoding_of(match.setup), match.referee, seat.number, list(self._prepared))
        action = None
        while action is None:
            action = decision.choose(as_choice(self.policy(vector_of(decision), mask_of(decision))))
        self._prepared = (*self._prepared, action) if match.round == 0 else ()
        return action
