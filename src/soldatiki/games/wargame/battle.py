"""Who may fight whom, and what follows (W17 to W19, W23, W24, W28)."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Battle, FinishOff
from soldatiki.games.wargame.clash import Blow, Clash
from soldatiki.games.wargame.ending import destroy
from soldatiki.games.wargame.enums import Effort, Harm
from soldatiki.games.wargame.events import Clashed, Stunned
from soldatiki.games.wargame.movement import why_not_act
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def owes_a_fight(state: State, unit: Unit) -> bool:
    """W14, W15."""
    return unit.effort is Effort.FRESH and state.board.is_engaged(unit)


def _why_not_fight(state: State, unit: Unit, target: Unit) -> Reason | None:
    reason = why_not_act(unit)
    if reason is not None:
        return reason
    if unit.effort is Effort.FOUGHT:
        return refusals.FIGHTS_ONCE
    return None if state.board.distance(unit, target) == 1 else refusals.NOT_TOUCHING


def why_not_attack(state: State, seat: i64, unit: Unit, target: Unit) -> Reason | None:
    """Whether `seat` may put this unit, his own or an ally's, into a battle."""
    if unit.side != state.turn_side:
        return refusals.NOT_YOUR_UNIT
    if unit.seat != seat and not state.is_moving(unit.seat):
        return refusals.ALLY_CANNOT_JOIN
    if target.side == unit.side:
        return refusals.NOT_AN_ENEMY
    if not target.is_standing():
        return refusals.TARGET_STUNNED
    if unit.effort is Effort.TRAMPLING and unit.moves_left < state.book.trample_cost:
        return refusals.TRAMPLE_SPENT
    return _why_not_fight(state, unit, target)


def possible_attackers(state: State, seat: i64, target: Unit) -> list[Unit]:
    return in_id_order(
        [unit for unit in state.board.touching(target) if why_not_attack(state, seat, unit, target) is None]
    )


def in_id_order(units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: unit.id) if len(units) > 1 else units


def declared_attackers(state: State, seat: i64, action: Battle) -> list[Unit]:
    target = state.board.unit(action.target)
    if len(set(action.attackers)) < len(action.attackers):
        raise refusals.FIGHTS_ONCE.refusal()
    attackers = in_id_order([state.board.unit(unit_id) for unit_id in action.attackers])
    for unit in attackers:
        forbid(why_not_attack(state, seat, unit, target))
    if not any(unit.seat == seat for unit in attackers):
        raise refusals.NOT_YOUR_UNIT.refusal()
    return attackers


def clash_of(state: State, attackers: list[Unit], target: Unit) -> Clash:
    return Clash(state.book, [unit.kind for unit in attackers], target.kind)


def fight(state: State, seat: i64, action: Battle, dice: Dice, events: list[Event]) -> None:
    attackers = declared_attackers(state, seat, action)
    target = state.board.unit(action.target)
    clash = clash_of(state, attackers, target)
    attack, answer = clash.roll(dice)
    for unit in attackers:
        if unit.effort is Effort.TRAMPLING:
            unit.moves_left -= state.book.trample_cost
        tramples = unit.kind.is_elephant and target.kind.is_infantry and attack.harm is Harm.KILLED
        unit.effort = Effort.TRAMPLING if tramples else Effort.FOUGHT
    _land(state, attack, False, attackers, target, events)
    if answer is not None:
        _land(state, answer, True, [target], attackers[clash.answer_falls_on()], events)


def _land(state: State, blow: Blow, is_answer: bool, by: list[Unit], on: Unit, events: list[Event]) -> None:
    events.append(
        Clashed(
            "answer" if is_answer else "attack",
            [unit.who() for unit in by],
            on.who(),
            blow.attack,
            blow.attack_die,
            blow.defence,
            blow.defence_die,
            blow.harm,
        )
    )
    if blow.harm is Harm.KILLED:
        destroy(state, on, "battle", by, events)
    elif blow.harm is Harm.STUNNED:
        state.board.set_stunned(on, True)
        events.append(Stunned(on.who()))


def why_not_finish_off(state: State, unit: Unit, target: Unit) -> Reason | None:
    if target.is_standing():
        return refusals.TARGET_STANDING
    if target.kind.fights and target.side == unit.side:  # W34: any unit may destroy an empty chariot
        return refusals.NOT_AN_ENEMY
    reason = _why_not_fight(state, unit, target)
    if reason is not None:
        return reason
    if state.board.is_engaged(unit):
        return refusals.ENGAGED_CANNOT_FINISH
    return refusals.NO_MOVE_TO_FINISH if unit.moves_left < 1 else None


def finish_off(state: State, seat: i64, action: FinishOff, events: list[Event]) -> None:
    unit = state.own_unit(seat, action.unit)
    target = state.board.unit(action.target)
    forbid(why_not_finish_off(state, unit, target))
    unit.effort = Effort.FOUGHT
    destroy(state, target, "finished", [unit], events)
