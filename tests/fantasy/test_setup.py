"""Setting up, and the order of a turn: F1 to F7."""

import pytest

from soldatiki import InputError, Match, load_setup
from soldatiki.core.dice import ScriptedDice
from soldatiki.games.fantasy.actions import Deploy, Duel, Finish, Fire, Step
from soldatiki.games.fantasy.questions import Template
from tests.fantasy import invariants
from tests.fantasy.toybox import TOWER, TRUE, WALL, piece, shot, status, told, toybox, walk
from tests.refusing import refused

rule = pytest.mark.rule
GIANT = {"figures": {"giant": {"name": "Giant", "width": 40, "height": 90, "topples_at": 10**7, "melee_bonus": 2}}}


@rule("F1", "F2")
def test_in_the_siege_one_side_holds_a_fort_a_metre_away_and_shells_are_split_equally():
    match = Match.new("fantasy/siege", seed=1)
    attackers, defenders = match.referee.briefing().zones
    assert defenders.start[0] - attackers.end[0] == 1000
    assert all(wall.area.start[0] >= defenders.start[0] for wall in match.referee.briefing().obstacles)
    assert [(gun.seat, gun.shells) for gun in match.view(0).pieces if gun.is_gun] == [(0, 5), (0, 5), (1, 5), (1, 5)]


@rule("F2", "F3")
def test_deployment_is_open_free_within_the_zone_and_the_fort_goes_first():
    match = Match.new("fantasy/siege", seed=1)
    refused(match, 0, Finish(), "not-your-turn")
    match.act(1, match.ask(1, Template("guard")).action)
    match.act(1, Deploy((Step(20, (1445, 450)),)))
    assert match.view(0).pieces[20].at == (1445, 450, 100)
    match.act(1, Finish())
    refused(match, 0, Deploy((Step(2, (395, 50)),)), "outside-start", "F2")
    refused(match, 0, Deploy((Step(2, piece(match, 0).at[:2]),)), "no-room")
    refused(match, 0, Deploy((Step(20, (50, 50)),)), "not-your-piece")
    match.act(0, Finish())
    assert match.referee.round() == 1
    invariants.check(match)


@rule("F3")
def test_the_highest_roll_starts_and_the_rotation_alternates_sides():
    setup = load_setup("fantasy/general-battle", settings={"placed": True})
    referee = setup.variant.begin(ScriptedDice([1, 6, 6, 2, 2, 5, 3]), [])
    assert referee.position().order == (1, 3, 0, 2)


@rule("F3")
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"sides": [1] * 5}, "2 to 4 sides"),
        ({"buildings": [WALL, {**TOWER, "at": [900, 700]}]}, "buildings.2: it overlaps number 1"),
        ({"buildings": [{**TOWER, "at": [10, 10]}]}, "not wholly on the table"),
        ({"armies": [{"warriors": 1, "guns": ["canon"]}] * 2}, "did you mean 'cannon'"),
        ({"zones": [{"start": [0, 0], "end": [90, 90]}, {"start": [900, 0], "end": [990, 90]}]}, "does not fit"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        load_setup("fantasy/field", settings=settings)


@pytest.mark.parametrize(("at", "code"), [([900, 700], "overlap"), ([10, 10], "off-table")])
def test_a_misplaced_building_is_a_fault_with_a_code_and_a_key(at, code):
    with pytest.raises(InputError) as caught:
        load_setup("fantasy/field", settings={"buildings": [WALL, {**TOWER, "at": at}]})
    assert (caught.value.code, caught.value.key) == (code, "buildings.2")


def test_an_army_of_placed_pieces_keeps_the_invariants():
    gun, man = {"kind": "cannon", "at": [600, 600]}, {"kind": "warrior", "at": [550, 600]}
    armies = [{"shells": 4, "placed_guns": [gun], "placed_figures": [man]}, {"warriors": 2}]
    invariants.check(Match.new(load_setup("fantasy/field", settings={"armies": armies}), seed=1))


@rule("F4")
def test_a_gun_fits_a_tower_but_not_a_wall_and_a_parapet_takes_no_room():
    match = toybox(("cannon", 0, 845, 600), ("warrior", 0, 860, 520), buildings=[WALL, TOWER])
    refused(match, 0, walk(0, (900, 600)), "no-room")
    match.act(0, walk(1, (892, 520)))
    sizes = [(top.height, top.parapet) for top in match.referee.briefing().obstacles]
    assert sizes == [(100, 35), (150, 35)]


@rule("F5", "F14")
@pytest.mark.parametrize(
    ("first", "second", "near"),
    [
        ((500, 600), (574, 600), True),
        ((500, 600), (575, 600), False),
        ((868, 600), (932, 600), False),
        ((868, 600), (900, 600), False),
        ((900, 560), (900, 600), True),
    ],
)
def test_within_a_step_is_edge_to_edge_at_one_height_with_no_wall_between(first, second, near):
    match = toybox(("warrior", 0, *first), ("warrior", 1, *second), phase="melee", buildings=[WALL])
    assert match.options(0).duels == ([Duel(0, 1)] if near else [])


@rule("F6")
@pytest.mark.parametrize(("dice", "fates"), [((4, 5), ["field", "wounded"]), ((5, 6), ["killed", "field"])])
def test_a_large_figures_bonus_counts_but_never_makes_a_six(dice, fates):
    match = toybox(("giant", 0, 500, 600), ("warrior", 1, 560, 600), phase="melee", dice=dice, rules=GIANT)
    match.act(0, Duel(0, 1))
    assert [status(match, 0), status(match, 1)] == fates


@rule("F6")
def test_a_large_figure_is_harder_to_topple():
    pieces = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600), ("giant", 1, 500, 600)
    match = toybox(*pieces, phase="shooting", dice=TRUE, rules=GIANT)
    match.act(0, shot(match, 0, 500, 600))
    assert status(match, 2) == "wounded"


@rule("F7")
def test_a_turn_is_manoeuvre_melee_shooting_and_magic_with_a_die_each():
    pieces = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600), ("warrior", 0, 500, 600), ("warrior", 1, 560, 600)
    match = toybox(*pieces, dice=(1, *TRUE, 4, 5))
    refused(match, 0, Duel(2, 3), "wrong-phase", "F7")
    refused(match, 0, Fire(0, 0, 0), "wrong-phase", "F7")
    events = match.act(0, Finish())
    refused(match, 0, walk(2, (500, 620)), "wrong-phase", "F7")
    events += match.act(0, Finish()) + match.act(0, Fire(0, 90, 0))
    rolls = [(roll.seat, roll.purpose, roll.die) for roll in told(events, "Rolled")]
    assert rolls == [(0, "shooting", 1), (0, "magic", 4), (1, "manoeuvre", 5)]
