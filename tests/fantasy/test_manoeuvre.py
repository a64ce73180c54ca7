"""Steps, climbs and hauling: F8 to F13, and the path finder."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soldatiki import Match
from soldatiki.games.fantasy.actions import Duel, Finish, Move, Step, Storm
from soldatiki.games.fantasy.questions import GoTo
from tests.fantasy import invariants
from tests.fantasy.toybox import TOWER, WALL, piece, status, toybox, walk
from tests.refusing import refused

rule = pytest.mark.rule
FOUR_MEN = [("warrior", 0, 100, 100 * row) for row in range(1, 5)]
TWO_GUNS = [("cannon", 0, 100, 300), ("cannon", 0, 100, 420), ("warrior", 0, 100, 360)]


def east(match, number, steps):
    x, y, _ = piece(match, number).at
    return walk(number, *[(x + 50 * step, y) for step in range(1, steps + 1)])


@rule("F8")
@pytest.mark.parametrize(("die", "shares"), [(5, [5]), (4, [2, 2]), (4, [1, 1, 2]), (4, [1, 1, 1, 1])])
def test_the_books_examples_of_sharing_steps_among_warriors(die, shares):
    match = toybox(*FOUR_MEN, left=die)
    refused(match, 0, east(match, 0, die + 1), "too-few-steps", "F8")
    for number, steps in enumerate(shares):
        assert match.to_act == (0,)
        match.act(0, east(match, number, steps))
    assert match.to_act == (1,)


@rule("F8", "F12")
@pytest.mark.parametrize("movers", [[0, 0], [0, 2], [0, 1]])
def test_the_books_examples_of_moving_guns_with_two_steps(movers):
    match = toybox(*TWO_GUNS, left=2)
    for number in movers:
        match.act(0, east(match, number, 1))
    assert match.view(0).phase.value == "shooting" and piece(match, 0).shells == 5


@rule("F8")
def test_a_step_may_be_agreed_to_be_a_figures_length():
    refused(toybox(*FOUR_MEN), 0, walk(0, (154, 100)), "step-too-long")
    assert toybox(*FOUR_MEN, rules={"options": {"step": 54}}).preview(0, walk(0, (154, 100))).cost == 1


@rule("F9")
def test_a_short_step_costs_a_whole_point_and_nothing_is_passed_through():
    match = toybox(("warrior", 0, 30, 600), ("warrior", 0, 55, 600), ("warrior", 0, 866, 410), buildings=[WALL])
    assert match.preview(0, walk(0, (29, 600), (28, 600))).cost == 2
    refused(match, 0, walk(0, (80, 600)), "way-blocked", "F9")
    refused(match, 0, walk(0, (11, 600)), "no-room", "F9")
    refused(match, 0, walk(2, (890, 386)), "way-blocked")
    match.act(0, Finish())
    assert match.to_act == (1,)


@rule("F10", "F11")
def test_a_climb_is_paid_at_once_and_nobody_jumps_a_wall():
    pieces = ("warrior", 0, 868, 600), ("warrior", 0, 840, 845), ("warrior", 0, 900, 785)
    match = toybox(*pieces, left=2, buildings=[WALL, TOWER])
    refused(match, 0, walk(0, (932, 600)), "step-too-long")
    refused(match, 0, walk(1, (870, 845)), "climb-too-dear", "F10")
    assert [match.preview(0, move).cost for move in (walk(0, (900, 600)), walk(2, (900, 815)))] == [2, 1]


@rule("F11")
def test_a_climb_ends_nearby_wholly_on_the_surface_and_crosses_no_third():
    match = toybox(("warrior", 0, 830, 600), ("warrior", 0, 866, 775), buildings=[WALL, TOWER])
    assert match.preview(0, walk(0, (904, 600))).cost == 2
    refused(match, 0, walk(0, (905, 600)), "bad-climb", "F11")
    refused(match, 0, walk(0, (885, 600)), "no-room")
    refused(match, 0, walk(1, (920, 813)), "bad-climb")


@rule("F11")
def test_a_full_tower_can_be_stormed():
    garrison = [("warrior", 1, x, y) for x in (870, 900, 930) for y in (815, 845, 875)]
    match = toybox(("warrior", 0, 840, 845), *garrison, buildings=[TOWER], dice=[6], left=3)
    match.act(0, Storm(0, 2))
    assert match.options(0).duels == [Duel(0, 2)]
    match.act(0, Duel(0, 2))
    assert (piece(match, 0).at, status(match, 2)) == ((840, 845, 0), "killed")
    refused(toybox(("warrior", 0, 840, 845), garrison[1], buildings=[TOWER]), 0, Storm(0, 1), "no-storm", "F11")


@rule("F12", "F13")
def test_a_gun_needs_a_crewman_at_the_start_of_each_step():
    match = toybox(("cannon", 0, 100, 600), ("warrior", 0, 55, 600))
    refused(match, 0, east(match, 0, 2), "no-hauler", "F13")
    match.act(0, Move((Step(0, (150, 600)), Step(1, (105, 600)), Step(0, (200, 600)))))
    assert match.view(0).steps_left == 3


@rule("F12")
def test_a_gun_goes_up_a_tower_and_the_path_finder_brings_its_crew():
    match = toybox(("cannon", 0, 820, 845), ("warrior", 0, 838, 893), buildings=[TOWER])
    match.act(0, match.ask(0, GoTo(0, (915, 830))).action)
    assert (piece(match, 0).at[2], piece(match, 0).crewed) == (150, True)


@pytest.mark.parametrize(
    ("start", "goal", "cost"),
    [
        ((100, 600), (350, 600), 5),
        ((860, 600), (940, 600), 4),
        ((860, 420), (940, 420), 4),
        ((780, 600), (900, 600), 3),
    ],
)
def test_the_path_finder_goes_straight_over_or_round(start, goal, cost):
    route = toybox(("warrior", 0, *start), buildings=[WALL]).ask(0, GoTo(0, goal))
    assert route.strides[-1].to[:2] == goal and route.cost <= cost + 1


def test_the_path_finder_goes_round_other_pieces_and_stops_when_steps_run_out():
    match = toybox(("warrior", 0, 100, 600), *[("warrior", 0, 140, y) for y in (570, 600, 630)], left=4)
    route = match.ask(0, GoTo(0, (900, 600)))
    assert route.cost == 4 and route.strides[-1].to[0] > 200


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.integers(0, 99), st.integers(1300, 1900), st.integers(200, 1000))
def test_whatever_the_path_finder_proposes_is_legal(choice, x, y):
    match = Match.new("fantasy/siege", seed=choice)
    while match.referee.round() == 0 or match.to_act != (1,) or not match.view(1).steps_left:
        seat = match.to_act[0]
        match.act(seat, Finish() if match.options(seat).can_finish else match.random_action(seat))
    movable = match.options(1).movable
    route = match.ask(1, GoTo(movable[choice % len(movable)], (x, y)))
    if route.action is not None:
        assert match.preview(1, route.action) == route
        match.act(1, route.action)
    invariants.check(match)
