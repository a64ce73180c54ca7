"""Melee, capture and prisoners: F14 to F20, and F32 to F35."""

from fractions import Fraction

import pytest

from soldatiki.games.fantasy.actions import Answer, Duel, Finish, Offer, Place, Post
from tests.fantasy.toybox import TRUE, piece, shot, status, told, toybox, walk
from tests.refusing import refused

rule = pytest.mark.rule
PAIR = ("warrior", 0, 500, 600), ("warrior", 1, 560, 600)
HELD = {"status": "prisoner", "captor": 0}


@rule("F14")
def test_melee_is_optional_and_only_against_an_enemy_within_a_step():
    match = toybox(*PAIR, ("warrior", 0, 470, 600), phase="melee")
    refused(match, 0, Duel(2, 1), "too-far-to-duel", "F14")
    refused(match, 0, Duel(0, 2), "not-a-foe", "F14")
    match.act(0, Finish())
    assert (status(match, 0), status(match, 1), match.to_act) == ("field", "field", (1,))


@rule("F15", "F16")
@pytest.mark.parametrize(
    ("dice", "attacker", "defender"),
    [
        ((6,), "field", "killed"),
        ((5, 4), "field", "wounded"),
        ((3, 3), "field", "prisoner"),
        ((4, 5), "wounded", "field"),
        ((5, 6), "killed", "field"),
    ],
)
def test_the_books_five_examples_of_a_duel(dice, attacker, defender):
    match = toybox(*PAIR, phase="melee", dice=dice)
    duel = match.act(0, Duel(0, 1))[0]
    assert (status(match, 0), status(match, 1)) == (attacker, defender)
    assert (*duel.attacker_dice, duel.defender_die) == (*dice, 0)[:2]


@rule("F16")
def test_the_odds_out_of_36_and_the_other_reading_of_six_against_six():
    odds = toybox(*PAIR, phase="melee").preview(0, Duel(0, 1))
    assert [36 * Fraction(chance) for chance in (*odds.defender.values(), *odds.attacker.values())] == [6, 10, 5, 5, 10]
    match = toybox(*PAIR, phase="melee", dice=(6, 6), rules={"options": {"six_against_six": "defender"}})
    match.act(0, Duel(0, 1))
    assert status(match, 0) == "killed"


@rule("F17", "F18")
def test_the_books_example_of_two_warriors_walking_three_steps_to_fight_one():
    match = toybox(("warrior", 0, 300, 580), ("warrior", 0, 300, 620), ("warrior", 1, 510, 600), dice=(4, 5, 5, 4))
    for number, y in enumerate((580, 620)):
        match.act(0, walk(number, (350, y), (400, y), (450, y)))
    match.act(0, Duel(0, 2))
    match.act(0, Duel(1, 2))
    assert [status(match, number) for number in range(3)] == ["wounded", "field", "wounded"]


@rule("F18")
def test_a_winner_may_go_on_but_a_pair_fights_once():
    match = toybox(*PAIR, ("warrior", 1, 440, 600), phase="melee", dice=(6, 6))
    match.act(0, Duel(0, 1))
    match.act(0, Duel(0, 2))
    assert status(match, 2) == "killed"
    refused(toybox(*PAIR, phase="melee", duels_fought=((0, 1),)), 0, Duel(0, 1), "already-duelled", "F18")


@rule("F19", "F20")
def test_an_unguarded_gun_is_taken_with_its_shells_and_fires_that_turn():
    match = toybox(("warrior", 0, 400, 600), ("cannon", 1, 540, 600), left=1)
    assert told(match.act(0, walk(0, (450, 600))), "GunTaken")
    assert (piece(match, 1).seat, piece(match, 1).shells, match.options(0).guns[0].gun) == (0, 5, 1)


@rule("F19", "F20")
def test_all_guards_must_be_beaten_and_any_of_them_may_be_duelled():
    guards = ("warrior", 1, 620, 600), ("warrior", 1, 540, 680)
    match = toybox(("warrior", 0, 450, 600), ("cannon", 1, 540, 600), *guards, phase="melee", dice=(6, 6))
    match.act(0, Duel(0, 2))
    assert piece(match, 1).seat == 1
    match.act(0, Duel(0, 3))
    assert piece(match, 1).seat == 0


