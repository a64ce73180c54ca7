"""Reading rules and scenario files, with errors that name the file, the key and the cause."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, NewType, TypeVar, Union, get_args, get_origin

import msgspec
import tomli_w

from soldatiki.core.faults import Fault, located, unknown_name

T = TypeVar("T")
Table = dict[str, Any]

# A name that is matched regardless of letter case and of spaces for underscores.
Keyword = NewType("Keyword", str)

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 8


def keyword(text: str) -> Keyword:
    return Keyword(text.strip().lower().replace(" ", "_"))


def read_table(path: Path) -> Table:
    with located(str(path)):
        try:
            with path.open("rb") as file:
                raw = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise Fault("unreadable", str(error.strerror)) from None
        return parse_table(raw)


def parse_table(raw: bytes) -> Table:
    if len(raw) > MAX_FILE_BYTES:
        raise Fault("too-large", f"larger than the limit of {MAX_FILE_BYTES:,} bytes", most=MAX_FILE_BYTES)
    try:
        table = tomllib.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Fault("encoding", "not UTF-8 text; save it with the UTF-8 encoding") from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise Fault("syntax", str(error), line=int(line[1]) if line else len(raw.splitlines())) from None
    if not table:
        raise Fault("empty", "the file is empty")
    return fold_keys(table)


def as_toml(table: Table) -> str:
    """With each list of numbers on one line, as people write them."""
    try:
        text = tomli_w.dumps(table)
    except TypeError as error:
        raise Fault("wrong-type", str(error)) from None
    return re.sub(r"\[\n((?: +[-+.\de]+,\n)+) *\]", lambda found: f"[{' '.join(found[1].split())[:-1]}]", text)


def _too_deep() -> Fault:
    return Fault("too-deep", f"nested deeper than {MAX_NESTING} levels", most=MAX_NESTING)


def fold_keys(table: Mapping[str, Any], depth: int = 0) -> Table:
    folded: Table = {}
    for key, value in table.items():
        if keyword(key) in folded:
            raise Fault("twice", f"{keyword(key)!r} is given twice, in different spellings", name=keyword(key))
        folded[keyword(key)] = _fold(value, depth + 1)
    return folded


def _fold(value: object, depth: int) -> object:
    if depth > MAX_NESTING:
        raise _too_deep()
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


def build(table: Table, kind: type[T]) -> T:
    built: T = _build(table, kind)
    return built


def _build_at(key: str, value: Any, kind: Any) -> Any:
    with located(key=key):
        return _build(value, kind)


# msgspec alone would hide the unit's id in its error paths and suggest nothing for a typo.
def _build(value: Any, kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(value, dict):
        for choice in parts if origin in (Union, UnionType) else (kind,):
            if isinstance(choice, type) and issubclass(choice, msgspec.Struct):
                return _build_struct(value, choice)
        if origin is dict:
            return {key: _build_at(key, item, parts[1]) for key, item in value.items()}
    if isinstance(value, list) and origin is tuple and parts[-1] is ...:
        return tuple(_build_at(str(number), item, parts[0]) for number, item in enumerate(value, 1))
    if isinstance(value, str) and (origin is Literal or kind is Keyword):
        value = keyword(value)
        if origin is Literal and value not in map(str, parts):
            raise unknown_name("value", value, map(str, parts))
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _invalid(str(error)) from None


def _invalid(cause: str) -> Fault:
    found = re.match(r"Expected `\w+` (of length )?([<>]=?) (\S+)", cause)
    if found is None:
        return Fault("not-whole" if "`int`, got `float`" in cause else "wrong-type", cause)
    is_length, sign, bound = found.groups()
    if is_length:
        return Fault("too-long" if sign == "<=" else "blank", cause, bound=float(bound))
    return Fault({">=": "too-low", ">": "not-above", "<=": "too-high"}[sign], cause, bound=float(bound))


@cache
def fields_of(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _build_struct(table: Table, kind: type[msgspec.Struct]) -> msgspec.Struct:
    fields = fields_of(kind)
    for key in table:
        if key not in fields:
            raise unknown_name("key", key, fields)
    if missing := ", ".join(key for key, field in fields.items() if field.required and key not in table):
        raise Fault("missing", f"missing {missing}", keys=missing)
    return kind(**{fields[key].name: _build_at(key, item, fields[key].type) for key, item in table.items()})
