"""Small closed sets, compiled so that the engine compares them at no cost."""

from enum import Enum


class Phase(Enum):
    DEPLOYMENT = "deployment"
    MANOEUVRE = "manoeuvre"
    MELEE = "melee"
    SHOOTING = "shooting"
    MAGIC = "magic"
    OVER = "over"


class Status(Enum):
    FIELD = "field"
    RETURNING = "returning"  # waiting for his player to choose a spot (F30)
    WOUNDED = "wounded"
    KILLED = "killed"
    PRISONER = "prisoner"  # off the table
    SERVING = "serving"  # a prisoner on the table, at a gun
    GONE = "gone"  # his player resigned


class DuelResult(Enum):
    DEFENDER_KILLED = "defender_killed"
    DEFENDER_WOUNDED = "defender_wounded"
    DEFENDER_CAPTURED = "defender_captured"
    ATTACKER_WOUNDED = "attacker_wounded"
    ATTACKER_KILLED = "attacker_killed"
