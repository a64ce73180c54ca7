"""Soldatiki: tabletop wargames to play, simulate and study. Begin with `Match.new`."""

from importlib import import_module
from typing import TYPE_CHECKING

from soldatiki.core.data import Action, Event, Outcome
from soldatiki.core.errors import InputError, Refusal
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup, load_setup, shipped_scenarios

__all__ = ["Action", "Event", "InputError", "Match", "Outcome", "Refusal", "Setup", "load_setup", "shipped_scenarios"]

if not TYPE_CHECKING:  # a type checker would take it to allow any name

    def __getattr__(name):
        """`soldatiki.env` needs NumPy and PettingZoo, so it loads on first use."""
        if name == "env":
            return import_module("soldatiki.env")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
