"""Reading rules and scenario files, with errors that name the file, the key and the cause."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from types import UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin

import msgspec

from soldatiki.core.errors import InputError, unknown

T = TypeVar("T")
Table = dict[str, Any]

# A name that is matched regardless of letter case and of spaces for underscores.
Keyword = NewType("Keyword", str)

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 8


def keyword(text: str) -> Keyword:
    return Keyword(text.strip().lower().replace(" ", "_"))


def read_table(path: Path) -> Table:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if len(raw) > MAX_FILE_BYTES:
            raise InputError(f"larger than the limit of {MAX_FILE_BYTES:,} bytes")
        table = tomllib.loads(raw.decode("utf-8-sig"))
        if not table:
            raise InputError("the file is empty")
        return fold_keys(table)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it with the UTF-8 encoding") from None
    except RecursionError:
        raise InputError(f"{path}: nested deeper than {MAX_NESTING} levels") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def fold_keys(table: Mapping[str, Any], depth: int = 0) -> Table:
    folded: Table = {}
    for key, value in table.items():
        if keyword(key) in folded:
            raise InputError(f"{keyword(key)!r} is given twice, in different spellings")
        folded[keyword(key)] = _fold(value, depth + 1)
    return folded


def _fold(value: object, depth: int) -> object:
    if depth > MAX_NESTING:
        raise InputError(f"nested deeper than {MAX_NESTING} levels")
    if isinstance(value, Mapping):
        return fold_keys(value, depth)
    if isinstance(value, list | tuple):
        return [_fold(item, depth + 1) for item in value]
    return value


def overlay(base: Table, changes: Table) -> Table:
    """`base` with `changes` laid over it, table by table."""
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = overlay(base[key], value) if both_tables else value
    return merged


def build(table: Table, kind: type[T], source: str) -> T:
    try:
        built: T = _build(table, kind, ())
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    return built


# msgspec alone would hide the unit's id in its error paths and suggest nothing for a typo.
def _build(value: Any, kind: Any, path: tuple[str, ...]) -> Any:
    place = f"{'.'.join(path)}: " if path else ""
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(value, dict):
        for choice in parts if origin in (Union, UnionType) else (kind,):
            if isinstance(choice, type) and issubclass(choice, msgspec.Struct):
                return _build_struct(value, choice, path, place)
        if origin is dict:
            return {key: _build(item, parts[1], (*path, key)) for key, item in value.items()}
    if isinstance(value, list) and origin is tuple and parts[-1] is ...:
        return tuple(_build(item, parts[0], (*path, str(number))) for number, item in enumerate(value, 1))
    if isinstance(value, str) and (origin is Literal or kind is Keyword):
        value = keyword(value)
        if origin is Literal and value not in map(str, parts):
            raise InputError(place + unknown("value", value, map(str, parts)))
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{place}{error}") from None


def _build_struct(table: Table, kind: type[msgspec.Struct], path: tuple[str, ...], place: str) -> msgspec.Struct:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for key in table:
        if key not in fields:
            raise InputError(place + unknown("key", key, fields))
    if missing := [key for key, field in fields.items() if field.required and key not in table]:
        raise InputError(f"{place}missing {', '.join(missing)}")
    values = {fields[key].name: _build(item, fields[key].type, (*path, key)) for key, item in table.items()}
    try:
        return kind(**values)
    except InputError as error:
        raise InputError(f"{place}{error}") from None
