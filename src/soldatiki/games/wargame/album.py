"""The views and stored forms of units, kept while they stay true: most actions change one unit of many."""

from typing import final

from soldatiki.games.wargame.position import StoredUnit
from soldatiki.games.wargame.unit import Condition, Unit
from soldatiki.games.wargame.view import UnitView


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

    def portrait_of(self, unit: Unit) -> Portrait:
        """A blank one if the unit has changed."""
        while len(self._by_id) <= unit.id:
            self._by_id.append(None)
        portrait, condition = self._by_id[unit.id], unit.condition()
        if portrait is None or portrait.condition != condition:
            portrait = self._by_id[unit.id] = Portrait(condition)
        return portrait
