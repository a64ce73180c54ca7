"""A mod is one table that names no file: rules, a scenario with its rules, or an army list."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from soldatiki.core.catalogue import Game
from soldatiki.core.faults import Fault, located
from soldatiki.core.settings import Table, overlay, read_table
from soldatiki.match.files import Layer, army_in, game_named_in, gathered, refuse_paths, rules_in, without
from soldatiki.match.setup import Setup, resolve_rules, setup_from, shipped_table

# Where rules that come with no scenario are tried out.
PROVING_GROUNDS = {"wargame": "wargame/classic", "fantasy": "fantasy/field"}


def kind_of(mod: Table) -> str:
    """The key that names its game, which also tells what it is."""
    return next((key for key in ("game", "army") if key in mod), "extends")


def game_of(mod: Table) -> Game:
    return game_named_in(mod, kind_of(mod))


def read_mod(path: Path) -> Table:
    """Checked, and with the files that it names folded in."""
    with located(str(path)):
        if kind_of(read_table(path)) == "extends":
            layers = rules_in(path)
            with located(layers[0].source):
                game = game_of(layers[0].table)
            resolve_rules(game, *layers)
            return _merged(layers)
        table, bases = gathered(path)
        playable(table, str(path), bases)
        return overlay({**table, "rules": _merged(bases)}, table) if bases else table


def _merged(layers: Sequence[Layer]) -> Table:
    return reduce(overlay, [layer.table for layer in layers])


def playable(mod: Table, name: str, under: Sequence[Layer] = ()) -> Setup:
    """Of a scenario; or of an army list, which then meets itself."""
    if kind_of(mod) == "game":
        return setup_from(mod, name, under)
    with located(name):
        armies = [army_in(mod)] * 2
    try:
        return setup_from({"game": mod["army"], "rules": mod.get("rules", {}), "armies": armies}, name, under)
    except Fault as fault:
        if fault.key.startswith("armies."):
            fault.key = ".".join(fault.key.split(".")[2:])
        raise


def editable(mod: Table, name: str) -> Table:
    """Checked and in one spelling, with every key of a scenario given. Rules alone get a scenario to be played in."""
    with located(name):
        refuse_paths(mod)
        game = game_of(mod)
    if kind_of(mod) == "extends":
        resolve_rules(game, Layer(name, "", mod))
        mod = {**without(shipped_table(PROVING_GROUNDS[game.name]), "title", "about"), "rules": mod}
    setup = playable(mod, name)
    scenario = to_builtins(setup.scenario)
    rules = _respelt(without(mod.get("rules", {}), "extends"), to_builtins(setup.ruleset))
    if kind_of(mod) == "army":
        return {
            "army": game.name,
            "name": mod.get("name", ""),
            **_respelt(army_in(mod), scenario["armies"][0]),
            "rules": rules,
        }
    return {"game": game.name, **scenario, "rules": rules}


def _respelt(given: Any, resolved: Any) -> Any:
    if isinstance(given, dict):
        return {key: _respelt(value, resolved.get(key, value)) for key, value in given.items()}
    return resolved
