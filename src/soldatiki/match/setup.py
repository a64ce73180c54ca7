"""Choosing what to play: a game, its resolved ruleset and a scenario."""

from collections.abc import Mapping
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from soldatiki.core.catalogue import Game
from soldatiki.core.data import Data, Titled
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import Table, build, fold_keys, overlay, read_table
from soldatiki.games import GAMES, find_game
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
        try:
            self.variant = game.prepare(ruleset, scenario)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None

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


def _layer(changes: Changes) -> tuple[str, Table]:
    if isinstance(changes, Mapping):
        return "rules", fold_keys(changes)
    return str(changes), read_table(Path(changes))


def resolve_rules(game: Game, *layers: tuple[str, Table]) -> Data:
    """The game's own numbers with each layer on top. Each is checked in turn, so an error names its source."""
    table = _shipped_table(game.folder / "rules.toml")
    ruleset = build(table, game.ruleset_type, game.name)
    for source, changes in layers:
        table = overlay(table, changes)
        ruleset = build(table, game.ruleset_type, source)
    return ruleset


def load_rules(game: Game, *rules: Changes | None) -> Data:
    return resolve_rules(game, *[_layer(changes) for changes in rules if changes is not None])


def load_setup(scenario: FilePath, *rules: Changes | None, settings: Mapping[str, Any] | None = None) -> Setup:
    """`scenario` is a shipped name or a file, `rules` are files or tables, and `settings` change the scenario."""
    name, shipped = str(scenario), shipped_scenarios()
    if name.lower() in shipped:
        name = name.lower()
        table = _shipped_table(shipped[name])
    elif Path(name).suffix or Path(name).exists():
        table = read_table(Path(name))
    else:
        raise InputError(unknown("scenario", name, shipped))
    table = overlay(table, fold_keys(settings or {}))
    game = game_named_in(table, "game", name)
    own_rules = table.get("rules", {})
    if not isinstance(own_rules, dict):
        raise InputError(f"{name}: rules: expected a table, such as [rules.options]")
    layers = [_layer(changes) for changes in rules if changes is not None]
    ruleset = resolve_rules(game, (f"{name}: rules", own_rules), *layers)
    rest = {key: value for key, value in table.items() if key not in ("game", "rules")}
    return Setup(game, name, ruleset, build(rest, game.scenario_type, name))


@cache
def shipped_setup(name: str) -> Setup:
    return load_setup(name)


def game_named_in(table: Table, key: str, source: str) -> Game:
    if not isinstance(table.get(key), str):
        raise InputError(f'{source}: missing the line {key} = "{next(iter(GAMES))}", which names the game')
    try:
        return find_game(table[key])
    except InputError as error:
        raise InputError(f"{source}: {key}: {error}") from None


@lru_cache(maxsize=64)
def differences(setup: Setup) -> Table:
    """What the ruleset changes in the game's own rules, in the shape of a rules file."""
    changed = difference(to_builtins(load_rules(setup.game)), to_builtins(setup.ruleset))
    assert isinstance(changed, dict)
    return changed
