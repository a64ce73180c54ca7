"""Checking what a programmer passes to `Match`, with errors that name the argument."""

import operator
from collections.abc import Mapping
from os import PathLike
from typing import Any, SupportsIndex, get_args, get_type_hints

import msgspec

from soldatiki.match.setup import Changes, FilePath, Setup, load_setup, shipped_scenarios, shipped_setup


def as_setup(scenario: FilePath | Setup, rules: Changes | None) -> Setup:
    if isinstance(scenario, Setup):
        if rules is not None:
            raise TypeError("a Setup already has its rules; pass them to load_setup")
        return scenario
    if not isinstance(scenario, (str, PathLike)):
        raise TypeError(f"scenario must be a shipped name, a path or a Setup, not {scenario!r}")
    if not (rules is None or isinstance(rules, (str, PathLike, Mapping))):
        raise TypeError(f"rules must be a path or a dictionary, not {rules!r}")
    if rules is None and scenario in shipped_scenarios():
        return shipped_setup(str(scenario))
    return load_setup(scenario, rules)


def whole(value: SupportsIndex, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def check_fields(given: Any, union: Any) -> None:
    """Raises TypeError unless `given` is a member of the union with fields of the right types.

    It is slow, so it is called only once the engine has tripped on an action or a question.
    """
    kinds = get_args(union)
    if type(given) not in kinds:
        names = ", ".join(kind.__name__ for kind in kinds)
        origin = f" from {type(given).__module__}" if isinstance(given, msgspec.Struct) else ""
        raise TypeError(f"expected one of {names} from {kinds[0].__module__}, not {given!r}{origin}") from None
    for name, kind in get_type_hints(type(given)).items():
        if not _is_a(getattr(given, name), kind):
            wanted = kind.__name__ if isinstance(kind, type) else kind
            raise TypeError(f"{type(given).__name__}.{name} must be {wanted}, not {getattr(given, name)!r}") from None


def _is_a(value: object, kind: Any) -> bool:
    try:
        return bool(msgspec.convert(msgspec.to_builtins(value), kind) == value)
    except (TypeError, msgspec.ValidationError):
        return False
