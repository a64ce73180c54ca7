"""Small closed sets, compiled so that the engine compares them at no cost."""

from enum import Enum


class Phase(Enum):
    PURCHASE = "purchase"
    TEAMS = "teams"
    DEPLOYMENT = "deployment"
    BATTLE = "battle"
    OVER = "over"


class Harm(Enum):
    NONE = "none"
    STUNNED = "stunned"
    KILLED = "killed"


class Effort(Enum):
    """How much fighting a unit has done in its own turn."""

    FRESH = "fresh"
    TRAMPLING = "trampling"  # W28: it has fought, and may go on
    FOUGHT = "fought"
