"""JSON merge patches (RFC 7386): what changed between two positions."""

from typing import Any

Json = dict[str, Any]


def difference(old: Json, new: Json) -> Json:
    patch: Json = {key: None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        if before != value:
            patch[key] = difference(before, value) if isinstance(before, dict) and isinstance(value, dict) else value
    return patch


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
