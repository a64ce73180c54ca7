"""Encoding a view or options again and again, when little of it changes from one time to the next."""

from typing import Final, final

from msgspec import Raw, json, structs
from mypy_extensions import i64

from soldatiki.core.data import Data

RUN: Final = 8


@final
class Press:
    """Keeps the JSON of each run of items in long lists, and encodes a run again only once it differs."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[list[object], list[Raw]]] = {}

    def pressed(self, value: Data) -> Data:
        """Fit only to compare and to encode, which gives the same JSON as `value` does."""
        fields = structs.asdict(value)
        lists = {name: self._runs(name, it) for name, it in fields.items() if type(it) is list and len(it) > RUN}
        return structs.replace(value, **lists) if lists else value

    def _runs(self, name: str, items: list[object]) -> list[Raw]:
        before, kept = self._last.get(name, ([], []))
        runs: list[Raw] = []
        for first in range(i64(0), i64(len(items)), RUN):
            is_same = _is_same_run(before, items, first)
            runs.append(kept[len(runs)] if is_same else Raw(json.encode(items[first : first + RUN])[1:-1]))
        self._last[name] = items, runs
        return runs


def _is_same_run(old: list[object], new: list[object], first: i64) -> bool:
    end = min(first + RUN, i64(len(new)))
    if end != min(first + RUN, i64(len(old))):
        return False
    for index in range(first, end):
        if old[index] is not new[index] and old[index] != new[index]:
            return False
    return True
