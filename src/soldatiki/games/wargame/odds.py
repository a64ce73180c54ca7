"""Exact odds, found by running each rule's own function over every fall of the dice."""

from fractions import Fraction
from typing import Final

from mypy_extensions import i64

from soldatiki.core.dice import FACES, Dice, chances
from soldatiki.games.wargame import cannon
from soldatiki.games.wargame.archery import Arrow
from soldatiki.games.wargame.clash import Clash, attack_of, defence_of, uses_horse_figure
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.questions import BattleOdds, Reply, Risk, ShotOdds, Strength
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def _harms(clash: Clash, dice: Dice) -> tuple[Harm, Harm]:
    attack, answer = clash.roll(dice)
    return attack.harm, Harm.NONE if answer is None else answer.harm


def _risk(results: dict[tuple[Harm, Harm], Fraction], stage: int) -> Risk:
    total = dict.fromkeys(Harm, Fraction(0))
    for (attack, answer), chance in results.items():
        total[answer if stage else attack] += chance
    return Risk(str(total[Harm.KILLED]), str(total[Harm.STUNNED]))


def _attacking(kind: Kind, target: Kind, counts: bool) -> Strength:
    return Strength(kind.id, attack_of(kind, target), uses_horse_figure(kind, target.is_horse), counts)


def _defending(kind: Kind, attacked_by_horse: bool) -> Strength:
    return Strength(kind.id, defence_of(kind, attacked_by_horse), uses_horse_figure(kind, attacked_by_horse))


def battle_odds(clash: Clash) -> BattleOdds:
    results = chances(lambda dice: _harms(clash, dice))
    defender = clash.defender
    falls_on = clash.answer_falls_on()
    victim = clash.attackers[falls_on]
    reply = Reply(falls_on, _attacking(defender, victim, True), _defending(victim, defender.is_horse))
    return BattleOdds(
        attackers=[_attacking(kind, defender, clash.counts[index]) for index, kind in enumerate(clash.attackers)],
        crowd_bonus=clash.crowd_bonus,
        attack=clash.attack,
        defence=_defending(defender, clash.has_horse),
        reply=reply if clash.book.answer else None,
        defender=_risk(results, 0),
        attacker=_risk(results, 1),
    )


def arrow_chance(hit_on: i64, save_on: i64) -> Fraction:
    return chances(lambda dice: Arrow(hit_on, save_on, dice).kills).get(True, Fraction(0))


_ARROW_CHANCES: Final = [[float(arrow_chance(hit, save)) for save in range(FACES + 1)] for hit in range(FACES + 1)]


def quick_arrow_chance(hit_on: i64, save_on: i64) -> float:
    return _ARROW_CHANCES[hit_on][save_on]


def ball_chances(hit_on: i64) -> dict[int, Fraction]:
    """By the direction in which the ball strays, or `cannon.ON_TARGET`."""
    return chances(lambda dice: int(cannon.Ball(hit_on, dice).direction))


def cannon_odds(state: State, gun: Unit, aim: i64) -> ShotOdds:
    hit_on = cannon.hit_on(state, gun, aim)
    victims: dict[int, Fraction] = {}
    for direction, chance in ball_chances(hit_on).items():
        victim = state.board.at(cannon.landing(state, aim, direction))
        if victim is not None:
            victims[victim.id] = victims.get(victim.id, Fraction(0)) + chance
    killed = victims.pop(state.board.occupant[aim])
    bystanders = {unit_id: str(victims[unit_id]) for unit_id in sorted(victims)}
    return ShotOdds(state.board.distance_to(aim, gun), hit_on, 0, str(killed), bystanders)


def shot_odds(shooter: Kind, distance: i64, target: Kind) -> ShotOdds:
    """One shot on an otherwise empty board."""
    hit_on = shooter.hit_on(distance)
    if shooter.has_bow:
        return ShotOdds(distance, hit_on, target.save, str(arrow_chance(hit_on, target.save)))
    landings = ball_chances(hit_on)
    killed = landings.get(cannon.ON_TARGET, Fraction(0))
    if target.hexes == 2:
        killed += landings.get(0, Fraction(0))  # a stray ball finds its other hex, whichever way that lies
    return ShotOdds(distance, hit_on, 0, str(killed))