@rule("F20")
def test_capture_is_checked_at_the_start_of_the_manoeuvre_and_prisoners_capture_nothing():
    match = toybox(("warrior", 1, 450, 600), ("cannon", 0, 540, 600))
    match.act(0, Finish())
    assert piece(match, 1).seat == 1
    serving = {"status": "serving", "captor": 0, "serves": 0}
    match = toybox(("cannon", 0, 380, 600), ("warrior", 1, 450, 600, serving), ("cannon", 1, 540, 600))
    match.act(0, walk(1, (451, 600)))
    assert piece(match, 2).seat == 1


@rule("F32", "F34")
def test_a_posted_prisoner_crews_and_hauls_but_stays_by_his_gun_and_is_unharmed():
    match = toybox(("cannon", 0, 300, 600), ("warrior", 1, 0, 0, HELD), dice=(1, *TRUE), left=2)
    refused(match, 0, Post(1, 0, (500, 600)), "leaves-his-gun", "F34")
    match.act(0, Post(1, 0, (380, 600)))
    refused(match, 0, walk(1, (420, 600)), "leaves-his-gun", "F34")
    match.act(0, walk(0, (310, 600)))
    match.act(0, Finish())
    fired = match.act(0, shot(match, 0, 380, 600))[0]
    assert (fired.path[0].piece, status(match, 1)) == (1, "serving")


@rule("F34")
def test_a_prisoner_left_behind_by_his_gun_goes_off_the_table():
    match = toybox(("cannon", 0, 300, 600), ("warrior", 1, 240, 600, {"status": "serving", "captor": 0, "serves": 0}))
    match.act(0, walk(0, (350, 600)))
    match.act(0, Finish())
    assert status(match, 1) == "prisoner"


@rule("F33", "F34")
@pytest.mark.parametrize(("owner", "fate", "captor"), [(0, "returning", None), (2, "serving", 0)])
def test_prisoners_never_fight_and_are_taken_with_the_gun(owner, fate, captor):
    serving = {"status": "serving", "captor": 1, "serves": 1}
    match = toybox(
        ("warrior", 0, 400, 600), ("cannon", 1, 540, 600), ("warrior", owner, 600, 600, serving), sides=(1, 1, 1)
    )
    match.act(0, walk(0, (450, 600)))
    assert (piece(match, 1).seat, status(match, 2), piece(match, 2).captor) == (0, fate, captor)


def ransom_table():
    prisoners = [("warrior", 1, 0, 0, HELD)] * 2
    return toybox(("cannon", 0, 100, 100), ("cannon", 1, 1500, 100), *prisoners)


@rule("F32", "F35")
def test_one_prisoner_is_ransomed_for_three_shells_even_out_of_turn():
    match = ransom_table()
    match.act(0, Offer(0, 1))
    refused(match, 0, Offer(0, 1, 1), "one-offer", "F35")
    assert match.to_act == (0,)
    match.act(1, Answer(Offer(0, 1), True))
    assert (piece(match, 0).shells, piece(match, 1).shells, status(match, 2)) == (8, 2, "field")
    assert piece(match, 2).at[0] > 1400


@rule("F32", "F35")
def test_two_prisoners_buy_a_gun_which_leaves_its_shells_behind():
    match = ransom_table()
    match.act(0, Offer(0, 1, 1))
    match.act(0, Finish())
    match.act(1, Answer(Offer(0, 1, 1), True))
    for _ in range(2):
        match.act(1, Place())
    assert (piece(match, 1).seat, piece(match, 1).shells, piece(match, 1).at[0] < 400) == (0, 0, True)
    assert match.view(0).spent_shells == ((1500, 100, 0),) * 5


@rule("F35")
def test_an_offer_lapses_after_the_others_manoeuvre_or_when_its_goods_are_gone():
    match = ransom_table()
    match.act(0, Offer(0, 1))
    match.act(0, Finish())
    assert told(match.act(1, Finish()), "OfferClosed")[0].how == "lapsed"
    refused(match, 1, Answer(Offer(0, 1), True), "no-offer", "F35")
    match = toybox(("warrior", 0, 400, 600), ("cannon", 1, 540, 600), *[("warrior", 1, 0, 0, HELD)] * 2)
    refused(match, 0, Offer(0, 1), "bad-ransom", "F32")
    match.act(0, Offer(0, 1, 1))
    assert told(match.act(0, walk(0, (450, 600))), "OfferClosed")[0].how == "lapsed"
