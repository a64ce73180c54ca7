"""Saying what is wrong with a malformed action or question. Nothing here runs until the engine has tripped on one."""

from typing import Any, get_args, get_type_hints

import msgspec


def check_fields(given: Any, union: Any) -> None:
    """Raises TypeError unless `given` is a member of the union with fields of the right types."""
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
