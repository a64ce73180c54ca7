"""Choosing what to shoot at."""

from mypy_extensions import i64

from soldatiki.bots.wargame.lore import Lore
from soldatiki.bots.wargame.order import Order
from soldatiki.games.wargame import archery, cannon
from soldatiki.games.wargame.actions import Fire, Shoot
from soldatiki.games.wargame.grid import DIRECTIONS, NOWHERE
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def best_arrow(lore: Lore, state: State, archer: Unit, cell: i64, targets: list[Unit]) -> tuple[float, float, i64]:
    """From that hex: the worth that the best shot may expect to kill, its chance, and its target's id."""
    most, likelihood, chosen = 0.0, 0.0, i64(-1)
    for target in targets:
        hit_on = archer.kind.hit_on(state.board.distance_to(cell, target))
        chance = lore.odds.arrow(hit_on, archery.save_of(target))
        if chance * lore.bounty(target.kind) > most:
            most, likelihood, chosen = chance * lore.bounty(target.kind), chance, target.id
    return most, likelihood, chosen


def shoot(lore: Lore, state: State, archer: Unit) -> Order | None:
    if archery.why_not_draw(state, archer) is not None:
        return None
    gain, chance, target = best_arrow(lore, state, archer, archer.head, archery.targets(state, archer))
    if gain == 0.0:
        return None
    return Order(Shoot(archer.id, target), "shoot-stunned" if state.board.unit(target).stunned else "shoot", chance)


def fire(lore: Lore, state: State, gun: Unit) -> Order | None:
    """A stray ball counts for or against an aim, by whom it would find."""
    if cannon.why_not_fire(state, gun) is not None:
        return None
    board, best, most, likelihood = state.board, i64(NOWHERE), 0.0, 0.0
    for aim in cannon.aims(state, gun):
        hit_on = cannon.hit_on(state, gun, aim)
        gain = lore.odds.ball_hits[hit_on] * lore.bounty(board.unit(board.occupant[aim]).kind)
        for direction in range(DIRECTIONS):
            struck = board.at(cannon.landing(state, aim, direction))
            if struck is not None:
                gain += (
                    lore.odds.ball_strays[hit_on] * lore.worth(struck.kind) * (-1.0 if struck.side == gun.side else 1.0)
                )
        if gain > most:
            best, most, likelihood = aim, gain, lore.odds.ball_hits[hit_on]
    return None if best == NOWHERE else Order(Fire(gun.id, board.grid.hexes[best]), "fire", likelihood)
