"""An action with the reason for it."""

from typing import final

from soldatiki.core.data import Action


@final
class Order:
    """`why` is a code that the client words, with `chance`. After one that `is_last`, its unit gets no other."""

    def __init__(self, action: Action, why: str, chance: float = 0.0, is_last: bool = False) -> None:
        self.action = action
        self.why = why
        self.chance = chance
        self.is_last = is_last
