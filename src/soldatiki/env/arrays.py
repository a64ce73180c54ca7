"""Observations and masks as NumPy arrays, and the names of their parts."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from soldatiki.encoding.decision import Decision
from soldatiki.encoding.layout import Layout

Vector = NDArray[np.float32]
Mask = NDArray[np.int8]


# A `vec` is a buffer, but before Python 3.12 no type can say so.
def vector_of(decision: Decision) -> Vector:
    values: Any = decision.observation()
    return np.frombuffer(values).astype(np.float32)


def mask_of(decision: Decision) -> Mask:
    values: Any = decision.mask()
    return np.frombuffer(values, np.int8).copy()


class Legend:
    """What the numbers mean.

    `choices` names every choice, and `blocks` gives the range of each sort. `tables` gives the rows of each part of
    an observation, in order, and `columns` the names of its columns.
    """

    def __init__(self, layout: Layout) -> None:
        self.choices = list(layout.choice_names)
        self.blocks = {block.name: range(block.start, block.start + block.size) for block in layout.blocks}
        self.tables = {table.name: table.rows for table in layout.tables}
        self.columns = {table.name: list(table.columns) for table in layout.tables}
        self.features = layout.features

    def split(self, observation: Any) -> dict[str, Any]:
        """Each table, shaped (..., rows, columns). It takes an array or a tensor, with or without batch axes."""
        parts, start = {}, 0
        for name, rows in self.tables.items():
            width = len(self.columns[name])
            part = observation[..., start : start + rows * width]
            parts[name] = part.reshape(*observation.shape[:-1], rows, width)
            start += rows * width
        return parts

    def vector_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (self.features,), np.float32)

    def mask_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, 1, (len(self.choices),), np.int8)
