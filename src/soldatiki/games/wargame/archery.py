"""Archery (W29, W30): the hit roll and the target's save."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Shoot
from soldatiki.games.wargame.ending import destroy
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.events import Shot
from soldatiki.games.wargame.movement import why_not_act
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


@final
class Arrow:
    def __init__(self, hit_on: i64, save_on: i64, dice: Dice) -> None:
        self.hit_die = dice.roll()
        self.hits = self.hit_die <= hit_on
        self.save_die: i64 = dice.roll() if self.hits and save_on > 0 else 0
        self.kills = self.hits and not 0 < self.save_die <= save_on


def save_of(target: Unit) -> i64:
    return 0 if target.stunned else target.kind.save  # W23


def is_target(shooter: Unit, target: Unit) -> bool:
    return target.side != shooter.side and target.kind.fights


def why_not_draw(state: State, archer: Unit) -> Reason | None:
    if not archer.kind.has_bow:
        return refusals.NO_BOW
    if archer.has_shot:
        return refusals.ALREADY_SHOT
    if archer.effort is not Effort.FRESH:
        return refusals.SHOT_AFTER_FIGHT
    if archer.driven > state.book.chariot_move:
        return refusals.DROVE_TOO_FAR
    return why_not_act(archer)


def hit_on(state: State, archer: Unit, target: Unit) -> i64:
    return archer.kind.hit_on(state.board.distance(archer, target))


def targets(state: State, archer: Unit) -> list[Unit]:
    near = state.board.enemies_near(archer, len(archer.kind.hit))
    return [unit for unit in near if is_target(archer, unit) and hit_on(state, archer, unit) > 0]


def declared_shot(state: State, seat: i64, action: Shoot) -> tuple[Unit, Unit]:
    archer = state.own_unit(seat, action.unit)
    target = state.board.unit(action.target)
    forbid(why_not_draw(state, archer))
    if not is_target(archer, target):
        raise refusals.NOT_A_TARGET.refusal()
    if hit_on(state, archer, target) == 0:
        raise refusals.OUT_OF_RANGE.refusal()
    return archer, target


def shoot(state: State, seat: i64, action: Shoot, dice: Dice, events: list[Event]) -> None:
    archer, target = declared_shot(state, seat, action)
    needed, save_on = hit_on(state, archer, target), save_of(target)
    arrow = Arrow(needed, save_on, dice)
    archer.has_shot = True
    if archer.kind.is_ridden:
        archer.moves_left = min(archer.moves_left, state.book.chariot_move - archer.driven)  # W33
    events.append(
        Shot(
            archer.who(),
            target.who(),
            needed,
            arrow.hit_die,
            save_on,
            arrow.save_die,
            "killed" if arrow.kills else "saved" if arrow.hits else "missed",
        )
    )
    if arrow.kills:
        destroy(state, target, "arrow", [archer], events)
