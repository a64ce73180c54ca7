"""Exact odds of melee, found by running the duel over every fall of the dice."""

from fractions import Fraction

from mypy_extensions import i64

from soldatiki.core.dice import chances
from soldatiki.games.fantasy.enums import DuelResult
from soldatiki.games.fantasy.melee import Bout
from soldatiki.games.fantasy.questions import DuelOdds
from soldatiki.games.fantasy.rulebook import Kind, Rulebook


def duel_odds(book: Rulebook, attacker: Kind, defender: Kind, attackers: int, extra_dice: i64 = 0) -> DuelOdds:
    """Attackers duel in turn until the defender loses (F18). `attacker` is the fate of the first of them."""
    one = dict.fromkeys(DuelResult, Fraction(0))
    one.update(chances(lambda dice: Bout(book, attacker, defender, extra_dice, dice).result))
    holds = one[DuelResult.ATTACKER_KILLED] + one[DuelResult.ATTACKER_WOUNDED]
    duels = sum([holds**earlier for earlier in range(attackers)], Fraction(0))
    return DuelOdds(
        {fate: str(one[DuelResult(f"defender_{fate}")] * duels) for fate in ("killed", "wounded", "captured")},
        {fate: str(one[DuelResult(f"attacker_{fate}")]) for fate in ("killed", "wounded")},
    )
