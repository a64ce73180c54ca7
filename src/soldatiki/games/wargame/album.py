"""The views and stored forms of units, kept while they stay true: most actions change one unit of many."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from soldatiki.games.wargame.position import StoredUnit
from soldatiki.games.wargame.unit import Unit
from soldatiki.games.wargame.view import UnitOptions, UnitView

_WORDS: Final = 5


@final
class Album:
    """Its lists go by unit id. Call `check` before reading one: it blanks what the unit has outgrown.

    `surroundings` codes the facts that a view was built from besides the unit's own.
    """

    def __init__(self) -> None:
        self.stored: list[StoredUnit | None] = []
        self.views: list[UnitView | None] = []
        self.surroundings = vec[i64]()
        # In one flat array: a server with many games open spends its time on fetching them from memory.
        self._conditions = vec[i64]()
        self._only_moving: list[UnitOptions] = []

    def check(self, unit: Unit) -> None:
        while len(self.stored) <= unit.id:
            self.stored.append(None)
            self.views.append(None)
            self.surroundings = append(self.surroundings, 0)
            for _ in range(_WORDS):
                self._conditions = append(self._conditions, 0)
        kept, at, now = self._conditions, unit.id * _WORDS, unit.condition()
        if (kept[at], kept[at + 1], kept[at + 2], kept[at + 3], kept[at + 4]) != now:
            kept[at], kept[at + 1], kept[at + 2], kept[at + 3], kept[at + 4] = now
            self.stored[unit.id] = None
            self.views[unit.id] = None

    def only_moving(self, unit: Unit) -> UnitOptions:
        """The commonest options of all."""
        while len(self._only_moving) <= unit.id:
            self._only_moving.append(UnitOptions(len(self._only_moving), True))
        return self._only_moving[unit.id]
