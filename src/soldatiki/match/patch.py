"""JSON merge patches (RFC 7386): what changed between two positions."""

from typing import Any

from msgspec import Struct, structs

Json = dict[str, Any]


def difference(old: object, new: object) -> object:
    """Of two dictionaries or Structs, ready to encode. Anything else is replaced whole."""
    if isinstance(old, dict) and isinstance(new, dict):
        return _patch(old, new)
    if isinstance(old, Struct) and isinstance(new, Struct) and type(old) is type(new):
        return _patch(structs.asdict(old), structs.asdict(new))
    return new


def _patch(old: dict[Any, Any], new: dict[Any, Any]) -> dict[object, object]:
    """It goes through each dictionary once: a position's may hold a thousand units."""
    patch: dict[object, object] = {}
    kept = 0
    for key, value in new.items():
        before = old.get(key)
        if before is not None:
            kept += 1
        if before is value:
            continue
        if isinstance(before, dict) and isinstance(value, dict):
            if inner := _patch(before, value):
                patch[key] = inner
        elif before != value:
            patch[key] = difference(before, value)
    return patch if kept == len(old) else {key: None for key in old if key not in new} | patch


def apply_patch(target: Json, patch: Json) -> None:
    for key, value in patch.items():
        if value is None:
            target.pop(key, None)
        elif isinstance(value, dict):
            if not isinstance(target.get(key), dict):
                target[key] = {}
            apply_patch(target[key], value)
        else:
            target[key] = value
