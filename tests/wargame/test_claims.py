"""What the book says of its units holds for the shipped figures and prices.

Over 400 games between veterans at equal price, "beats" and "usually" mean 65%, and "hold their own" 40%.
"""

from itertools import combinations_with_replacement

import pytest

from soldatiki import lab, load_setup
from soldatiki.core import dice
from soldatiki.games.wargame import odds
from soldatiki.games.wargame.clash import Clash
from soldatiki.lab.armies import Lists, drafted
from soldatiki.lab.batches import Batch, Fixture

SETUP = load_setup("wargame/classic")
BOOK = SETUP.variant.book
KINDS = BOOK.kinds
FOOT = [kind for kind in BOOK.for_sale if kind.is_infantry]
HEAVY = [KINDS[name] for name in ("halberdier", "axeman", "heavy_swordsman")]
MELEE_FOOT = [kind.id for kind in FOOT if not kind.shoots]
HORSES = [kind for kind in KINDS.values() if kind.is_horse]
GAMES, BUDGET, HERE = 400, 200, lab.Runner(jobs=1)

by_play = pytest.mark.skipif(dice.__file__.endswith(".py"), reason="runs on the compiled wheel, in test_install.py")


def strength(kind):
    return kind.attack + kind.defence


def score(unit, enemy):
    return lab.matrix([unit, enemy], budget=BUDGET, games=GAMES, runner=HERE).summary.against[unit][enemy].value


def test_claim_1_heavy_infantry_are_in_order_and_above_all_other_foot():
    halberdier, axeman, swordsman = HEAVY
    assert strength(halberdier) > strength(axeman) > strength(swordsman)
    assert halberdier.price > axeman.price > swordsman.price
    for other in set(FOOT) - set(HEAVY):
        assert all(heavy.attack > other.attack and heavy.defence > other.defence for heavy in HEAVY)
        assert all(heavy.save > other.save for heavy in HEAVY)


def test_claim_2_the_staffman_is_weakest_and_quick_and_the_archer_weak():
    staffman = KINDS["staffman"]
    for other in set(FOOT) - {staffman}:
        assert other.attack >= staffman.attack and other.defence >= staffman.defence and other.save >= staffman.save
        assert other.move < staffman.move
    assert strength(KINDS["archer"]) == min(map(strength, FOOT))


def test_claim_3_light_swordsmen_are_cheap_and_fairly_safe_from_arrows():
    swordsman = KINDS["light_swordsman"]
    assert swordsman.price <= KINDS["staffman"].price + 1 and swordsman.save >= 3


@by_play
@pytest.mark.parametrize("enemy", [name for name in MELEE_FOOT if name != "light_swordsman"])
def test_claim_3_light_swordsmen_hold_their_own_in_numbers(enemy):
    assert score("light_swordsman", enemy) >= 0.4


def test_claim_4_light_cavalry_is_fastest_and_heavy_cavalry_the_best_horse():
    light, heavy = KINDS["light_cavalry"], KINDS["heavy_cavalry"]
    assert all(kind.move < light.move for kind in KINDS.values() if kind is not light)
    assert all(strength(kind) < strength(heavy) and kind.save < heavy.save for kind in HORSES if kind is not heavy)


@by_play
def test_claim_4_light_cavalry_is_hard_to_repel_in_a_mass():
    found = lab.matrix(MELEE_FOOT, against="light_cavalry", budget=BUDGET, games=GAMES // 5, runner=HERE)
    assert found.summary.scores["light_cavalry"].value >= 0.65


def test_claim_5_the_elephant_is_strongest_and_slow_and_proof_against_the_rest():
    elephant = KINDS["elephant"]
    assert all(
        kind.attack < elephant.attack and kind.defence < elephant.defence
        for kind in KINDS.values()
        if kind is not elephant
    )
    assert elephant.move < min(kind.move for kind in HORSES)
    for pair in combinations_with_replacement([*FOOT, KINDS["light_cavalry"]], 2):
        attack = odds.battle_odds(Clash(BOOK, [*pair] * 4, elephant)).defender
        answer = odds.battle_odds(Clash(BOOK, [elephant], pair[0])).attacker
        assert {attack.killed, attack.stunned, answer.killed, answer.stunned} == {"0"}
    assert odds.shot_odds(KINDS["archer"], 1, elephant).killed == "0"


@by_play
@pytest.mark.parametrize("hunter", ["cannon", "heavy_cavalry"])
def test_claim_5_cannon_or_a_raid_of_no_greater_price_usually_kills_an_elephant(hunter):
    price = KINDS["elephant"].price
    armies = Lists(([hunter] * (price // KINDS[hunter].price), ["elephant"]))
    tally = Batch(Fixture(drafted(SETUP, price), ("veteran", "veteran"), 0, armies), range(GAMES)).play()
    assert tally.fallbacks == 0 and tally.kinds["elephant"].lost >= 0.65 * GAMES


@by_play
@pytest.mark.parametrize("cavalry", ["light_cavalry", "heavy_cavalry"])
def test_claim_6_a_spearman_in_a_chariot_beats_cavalry(cavalry):
    assert score("chariot+spearman", cavalry) >= 0.65


def test_claim_7_several_attackers_together_do_far_better_than_one():
    for kind in FOOT:
        alone, together = (Clash(BOOK, [kind] * count, kind).kill_chance() for count in (1, 3))
        assert together >= 3 * alone and together > 1 - (1 - alone) ** 3


@by_play
def test_claim_7_battles_destroy_more_than_arrows_and_cannon():
    kinds = lab.simulate(drafted(SETUP, 400), ["veteran", "daredevil"], GAMES, runner=HERE).summary.kinds
    shot = sum(record["kills"] for name, record in kinds.items() if KINDS[name].shoots)
    assert 0 < shot < sum(record["kills"] for record in kinds.values()) - shot
