"""Duels (F6, F14 to F18)."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import FACES, Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.fantasy import fates, refusals
from soldatiki.games.fantasy.actions import Duel
from soldatiki.games.fantasy.enums import DuelResult, Phase
from soldatiki.games.fantasy.events import Duelled
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.rulebook import Kind, Rulebook
from soldatiki.games.fantasy.state import State


@final
class Bout:
    """One duel, rolled (F15, F16). The attacker keeps the highest of his dice."""

    def __init__(self, book: Rulebook, attacker: Kind, defender: Kind, extra_dice: i64, dice: Dice) -> None:
        self.attacker_dice: list[int] = [dice.roll() for _ in range(1 + extra_dice)]
        attack: i64 = max(self.attacker_dice)
        self.defender_die: i64 = dice.roll() if attack < FACES or book.defender_wins_sixes else 0
        lead = attack + attacker.melee_bonus - self.defender_die - defender.melee_bonus
        if self.defender_die == FACES:
            self.result = DuelResult.ATTACKER_KILLED
        elif attack == FACES:
            self.result = DuelResult.DEFENDER_KILLED
        elif lead == 0:
            self.result = DuelResult.DEFENDER_CAPTURED
        else:
            self.result = DuelResult.DEFENDER_WOUNDED if lead > 0 else DuelResult.ATTACKER_WOUNDED


def _meet_at_a_gun(state: State, warrior: Piece, target: Piece) -> bool:
    """F20: a warrior within a step of a gun may duel any of its guards."""
    for gun in state.around(warrior):
        is_prize = gun.is_gun and gun.side != warrior.side
        if is_prize and state.within_a_step(warrior, gun) and state.within_a_step(target, gun):
            return True
    return False


def why_not_duel(state: State, warrior: Piece, target: Piece) -> Reason | None:
    if warrior.seat != state.mover().seat or not warrior.is_fighter():
        return refusals.NOT_YOUR_PIECE
    if target.side == warrior.side or not target.is_fighter():
        return refusals.NOT_A_FOE
    pair = (int(warrior.id), int(target.id))
    if pair in state.duels_fought:
        return refusals.ALREADY_DUELLED
    if state.within_a_step(warrior, target) or pair in state.storms_paid or _meet_at_a_gun(state, warrior, target):
        return None
    return refusals.TOO_FAR_TO_DUEL


def duels(state: State) -> list[Duel]:
    mover = state.mover()
    furthest = 2 * state.book.step + state.book.gun_width
    found: list[Duel] = []
    for warrior in state.pieces:
        if warrior.seat == mover.seat and warrior.is_fighter():
            first = len(found)
            for foe in state.near(warrior.x, warrior.y, warrior.radius + furthest):
                if (
                    foe.side != mover.side
                    and warrior.gap(foe) <= furthest
                    and why_not_duel(state, warrior, foe) is None
                ):
                    found.append(Duel(warrior.id, foe.id))
            if len(found) > first + 1:
                found[first:] = sorted(found[first:], key=lambda duel: duel.target)
    return found


def duel(state: State, action: Duel, dice: Dice, events: list[Event]) -> None:
    if state.phase is not Phase.MELEE:
        raise refusals.WRONG_PHASE.refusal()
    mover, warrior, target = state.mover(), state.piece(action.warrior), state.piece(action.target)
    forbid(why_not_duel(state, warrior, target))
    bout = Bout(state.book, warrior.kind, target.kind, mover.fury, dice)
    mover.fury = 0
    state.duels_fought += ((action.warrior, action.target),)
    result = bout.result
    events.append(
        Duelled(mover.seat, target.seat, warrior.id, target.id, bout.attacker_dice, bout.defender_die, result)
    )
    if result is DuelResult.DEFENDER_CAPTURED:
        fates.take_prisoner(state, target, mover, events)
    else:
        loser = target if result in (DuelResult.DEFENDER_KILLED, DuelResult.DEFENDER_WOUNDED) else warrior
        fates.harm(state, loser, result in (DuelResult.DEFENDER_KILLED, DuelResult.ATTACKER_KILLED), "duel", events)
