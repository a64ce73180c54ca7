"""Choosing what to play: a game, its resolved ruleset and a scenario."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from soldatiki.core.catalogue import Game
from soldatiki.core.data import Data, Titled
from soldatiki.core.faults import Fault, located, unknown_name
from soldatiki.core.settings import Table, build, fields_of, fold_keys, overlay, read_table
from soldatiki.games import GAMES, find_game
from soldatiki.match.files import Layer, game_named_in, gathered, refuse_paths, rules_in, without
from soldatiki.match.patch import difference

FilePath = str | PathLike[str]
Changes = FilePath | Mapping[str, Any]


class Setup:
    """Resolve once, then start any number of matches from it."""

    def __init__(self, game: Game, name: str, ruleset: Data, scenario: Titled) -> None:
        self.game = game
        self.name = name
        self.ruleset = ruleset
        self.scenario = scenario
        with located(name):
            self.variant = game.prepare(ruleset, scenario)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.game.name, self.name, self.ruleset, self.scenario)

    @property
    def seats(self) -> range:
        return range(sum(self.variant.side_sizes()))


def _rebuild(game: str, name: str, ruleset: Data, scenario: Titled) -> Setup:
    return Setup(find_game(game), name, ruleset, scenario)


def shipped_scenarios() -> dict[str, Path]:
    return {
        f"{game.name}/{name}": game.folder / "scenarios" / f"{name}.toml"
        for game in GAMES.values()
        for name in game.scenarios
    }


@cache
def _shipped_table(path: Path) -> Table:
    return read_table(path)


def shipped_table(name: str) -> Table:
    return _shipped_table(shipped_scenarios()[name])


def _layers(rules: Iterable[Changes | None]) -> list[Layer]:
    layers = []
    for changes in rules:
        if isinstance(changes, Mapping):
            layers.append(Layer("", "rules", fold_keys(changes)))
        elif changes is not None:
            layers += rules_in(Path(changes))
    return layers


def resolve_rules(game: Game, *layers: Layer) -> Data:
    """The game's own numbers with each layer on top. Each is checked in turn, so an error names its source."""
    table = _shipped_table(game.folder / "rules.toml")
    ruleset = build(table, game.ruleset_type)
    for source, key, changes in layers:
        table = overlay(table, changes)
        with located(source, key):
            ruleset = build(table, game.ruleset_type)
    return ruleset


def load_rules(game: Game, *rules: Changes | None) -> Data:
    return resolve_rules(game, *_layers(rules))


def load_setup(scenario: FilePath, *rules: Changes | None, settings: Mapping[str, Any] | None = None) -> Setup:
    """`scenario` is a shipped name or a file, `rules` are files or tables, and `settings` change the scenario.

    Only a file can name other files: a path in `settings` or in a table of rules is never followed.
    """
    name, shipped = str(scenario), shipped_scenarios()
    bases: list[Layer] = []
    if name.lower() in shipped:
        name = name.lower()
        table = shipped_table(name)
    elif Path(name).suffix or Path(name).exists():
        table, bases = gathered(Path(name))
    else:
        raise unknown_name("scenario", name, shipped)
    return setup_from(overlay(table, fold_keys(settings or {})), name, bases, _layers(rules))


def setup_from(table: Table, name: str, under: Sequence[Layer] = (), over: Sequence[Layer] = ()) -> Setup:
    """Of a scenario's table, with other rules under and over its own. It reads no file."""
    with located(name):
        refuse_paths(table)
        game = game_named_in(table, "game")
        own_rules = table.get("rules", {})
        if not isinstance(own_rules, dict):
            raise Fault("wrong-type", "expected a table such as [rules.options], or the name of a .toml file", "rules")
        ruleset = resolve_rules(game, *under, Layer(name, "rules", own_rules), *over)
        return Setup(game, name, ruleset, build(without(table, "game", "rules"), game.scenario_type))


@cache
def shipped_setup(name: str) -> Setup:
    return load_setup(name)


@lru_cache(maxsize=64)
def differences(setup: Setup) -> Table:
    """What the ruleset changes in the game's own rules, in the shape of a rules file."""
    return _changes(load_rules(setup.game), setup.ruleset)


@lru_cache(maxsize=64)
def replaced(setup: Setup) -> Table:
    """The game's own values for `differences`; None for what it does not have."""
    return _changes(setup.ruleset, load_rules(setup.game))


def _changes(old: Data, new: Data) -> Table:
    changed = difference(_spelled_out(old), _spelled_out(new))
    assert isinstance(changed, dict)
    return changed


def _spelled_out(value: object) -> object:
    """With defaults too, or an elephant that no longer raids would differ by None and not by False."""
    if isinstance(value, Data):
        return {key: _spelled_out(getattr(value, field.name)) for key, field in fields_of(type(value)).items()}
    return {key: _spelled_out(item) for key, item in value.items()} if isinstance(value, dict) else value
