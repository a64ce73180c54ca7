"""How a game introduces itself to the registry."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.json import Decoder

from soldatiki.core.data import Action, Data, Luck, Question, Titled
from soldatiki.core.game import Referee, Variant


@dataclass(frozen=True)
class Game:
    """`folder` holds `rules.toml` and `scenarios/`. The types decode stored and received JSON."""

    name: str
    folder: Path
    scenarios: tuple[str, ...]
    prepare: Callable[[Any, Any], Variant]
    ruleset_type: type[Data]
    scenario_type: type[Titled]
    position_type: type[Data]
    action_type: Any
    question_type: Any
    # Adds a step's stored events to each side's luck, given the game just before that step.
    add_luck: Callable[[Referee, list[dict[str, Any]], list[Luck]], None]
    # The scenario for a rematch, in which seat n is taken by the player who sat in `order[n]`.
    reseat: Callable[[Any, list[int]], Titled] = lambda scenario, order: scenario

    @cached_property
    def actions(self) -> Decoder[Action]:
        """Kept, since working out a union's members takes far longer than decoding one."""
        return Decoder(self.action_type)

    @cached_property
    def questions(self) -> Decoder[Question]:
        return Decoder(self.question_type)
