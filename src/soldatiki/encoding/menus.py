"""A tree of choices whose leaves are actions. A level is worked out only when it is reached."""

from collections.abc import Callable
from typing import final

from soldatiki.core.data import Action
from soldatiki.encoding.layout import Block, Layout


@final
class Branch:
    """The legal `values` of one block. `then` is given the chosen one's place in that list.

    Every value must lead to an action, so that a mask never opens a dead end.
    """

    def __init__(self, block: Block, values: list[int], then: "Callable[[int], list[Branch] | Action]") -> None:
        self.block = block
        self.values = values
        self.then = then


Menu = list[Branch]


def leaves(block: Block, values: list[int], actions: list[Action]) -> Branch:
    return Branch(block, values, lambda index: actions[index])


def finish(layout: Layout, action: Action) -> Branch:
    return leaves(layout.finish, [0], [action])


def grouped(block: Block, values: list[int], then: Callable[[list[int]], Menu | Action]) -> Branch:
    """For a list in which a value may recur. `then` is given every place that holds the chosen one."""
    distinct = list(dict.fromkeys(values))
    return Branch(block, distinct, lambda index: then(_places(values, distinct[index])))


def _places(values: list[int], wanted: int) -> list[int]:
    return [place for place, value in enumerate(values) if value == wanted]
