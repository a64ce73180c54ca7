"""The shot model (F27)."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.fantasy_balance import shot_figures
from soldatiki import load_setup
from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.ballistics import Shell
from tests.fantasy.toybox import TOWER, TRUE, WALL, shot, status, toybox

rule = pytest.mark.rule
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)
CROWDED = load_setup("fantasy/general-battle").variant.first
GRAVITY = 9810


def launched(state, gun, bearing, elevation, speed):
    return Shell(state, state.pieces[gun], float(bearing), float(elevation), float(speed))


@rule("F27")
@seeded
@given(st.floats(-40, 70), st.floats(500, 3500))
def test_a_free_flight_matches_the_closed_form_range(elevation, speed):
    shell = launched(toybox(("cannon", 0, 100, 600)).referee.state, 0, 0, elevation, speed)
    shell.next_leg()
    up, level = speed * math.sin(math.radians(elevation)), speed * math.cos(math.radians(elevation))
    assert shell.x - 100 == pytest.approx(level * (up + math.sqrt(up**2 + 2 * GRAVITY * 32)) / GRAVITY, rel=1e-6)


@rule("F27")
@seeded
@given(st.integers(0, 7), st.floats(0, 360), st.floats(-45, 80), st.floats(300, 8000))
def test_no_shell_passes_through_a_wall_or_gains_energy(choice, bearing, elevation, speed):
    gun = [piece.id for piece in CROWDED.pieces if piece.is_gun][choice]
    shell = launched(CROWDED, gun, bearing, elevation, speed)

    def energy():
        return (shell.vx**2 + shell.vy**2 + shell.vz**2) / 2 + GRAVITY * shell.z

    for _ in range(100):
        before, start = energy(), (shell.x, shell.y, shell.z)
        shell.next_leg()
        assert energy() <= before * (1 + 1e-9)
        for share in (step / 60 for step in range(61)):
            x, y, z = (a + (b - a) * share for a, b in zip(start, (shell.x, shell.y, shell.z), strict=True))
            z += 4 * shell.path[-1].bulge * share * (1 - share)
            assert z > 3 and z > CROWDED.book.table.surface_at(x, y).height + 3
        if shell.has_stopped:
            return
    pytest.fail("the shell never stops")


@rule("F27")
def test_a_shell_bounces_then_rolls_to_a_stop():
    shell = launched(toybox(("cannon", 0, 100, 600)).referee.state, 0, 0, 45, 2000)
    shell.follow()
    bulges = [leg.bulge for leg in shell.path]
    assert bulges == sorted(bulges, reverse=True) and len(bulges) > 3
    assert shell.is_rolling and math.hypot(shell.vx, shell.vy) < 1e-3 and shell.x < 1800


@rule("F27")
def test_a_shell_rolls_off_a_tower():
    state = toybox(("cannon", 0, 900, 845), buildings=[TOWER], rules={"physics": {"rolls_below": 5000}}).referee.state
    shell = launched(state, 0, 0, -45, 1500)
    shell.follow()
    assert [leg.to[2] for leg in shell.path] == [154, 154, 4, 4]


@rule("F27", "F4")
def test_a_parapet_stops_shells_but_not_those_of_the_gun_behind_it():
    pieces = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600), ("warrior", 1, 900, 600)
    for height, fate in ((120, "field"), (148, "killed")):
        match = toybox(*pieces, phase="shooting", dice=TRUE, buildings=[WALL])
        match.act(0, shot(match, 0, 900, 600, height))
        assert status(match, 2) == fate
    pieces = ("cannon", 0, 915, 830), ("warrior", 0, 868, 877), ("warrior", 1, 1400, 830)
    match = toybox(*pieces, phase="shooting", dice=TRUE, buildings=[TOWER])
    match.act(0, shot(match, 0, 1400, 830))
    assert status(match, 2) == "killed"


@rule("F27")
def test_one_shell_may_hit_several_and_a_soft_touch_is_no_hit():
    state = toybox(("cannon", 0, 100, 600), ("warrior", 1, 300, 613), ("warrior", 1, 900, 100)).referee.state
    shell = launched(state, 0, 0, 1, 8000)
    shell.next_leg()
    spots.put(state, state.pieces[2], (round(shell.x + shell.vx * 0.015), round(shell.y + shell.vy * 0.015)))
    shell.follow()
    assert [piece.id for piece in shell.hit] == [1, 2]
    state = toybox(
        ("cannon", 0, 100, 600), ("warrior", 1, 143, 600), rules={"physics": {"least_hit_speed": 600}}
    ).referee.state
    shell = launched(state, 0, 0, 45, 480)
    shell.follow()
    assert shell.path[0].piece == 1 and shell.hit == []


@rule("F27")
def test_the_guns_keep_their_character():
    near, far, kills, ballista_kills, parapet, catapult = shot_figures(shots=2500).values()
    assert near > 0.5 and 0.15 <= far <= 0.3 and 0.4 <= kills <= 0.7 and ballista_kills < 0.35
    assert parapet >= 1 / 3 and catapult >= 0.08
