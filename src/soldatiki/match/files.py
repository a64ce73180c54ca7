"""Files that name other files. This is the only place where such a name is followed."""

from pathlib import Path
from typing import NamedTuple, TypeGuard, get_args

from soldatiki.core.catalogue import Game
from soldatiki.core.faults import Fault, located, unknown_name
from soldatiki.core.settings import Table, build, fields_of, keyword, overlay, read_table
from soldatiki.games import GAMES

MAX_CHAIN = 8
MAX_LISTS = 8


class Layer(NamedTuple):
    """Changes to the rules, with the file and the key that they came from."""

    source: str
    key: str
    table: Table


def without(table: Table, *keys: str) -> Table:
    return {key: value for key, value in table.items() if key not in keys}


def game_named_in(table: Table, key: str) -> Game:
    if not isinstance(table.get(key), str):
        raise Fault("no-game", f'missing the line {key} = "{next(iter(GAMES))}", which names the game')
    if keyword(table[key]) not in GAMES:
        raise unknown_name("game", table[key], GAMES, key)
    return GAMES[keyword(table[key])]


def _is_file_name(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and value.lower().endswith(".toml") and value.isprintable()


def _beside(path: Path, name: str, key: str) -> Path:
    found = path.parent / name.replace("\\", "/")
    try:
        if found.is_file():
            return found
    except OSError as error:
        raise Fault("unreadable", f"{name}: {error.strerror}", key) from None
    raise Fault("unreadable", f"there is no file {found}", key)


def _base_of(table: Table) -> tuple[str, object]:
    """The key by which a file may name the rules that it builds on, and what it says."""
    rules = table.get("rules")
    if isinstance(rules, dict):
        return "rules.extends", rules.get("extends")
    return ("extends", table.get("extends")) if rules is None else ("rules", rules)


def _armies(table: Table) -> list[object]:
    return table["armies"] if isinstance(table.get("armies"), list) else []


def refuse_paths(table: Table) -> None:
    """For a table that lies in no folder, such as an upload."""
    lists = [(f"armies.{n}.list", it.get("list")) for n, it in enumerate(_armies(table), 1) if isinstance(it, dict)]
    for key, name in [_base_of(table), *lists]:
        if _is_file_name(name):
            raise Fault("path", "it names another file; fold that in with `soldatiki rules pack`", key)


def rules_in(path: Path, heirs: tuple[Path, ...] = ()) -> list[Layer]:
    """A rules file after those that it extends, the furthest first."""
    table, chain = read_table(path), (*heirs, path)
    if not _is_file_name(table.get("extends")):
        return [Layer(str(path), "", table)]
    with located(str(path)):
        base = _beside(path, table["extends"], "extends")
        if any(base.samefile(heir) for heir in chain):
            raise Fault("cycle", f"the file extends itself: {' -> '.join(it.name for it in (*chain, base))}", "extends")
        if len(chain) == MAX_CHAIN:
            raise Fault("long-chain", f"a chain may have at most {MAX_CHAIN} files", "extends")
    return [*rules_in(base, chain), Layer(str(path), "", without(table, "extends"))]


def army_in(table: Table) -> Table:
    """What an army list gives to a seat of a scenario: its troops, with no place on any board."""
    (army_type, _) = get_args(fields_of(game_named_in(table, "army").scenario_type)["armies"].type)
    army = without(table, "army", "name", "rules")
    if not isinstance(table.get("name", ""), str):
        raise Fault("wrong-type", "expected a string", "name")
    build(army, army_type)
    return army


def _with_list(army: object, path: Path, key: str) -> object:
    if not (isinstance(army, dict) and "list" in army):
        return army
    if not _is_file_name(army["list"]):
        raise Fault("wrong-type", "expected the name of a .toml file", key)
    listed = _beside(path, army["list"], key)
    with located(str(listed)):
        return overlay(army_in(read_table(listed)), without(army, "list"))


def gathered(path: Path) -> tuple[Table, list[Layer]]:
    """A scenario or army list with the lists that it names folded in, and the rules files under its own rules."""
    table, bases = read_table(path), []
    key, base = _base_of(table)
    with located(str(path)):
        if _is_file_name(base):
            bases = rules_in(_beside(path, base, key))
            table["rules"] = without(table["rules"], "extends") if key == "rules.extends" else {}
        armies = _armies(table)
        # More armies than any game seats are refused later, with no file read for them.
        armies[:MAX_LISTS] = [_with_list(it, path, f"armies.{n}.list") for n, it in enumerate(armies[:MAX_LISTS], 1)]
    return table, bases
