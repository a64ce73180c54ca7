"""A match played choice by choice, and what each seat earns from it. Both environments are built on this."""

import operator
from dataclasses import dataclass
from typing import Any

from soldatiki.core.data import Action
from soldatiki.core.errors import InputError
from soldatiki.encoding import encoding_of
from soldatiki.encoding.decision import Decision
from soldatiki.match.match import Match


@dataclass(frozen=True)
class Terms:
    """What an environment adds to the rules."""

    max_rounds: int | None
    shaping: float

    def __post_init__(self) -> None:
        if self.max_rounds is not None and self.max_rounds < 1:
            raise InputError(f"max_rounds must be at least 1, or None for no limit, not {self.max_rounds}")


@dataclass(frozen=True)
class Ending:
    """How an episode ended for one seat."""

    reward: float
    score: float
    reason: str
    is_truncation: bool = False

    def info(self) -> dict[str, Any]:
        return {"score": self.score, "reason": self.reason}


def as_choice(action: Any) -> int:
    try:
        return operator.index(action)
    except TypeError:
        raise TypeError(f"an action is one whole number, an index into the action mask, not {action!r}") from None


class Episode:
    """The seat that chooses is always the first of `match.to_act`."""

    def __init__(self, match: Match, terms: Terms) -> None:
        self.match = match
        self.terms = terms
        self._encoding = encoding_of(match.setup)
        self._prepared: list[Action] = []
        self._decision: Decision | None = None
        self._leads = dict.fromkeys(match.setup.seats, 0.0)

    def __getstate__(self) -> tuple[Any, ...]:
        answers = [] if self._decision is None else self._decision.answers
        return self.match, self.terms, self._prepared, self._leads, answers

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.match, self.terms, self._prepared, self._leads, answers = state
        self._encoding, self._decision = encoding_of(self.match.setup), None
        for choice in answers:
            self.choose(choice)

    def decision(self) -> Decision:
        if self._decision is None:
            self._decision = Decision(self._encoding, self.match.referee, self.match.to_act[0], self._prepared)
        return self._decision

    def looking_on(self, seat: int) -> Decision:
        return Decision(self._encoding, self.match.referee, seat, None)

    def choose(self, choice: int) -> bool:
        """Returns whether that completed an action, which has then been played."""
        action = self.decision().choose(choice)
        if action is None:
            return False
        match = self.match
        if match.round == 0:
            self._prepared.append(action)
        self._decision = None
        match.act(match.to_act[0], action)
        return True

    def ending(self, seat: int) -> Ending | None:
        match, limit = self.match, self.terms.max_rounds
        outcome = match.outcome
        if outcome is not None:
            side = match.referee.side_of(seat)
            if side in outcome.drawn:
                return Ending(0.0, 1 / len(outcome.drawn), outcome.reason, outcome.by_limit)
            has_won = side == outcome.side
            return Ending(1.0 if has_won else -1.0, float(has_won), outcome.reason, outcome.by_limit)
        if self._encoding.is_beaten(match.referee, seat):
            return Ending(-1.0, 0.0, "beaten")
        if limit is not None and match.round > limit:
            return Ending(0.0, 1 / len(self._strengths()), "max_rounds", True)
        return None

    def reward(self, seat: int, ending: Ending | None) -> float:
        """What the seat has earned since it last asked."""
        reward = 0.0 if ending is None else ending.reward
        if self.terms.shaping and self.match.round > 0:
            strengths = self._strengths()
            own = strengths.pop(self.match.referee.side_of(seat), 0.0)
            lead = own - sum(strengths.values()) / (len(self.match.setup.variant.side_sizes()) - 1)
            reward += self.terms.shaping * (lead - self._leads[seat])
            self._leads[seat] = lead
        return reward

    def _strengths(self) -> dict[int | None, float]:
        """The share that is left of each army still in play."""
        referee = self.match.referee
        in_play = [seat for seat in self._leads if not self._encoding.is_beaten(referee, seat)]
        return {referee.side_of(seat): referee.strength(seat) for seat in in_play}
