"""The recruit does what it is said to do."""

import pytest

from soldatiki.bots.bot import Driver, Seat
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy.actions import Choose, Duel
from tests.fantasy.toybox import WALL, magic, piece, toybox
from tests.playouts import digest

BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600)
THEIR_BATTERY = ("cannon", 1, 1500, 600), ("warrior", 1, 1550, 600)


def choice(match):
    return Recruit().choose(Seat(match, 0, seeded(1)))


def test_it_crews_an_idle_gun_and_marches_only_spare_men():
    match = toybox(("cannon", 0, 100, 600), ("warrior", 0, 100, 800), ("warrior", 1, 1500, 600), spares=False)
    match.act(0, choice(match))
    assert piece(match, 0).crewed
    match = toybox(*BATTERY, ("warrior", 0, 20, 100), ("warrior", 1, 900, 100), spares=False)
    match.act(0, choice(match))
    assert (piece(match, 1).at, piece(match, 2).at) == ((50, 600, 0), (320, 100, 0))


def test_it_fires_at_the_likeliest_target_that_it_can_see():
    foes = ("warrior", 1, 950, 600), ("warrior", 1, 1100, 100), ("warrior", 1, 1700, 50)
    match = toybox(*BATTERY, *foes, phase="shooting", buildings=[WALL], spares=False)
    assert match.preview(0, choice(match)).path[0].piece == 3


def test_it_always_declares_melee():
    assert choice(toybox(("warrior", 0, 500, 600), ("warrior", 1, 560, 600), phase="melee")) == Duel(0, 1)


def test_it_strikes_a_crewman_and_lets_its_idle_gun_misfire():
    assert choice(magic(5, *THEIR_BATTERY, card="thunderclap")[0]) == Choose(1)
    assert choice(magic(5, *BATTERY, ("cannon", 0, 100, 100), card="misfire")[0]) == Choose(2)


@pytest.mark.parametrize("card", toybox().referee.briefing().rules.cards)
def test_it_plays_every_card_without_a_fallback(card):
    match = magic(5, *BATTERY, *THEIR_BATTERY, ("warrior", 0, 0, 0, {"status": "wounded"}), card=card)[0]
    driver = Driver(match, 0, Recruit(), seeded(1))
    if match.to_act == (0,):
        driver.play_turn()
    assert (match.to_act, driver.fallbacks) == ((1,), 0)


def test_the_baseline_has_not_moved():
    """Other bots are measured against it. Renew these only for a change of rules, numbers or events."""
    assert [digest(name, ["recruit"], 1) for name in ("fantasy/field", "fantasy/siege")] == [
        "f1dea9ff42ec3749",
        "81db1570e53867ab",
    ]
