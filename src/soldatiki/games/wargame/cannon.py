"""Cannon (W31)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Fire
from soldatiki.games.wargame.archery import is_target
from soldatiki.games.wargame.ending import destroy
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.events import Fired
from soldatiki.games.wargame.movement import why_not_act
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit

ON_TARGET: Final = -1


@final
class Ball:
    """`direction` is where it strayed, or ON_TARGET."""

    def __init__(self, hit_on: i64, dice: Dice) -> None:
        self.hit_die = dice.roll()
        self.scatter_die: i64 = 0 if self.hit_die <= hit_on else dice.roll()
        self.direction = self.scatter_die - 1


def landing(state: State, aim: i64, direction: i64) -> i64:
    return aim if direction == ON_TARGET else aim + state.board.grid.offsets[direction]


def why_not_fire(state: State, cannon: Unit) -> Reason | None:
    if not cannon.kind.has_cannon:
        return refusals.NO_CANNON
    if cannon.reload > 0:
        return refusals.RELOADING
    if cannon.effort is not Effort.FRESH:
        return refusals.HAS_FOUGHT
    if cannon.moves_left < cannon.kind.move:
        return refusals.CANNON_MOVED
    if state.board.is_engaged(cannon):
        return refusals.CANNON_ENGAGED
    return why_not_act(cannon)


def hit_on(state: State, cannon: Unit, aim: i64) -> i64:
    return cannon.kind.hit_on(state.board.distance_to(aim, cannon))


def aims(state: State, cannon: Unit) -> vec[i64]:
    cells = vec[i64]()
    for unit in state.board.enemies_near(cannon, len(cannon.kind.hit)):
        if is_target(cannon, unit):
            if hit_on(state, cannon, unit.head) > 0:
                cells = append(cells, unit.head)
            if unit.tail != unit.head and hit_on(state, cannon, unit.tail) > 0:
                cells = append(cells, unit.tail)
    return cells


def declared_shot(state: State, seat: i64, action: Fire) -> tuple[Unit, i64]:
    cannon = state.own_unit(seat, action.unit)
    forbid(why_not_fire(state, cannon))
    aim = state.board.grid.cell(action.at)
    if aim not in aims(state, cannon):
        raise refusals.BAD_AIM.refusal()
    return cannon, aim


def fire(state: State, seat: i64, action: Fire, dice: Dice, events: list[Event]) -> None:
    cannon, aim = declared_shot(state, seat, action)
    needed = hit_on(state, cannon, aim)
    ball = Ball(needed, dice)
    cannon.moves_left = 0
    cannon.has_shot = True
    cannon.reload = state.book.reload_turns + 1  # the rest of this turn counts too
    cell = landing(state, aim, ball.direction)
    hexes = state.board.grid.hexes
    events.append(Fired(cannon.who(), hexes[aim], needed, ball.hit_die, ball.scatter_die, hexes[cell]))
    victim = state.board.at(cell)
    if victim is not None:
        destroy(state, victim, "cannon", [cannon], events)
