"""The PettingZoo environment."""

import operator
import random
from typing import Any, SupportsIndex

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from soldatiki.core.errors import InputError, unknown
from soldatiki.env.arrays import mask_of, vector_of
from soldatiki.env.base import METADATA, Arena
from soldatiki.env.episode import Episode, Terms, as_choice
from soldatiki.match.match import Match
from soldatiki.match.setup import Changes, FilePath, Setup

Observation = dict[str, Any]


class SoldatikiEnv(Arena, AECEnv[str, Observation, SupportsIndex | None]):
    """An agent for each seat, from `player_0`. A step is one choice, and an action takes one to four.

    `scenario` and `rules` are as for `Match.new`. `max_rounds` cuts a battle short. `shaping` weighs a reward for each
    change in a side's lead in surviving army; without it the only reward is the result.
    """

    metadata = METADATA

    def __init__(
        self,
        scenario: FilePath | Setup,
        rules: Changes | None = None,
        *,
        render_mode: str | None = None,
        max_rounds: int | None = None,
        shaping: float = 0.0,
    ) -> None:
        super().__init__(scenario, rules, render_mode, Terms(max_rounds, shaping))
        self.possible_agents = [f"player_{seat}" for seat in self.setup.seats]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.legend.choices)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(observation=self.legend.vector_space(), action_mask=self.legend.mask_space())
            for agent in self._seats
        }
        self._seeds = random.Random()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the dice of `Match.new` with that seed, and settles those of the unseeded episodes after it."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            self._seeds.seed(operator.index(seed))
        self._episode = Episode(Match.new(self.setup, seed), self._terms)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._settle()

    def observe(self, agent: str) -> Observation:
        """The mask is empty unless it is this agent's step."""
        if agent == self._chooser:
            decision = self._episode.decision()
        elif agent in self._seats:
            decision = self._episode.looking_on(self._seats[agent])
        else:
            raise InputError(unknown("agent", str(agent), self._seats))
        return {"observation": vector_of(decision), "action_mask": mask_of(decision)}

    def step(self, action: SupportsIndex | None) -> None:
        """A choice that the mask forbids raises ValueError and changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise RuntimeError("the episode is over; call reset()")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        has_acted = self._episode.choose(as_choice(action))
        self._cumulative_rewards[agent] = 0.0
        if has_acted:
            self._settle()
        else:
            self.rewards = dict.fromkeys(self.agents, 0.0)

    def _settle(self) -> None:
        """Hand out the rewards and endings that an action has brought, and find who is next."""
        episode, ended = self._episode, 0
        for agent in self.agents:
            ending = episode.ending(self._seats[agent])
            self.rewards[agent] = reward = episode.reward(self._seats[agent], ending)
            self._cumulative_rewards[agent] += reward
            if ending is not None:
                ended += 1
                (self.truncations if ending.is_truncation else self.terminations)[agent] = True
                self.infos[agent] = ending.info()
        self._chooser = None if ended == len(self.agents) else self.possible_agents[episode.match.to_act[0]]
        self.agent_selection = self._chooser or self.agents[0]
        if ended:
            self._deads_step_first()

    def render(self) -> str | NDArray[Any] | None:
        """The game as the agent whose step it is may see it."""
        return self._picture(self._seats[self.agent_selection])

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this beside `render`."""
