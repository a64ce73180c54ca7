"""The views and stored forms of units, kept while they stay true: most actions change one unit of many."""

from typing import final

from soldatiki.games.wargame.position import StoredUnit
from soldatiki.games.wargame.unit import Condition, Unit
from soldatiki.games.wargame.view import UnitOptions, UnitView


@final
class Portrait:
    """What has been built for a unit in one condition. A view also depends on the two facts kept beside it."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.stored: StoredUnit | None = None
        self.view: UnitView | None = None
        self.engaged = False
        self.reloading = False


@final
class Album:
    def __init__(self) -> None:
        self._by_id: list[Portrait | None] = []
        self._only_moving: list[UnitOptions] = []

    def only_moving(self, unit: Unit) -> UnitOptions:
        """The commonest options of all."""
        while len(self._only_moving) <= unit.id:
            self._only_moving.append(UnitOptions(len(self._only_moving), True))
        return self._only_moving[unit.id]

    def portrait_of(self, unit: Unit) -> Portrait:
        """A blank one if the unit has changed."""
        while len(self._by_id) <= unit.id:
            self._by_id.append(None)
        portrait, condition = self._by_id[unit.id], unit.condition()
        if portrait is None or portrait.condition != condition:
            portrait = self._by_id[unit.id] = Portrait(condition)
        return portrait
