"""The Gymnasium environment."""

import warnings
from collections.abc import Callable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Bot, Driver
from soldatiki.core.dice import SeededDice
from soldatiki.core.errors import InputError
from soldatiki.encoding.decision import Decision
from soldatiki.env.arrays import Vector, mask_of, vector_of
from soldatiki.env.base import METADATA, Arena
from soldatiki.env.episode import Ending, Episode, Terms, as_choice
from soldatiki.match.match import Match
from soldatiki.match.setup import Changes, FilePath, Setup

FORFEIT = Ending(-1.0, 0.0, "illegal_action")
MOST_FALSE_STARTS = 100


class SoloEnv(Arena, gymnasium.Env[Vector, SupportsIndex]):
    """One learner, with a bot in every other seat. The mask is `info["action_mask"]`, and `action_masks()`.

    `opponent` is a bot's name, `module:Class`, or something to call for a new bot. With no `seat`, the learner's is
    drawn for each episode. The other arguments are those of the PettingZoo environment.
    """

    metadata = METADATA.copy()  # vector environments write to it

    def __init__(
        self,
        scenario: FilePath | Setup,
        rules: Changes | None = None,
        *,
        opponent: str | Callable[[], Bot] = "recruit",
        seat: int | None = None,
        render_mode: str | None = None,
        max_rounds: int | None = None,
        shaping: float = 0.0,
    ) -> None:
        super().__init__(scenario, rules, render_mode, Terms(max_rounds, shaping))
        if seat is not None and seat not in self.setup.seats:
            raise InputError(f"seat must be from 0 to {self.setup.seats[-1]}, or None for any, not {seat!r}")
        self.observation_space = self.legend.vector_space()
        self.action_space = spaces.Discrete(len(self.legend.choices))
        self._opponent = opponent
        self._new_bot()  # so that a wrong name fails here, and not at the bot's first turn
        self._seats = self.setup.seats if seat is None else [int(seat)]
        self.reset()

    def __getstate__(self) -> dict[str, Any]:
        """A compiled bot cannot be pickled. A copy's bots start afresh, as a server's do each turn."""
        return {**self.__dict__, "_bots": {}}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Vector, dict[str, Any]]:
        gymnasium.Env.reset(self, seed=seed)
        self.seat = self._seats[self.np_random.integers(len(self._seats))]
        for _ in range(MOST_FALSE_STARTS):  # a game that ends before the learner's first choice is no episode
            self._episode = Episode(Match.new(self.setup, self._draw_key()), self._terms)
            self._bots: dict[int, Bot] = {}
            self._ending = self._let_bots_play()
            if self._ending is None:
                return self._observe()
        raise InputError(f"{self.setup.name}: the game keeps ending before seat {self.seat} has a choice")

    def step(self, action: SupportsIndex) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """A choice that the mask forbids loses the episode, since Gymnasium's tools sample without masks."""
        if self._ending is not None:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset()")
        episode, choice, reward = self._episode, as_choice(action), 0.0
        if 0 <= choice < len(self.legend.choices) and not episode.decision().allows(choice):
            warnings.warn("a choice that the action mask forbids loses the episode", stacklevel=2)
            self._ending, reward = FORFEIT, FORFEIT.reward
        elif episode.choose(choice):
            self._ending = self._let_bots_play()
            reward = episode.reward(self.seat, self._ending)
        (observation, info), ending = self._observe(), self._ending
        if ending is None:
            return observation, reward, False, False, info
        return observation, reward, not ending.is_truncation, ending.is_truncation, info | ending.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The name that sb3-contrib looks for."""
        return mask_of(self._decision()).view(np.bool_)

    def render(self) -> Any:
        """The game as the learner may see it."""
        return self._picture(self.seat)

    def _draw_key(self) -> int:
        return int(self.np_random.integers(1 << 48))

    def _new_bot(self) -> Bot:
        opponent = self._opponent
        return (find_bot(self.setup.game.name, opponent) if isinstance(opponent, str) else opponent)()

    def _let_bots_play(self) -> Ending | None:
        match = self.match
        while (ending := self._episode.ending(self.seat)) is None and (seat := match.to_act[0]) != self.seat:
            if seat not in self._bots:
                self._bots[seat] = self._new_bot()
            Driver(match, seat, self._bots[seat], SeededDice(self._draw_key())).play_turn()
        return ending

    def _decision(self) -> Decision:
        return self._episode.decision() if self._ending is None else self._episode.looking_on(self.seat)

    def _observe(self) -> tuple[Vector, dict[str, Any]]:
        decision = self._decision()
        return vector_of(decision), {"action_mask": mask_of(decision)}
