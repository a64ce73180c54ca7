"""Битвы Fantasy's entry in the registry."""

from pathlib import Path

from soldatiki.core.catalogue import Game
from soldatiki.games.fantasy.actions import AnyAction
from soldatiki.games.fantasy.luck import add_luck
from soldatiki.games.fantasy.position import Position
from soldatiki.games.fantasy.questions import AnyQuestion
from soldatiki.games.fantasy.referee import FantasyVariant
from soldatiki.games.fantasy.ruleset import Ruleset
from soldatiki.games.fantasy.scenario import Scenario, reseat

FANTASY = Game(
    name="fantasy",
    folder=Path(__file__).parent,
    scenarios=("first-battle", "siege", "general-battle", "free-for-all", "field"),
    prepare=FantasyVariant,
    ruleset_type=Ruleset,
    scenario_type=Scenario,
    position_type=Position,
    action_type=AnyAction,
    question_type=AnyQuestion,
    add_luck=add_luck,
    reseat=reseat,
)
