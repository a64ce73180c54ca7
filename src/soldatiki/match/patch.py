"""JSON merge patches (RFC 7386): what changed between two positions."""

from typing import Any

from msgspec import Struct, structs

Json = dict[str, Any]


def difference(old: object, new: object) -> object:
    """Of two dictionaries or Structs, ready to encode. Anything else is replaced whole."""
    if isinstance(old, dict) and isinstance(new, dict):
        patch: dict[object, object] = {key: None for key in old if key not in new}
        for key, value in new.items():
            before = old.get(key)
            if before is not value and before != value:
                patch[key] = difference(before, value)
        return patch
    if isinstance(old, Struct) and isinstance(new, Struct) and type(old) is type(new):
        return difference(structs.asdict(old), structs.asdict(new))
    return new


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
