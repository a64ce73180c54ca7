"""The arithmetic of a battle, from kinds and dice alone (W18 to W22, W25 to W28)."""

from typing import final

from mypy_extensions import i64

from soldatiki.core.dice import Dice, chances
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.kinds import NO_FIGURE, Kind
from soldatiki.games.wargame.rulebook import Rulebook


def uses_horse_figure(kind: Kind, facing_horse: bool) -> bool:
    return facing_horse and kind.against_horses != NO_FIGURE


def attack_of(kind: Kind, target: Kind) -> i64:
    return kind.against_horses if uses_horse_figure(kind, target.is_horse) else kind.attack


def defence_of(kind: Kind, attacked_by_horse: bool) -> i64:
    return kind.against_horses if uses_horse_figure(kind, attacked_by_horse) else kind.defence


@final
class Blow:
    """One stage of a battle, rolled (W20)."""

    def __init__(self, book: Rulebook, attack: i64, defence: i64, dice: Dice) -> None:
        self.attack = attack
        self.defence = defence
        self.attack_die = dice.roll()
        self.defence_die = dice.roll()
        margin = attack + self.attack_die - defence - self.defence_die
        self.harm = Harm.NONE
        if margin >= book.kill_margin:
            self.harm = Harm.KILLED
        elif margin >= book.stun_margin:
            self.harm = Harm.STUNNED


def kill_chance(book: Rulebook, attack: i64, defence: i64) -> float:
    edge: int = attack - defence
    chance = book.kill_chances.get(edge)
    if chance is None:
        chance = book.kill_chances[edge] = _count_kills(book, edge)
    return chance


def _count_kills(book: Rulebook, edge: int) -> float:
    return float(chances(lambda dice: Blow(book, edge, 0, dice).harm).get(Harm.KILLED, 0))


@final
class Clash:
    """Both totals of a battle, before the dice. Give the attackers in id order."""

    def __init__(self, book: Rulebook, attackers: list[Kind], defender: Kind) -> None:
        self.book = book
        self.attackers = attackers
        self.defender = defender
        self.counts = _who_counts(attackers, defender)
        self.has_horse = False
        strength: i64 = 0
        counted: i64 = 0
        for index, kind in enumerate(attackers):
            self.has_horse = self.has_horse or kind.is_horse
            if self.counts[index]:
                strength += attack_of(kind, defender)
                counted += 1
        self.crowd_bonus = book.crowd_bonus * max(counted - book.crowd_after, i64(0))
        self.attack = strength + self.crowd_bonus
        self.defence = defence_of(defender, self.has_horse)

    def kill_chance(self) -> float:
        return kill_chance(self.book, self.attack, self.defence)

    def answer_falls_on(self) -> i64:
        """W22: the index of the attacker with the highest chance of being killed times price."""
        chosen: i64 = 0
        highest: i64 = -1
        for index, kind in enumerate(self.attackers):
            chance = kill_chance(self.book, attack_of(self.defender, kind), defence_of(kind, self.defender.is_horse))
            # Counted in 36ths, so that equal stakes compare equal.
            stake = i64(chance * 36 + 0.5) * kind.price
            if stake > highest:
                chosen, highest = index, stake
        return chosen

    def roll(self, dice: Dice) -> tuple[Blow, Blow | None]:
        """The Attack, and the Answer if the defender gives one (W21)."""
        attack = Blow(self.book, self.attack, self.defence, dice)
        if attack.harm is not Harm.NONE or not self.book.answer:
            return attack, None
        victim = self.attackers[self.answer_falls_on()]
        return attack, Blow(
            self.book, attack_of(self.defender, victim), defence_of(victim, self.defender.is_horse), dice
        )


def _who_counts(attackers: list[Kind], defender: Kind) -> list[bool]:
    """W28: against an elephant, only raiders add up; failing them, the one strongest attacker."""
    if not defender.is_elephant:
        return [True] * len(attackers)
    counts = [kind.raids_elephants for kind in attackers]
    if not any(counts):
        strengths: list[int] = [attack_of(kind, defender) for kind in attackers]
        counts[strengths.index(max(strengths))] = True
    return counts
