"""Soldatiki: tabletop wargames to play, simulate and study."""

from soldatiki.core.errors import InputError, Refusal
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup, load_setup

__all__ = ["InputError", "Match", "Refusal", "Setup", "load_setup"]
