"""Encoding a view or options again and again, when little of it changes from one time to the next."""

from msgspec import Raw, json, structs

from soldatiki.core.data import Data

RUN = 16


class Press:
    """Keeps the JSON of each run of items in long lists, and encodes a run again only once it differs."""

    def __init__(self) -> None:
        self._runs: dict[tuple[str, int], tuple[list[object], Raw]] = {}

    def pressed(self, value: Data) -> Data:
        """Fit only to compare and to encode, which gives the same JSON as `value` does."""
        fields = structs.asdict(value).items()
        lists = {name: self._raw(name, items) for name, items in fields if type(items) is list and len(items) > RUN}
        return structs.replace(value, **lists)

    def _raw(self, name: str, items: list[object]) -> list[Raw]:
        texts = []
        for first in range(0, len(items), RUN):
            run, kept = items[first : first + RUN], self._runs.get((name, first))
            if kept is None or kept[0] != run:
                kept = self._runs[name, first] = run, Raw(json.encode(run)[1:-1])
            texts.append(kept[1])
        return texts
