"""The veteran: it weighs each attack and each hex by the exact odds and by what the enemy could do next."""

from typing import final

from soldatiki.bots.bot import Bot, Seat
from soldatiki.bots.wargame.doctrine import Doctrine
from soldatiki.bots.wargame.lore import Lore
from soldatiki.bots.wargame.order import Order
from soldatiki.bots.wargame.tactician import Tactician
from soldatiki.bots.wargame.veteran_muster import muster
from soldatiki.bots.weights import fitted
from soldatiki.core.data import Action
from soldatiki.games.wargame.referee import WarReferee, WarVariant
from soldatiki.games.wargame.state import State


def open_state(seat: Seat) -> State:
    referee = seat.open_game()
    assert isinstance(referee, WarReferee)
    return referee.state


def lore_for(seat: Seat, weights: dict[str, float]) -> Lore:
    variant = seat.setup().variant
    assert isinstance(variant, WarVariant)
    return Lore(variant.book, Doctrine(weights))


@final
class Veteran(Bot):
    def __init__(self, weights: dict[str, float] | None = None) -> None:
        self.weights = fitted("wargame") if weights is None else weights
        self._lore: Lore | None = None
        self._tactician: Tactician | None = None
        self._motive = ("", 0.0)

    def choose(self, seat: Seat) -> Action:
        if self._lore is None:
            self._lore = lore_for(seat, self.weights)
        order = muster(seat, self._lore) if seat.round() == 0 else self._in_battle(seat, self._lore)
        self._motive = (order.why, order.chance)
        return order.action

    def _in_battle(self, seat: Seat, lore: Lore) -> Order:
        state = open_state(seat)
        if self._tactician is None or self._tactician.round != state.round:
            self._tactician = Tactician(lore, state, seat.number)
        self._tactician.is_hurried = seat.is_late()
        return self._tactician.next_order(state)

    def why(self) -> tuple[str, float]:
        return self._motive


def daredevil() -> Veteran:
    """A second style for the lab: it picks its fights as well as the veteran, but never waits for them."""
    weights = fitted("wargame")
    return Veteran(
        {**weights, "advance": 0.1, "caution": weights["caution"] / 4.0, "exposure": weights["exposure"] / 2.0}
    )
