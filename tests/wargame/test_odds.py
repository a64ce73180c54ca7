"""P13: the odds shown are the frequencies of real play, with changed rules too."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from soldatiki.core.dice import ScriptedDice
from soldatiki.games.wargame.actions import Battle, Fire, Shoot
from soldatiki.games.wargame.events import Killed, Stunned
from soldatiki.games.wargame.questions import Risk
from tests.wargame.field import at, field

MOD = {"battle": {"kill_margin": 2, "crowd_bonus": 2}, "units": {"archer": {"hit": [6, 5, 5]}, "axeman": {"save": 2}}}


def frequencies(match, action, dice):
    """Plays the action for every fall of the dice."""
    counts = Counter()
    for faces in product(range(1, 7), repeat=dice):
        events = []
        match.referee.copy().apply(0, action, ScriptedDice(faces), events)
        counts.update((type(event), event.unit.seat) for event in events if isinstance(event, Killed | Stunned))
    return lambda kind, seat: str(Fraction(counts[kind, seat], 6**dice))


def test_two_equal_units():
    odds = field("ls0 ls1").preview(0, Battle(1, (0,)))
    assert (odds.defender, odds.attacker) == (Risk("1/6", "1/4"), Risk("7/72", "7/48"))


@pytest.mark.parametrize("rules", [None, MOD])
@pytest.mark.parametrize(
    ("drawing", "battle"),
    [(". st0\nar0 hc1 <<< sp0", Battle(2, (0, 1, 3))), ("hc0 <<< el1 <<< ha0", Battle(1, (0, 2)))],
)
def test_p13_battle_odds_are_itemised_and_equal_real_play(drawing, battle, rules):
    match = field(drawing, rules=rules)
    odds, played = match.preview(0, battle), frequencies(match, battle, 4)
    assert odds.defender == Risk(played(Killed, 1), played(Stunned, 1))
    assert odds.attacker == Risk(played(Killed, 0), played(Stunned, 0))
    assert odds.attack == odds.crowd_bonus + sum(part.value for part in odds.attackers if part.counts)


@pytest.mark.parametrize("rules", [None, MOD])
@pytest.mark.parametrize(
    ("drawing", "shot"),
    [("ar0 . . ax1", Shoot(0, 1)), ("ar0 . . ax1!", Shoot(0, 1)), ("ca0 . . el1 <<<", Fire(0, at(3, 0)))],
)
def test_p13_shot_odds_equal_real_play(drawing, shot, rules):
    match = field(drawing, rules=rules)
    assert match.preview(0, shot).killed == frequencies(match, shot, 2)(Killed, 1)
