"""WAR GAME's entry in the registry."""

from pathlib import Path

from soldatiki.core.catalogue import Game
from soldatiki.games.wargame.actions import AnyAction
from soldatiki.games.wargame.luck import add_luck
from soldatiki.games.wargame.position import Position
from soldatiki.games.wargame.questions import AnyQuestion
from soldatiki.games.wargame.referee import WarVariant
from soldatiki.games.wargame.ruleset import Ruleset
from soldatiki.games.wargame.scenario import Scenario

WARGAME = Game(
    name="wargame",
    folder=Path(__file__).parent,
    scenarios=("skirmish", "classic", "grand", "free-for-all", "mirror"),
    prepare=WarVariant,
    ruleset_type=Ruleset,
    scenario_type=Scenario,
    position_type=Position,
    action_type=AnyAction,
    question_type=AnyQuestion,
    add_luck=add_luck,
)
