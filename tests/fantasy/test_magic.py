"""The magic die, every card, and the end: F28 to F31, and F36 to F38."""

import pytest

from soldatiki.core.dice import seeded
from soldatiki.games.fantasy import magic as rules
from soldatiki.games.fantasy.actions import Choose, Duel, Finish, Fire, Fly, Place, Resign
from soldatiki.games.fantasy.questions import GoTo
from tests.fantasy.toybox import TOWER, TRUE, magic, piece, shot, status, told, toybox, walk
from tests.refusing import refused

rule = pytest.mark.rule
WOUNDED, THEIR_WOUNDED = (("warrior", seat, 0, 0, {"status": "wounded"}) for seat in (0, 1))
BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 50, 600)
THEIR_BATTERY = ("cannon", 1, 500, 600), ("warrior", 1, 560, 600)


def card(name, *pieces, **how):
    return magic(5, *pieces, card=name, **how)[0]


@rule("F28")
def test_a_one_kills_a_wounded_man_and_a_three_returns_one():
    assert status(magic(1, WOUNDED)[0], 0) == "killed"
    match, _ = magic(3, WOUNDED)
    refused(match, 0, Finish(), "place-first", "F30")
    refused(match, 0, Place((500, 600)), "outside-start")
    match.act(0, Place((300, 600)))
    assert (status(match, 0), piece(match, 0).at) == ("field", (300, 600, 0))


@rule("F28", "F30")
@pytest.mark.parametrize(("face", "die", "steps"), [(1, 6, 7), (3, 4, 3), (2, 4, 4), (4, 4, 4), (6, 4, 4)])
def test_with_an_empty_hospital_the_opponents_next_roll_changes_once(face, die, steps):
    match, _ = magic(face, dice=[die])
    assert (match.view(0).steps_left, match.view(0).players[1].modifier) == (steps, 0)


@rule("F30")
def test_the_opponent_is_the_next_enemy_and_modifiers_add_up_but_not_below_zero():
    match, events = magic(3, sides=(2, 1), dice=[2, 3, 1])
    assert told(events, "Hindered")[0].seat == 2
    assert [(roll.die, roll.total) for roll in told(match.act(1, Finish()), "Rolled")][1] == (1, 0)


@rule("F29", "F31")
def test_all_24_cards_are_drawn_once_and_then_recur_in_that_order():
    state, dice = toybox().referee.state, seeded(1)
    drawn = [rules._draw(state, dice).id for _ in range(48)]
    assert sorted(drawn[:24]) == sorted(state.book.deck) and drawn[:24] == drawn[24:] != list(state.book.deck)


@rule("F29", "F31")
def test_a_ruleset_may_write_a_card_and_put_it_on_a_blank_face():
    mod = {"magic_die": {"6": "bog"}, "cards": {"bog": {"name": "Bog", "copies": 0, "effect": "hinder", "amount": 4}}}
    assert magic(6, rules=mod, dice=[5])[0].view(0).steps_left == 1


@rule("F31")
@pytest.mark.parametrize("name", ["living_water", "second_life", "volley", "rust", "gatherer", "magpie", "misfire"])
def test_a_card_that_can_do_nothing_is_just_shown(name):
    match, events = magic(5, card=name)
    assert told(events, "CardPlayed")[0].card == name and match.to_act == (1,)


@pytest.mark.parametrize(("die", "fate"), [(2, "field"), (3, "wounded"), (5, "wounded"), (6, "killed")])
def test_thunderclap(die, fate):
    match = card("thunderclap", ("warrior", 1, 900, 600), dice=[die])
    refused(match, 0, Finish(), "must-choose", "F31")
    refused(match, 0, Choose(1), "bad-choice", "F31")
    match.act(0, Choose(0))
    assert status(match, 0) == fate


def test_living_water():
    match = card("living_water", *[WOUNDED] * 3)
    for _ in range(2):
        match.act(0, Place())
    assert [status(match, number) for number in range(3)] == ["field", "field", "wounded"]


def test_second_life():
    assert card("second_life", ("warrior", 0, 0, 0, {"status": "killed"})).options(0).returning == 0


def test_forced_march_allows_no_melee():
    match = card("forced_march", ("warrior", 0, 200, 600), ("warrior", 1, 540, 600))
    match.act(0, walk(0, *[(200 + 50 * step, 600) for step in range(1, 7)]))
    assert match.to_act == (1,)


def test_volley():
    match = card("volley", *BATTERY)
    for _ in range(3):
        match.act(0, Fire(0, 90, 30))
    assert (piece(match, 0).shells, match.to_act) == (2, (1,))


def test_rust():
    assert piece(card("rust", *THEIR_BATTERY), 0).damaged


def test_misfire():
    match = card("misfire", *BATTERY, ("cannon", 0, 100, 700))
    match.act(0, Choose(2))
    assert [piece(match, gun).damaged for gun in (0, 2)] == [False, True]


def test_gatherer():
    match = card("gatherer", *BATTERY, spent_shells=((1700, 10, 0),) * 5)
    assert (piece(match, 0).shells, len(match.view(0).spent_shells)) == (9, 1)


def test_magpie():
    match = card("magpie", *BATTERY, *THEIR_BATTERY)
    assert (piece(match, 0).shells, piece(match, 2).shells) == (8, 2)


def test_wings_and_the_capture_after_it():
    match = card("wings", ("warrior", 0, 530, 877), ("cannon", 1, 915, 830), buildings=[TOWER])
    refused(match, 0, Fly(0, (530, 476)), "too-far-to-fly", "F31")
    match.act(0, Fly(0, (868, 877)))
    assert (piece(match, 0).at[2], piece(match, 1).seat) == (150, 0)


def test_a_flight_aimed_at_a_crowded_spot_on_the_edge_of_its_range_comes_down_sooner():
    match = card("wings", ("warrior", 0, 100, 600), ("cannon", 1, 490, 600))
    match.act(0, match.ask(0, GoTo(0, (900, 600))).action)
    assert 400 < piece(match, 0).at[0] <= 500


def test_open_dungeon():
    held = ("warrior", 0, 0, 0, {"status": "prisoner", "captor": 1})
    serving = ("warrior", 0, 500, 660, {"status": "serving", "captor": 1, "serves": 0})
    match = card("open_dungeon", *THEIR_BATTERY, held, serving)
    assert [status(match, 2), status(match, 3)] == ["returning"] * 2


def test_stone_skin_lasts_until_the_next_turn():
    match = card("stone_skin", *THEIR_BATTERY, ("warrior", 0, 100, 600), dice=(2, 1, *TRUE))
    match.act(1, Finish())
    match.act(1, shot(match, 0, 100, 600))
    assert (status(match, 2), match.view(0).players[0].charms) == ("wounded", [])


def test_fury():
    match = card("fury", ("warrior", 0, 500, 600), ("warrior", 1, 560, 600), dice=(2, 2, 2, 1, 6))
    for seat in (1, 1, 0):
        match.act(seat, Finish())
    assert match.preview(0, Duel(0, 1)).defender["killed"] == "11/36"
    match.act(0, Duel(0, 1))
    assert (status(match, 1), match.view(0).players[0].charms) == ("killed", [])


def test_mire():
    assert card("mire", dice=[5]).view(0).steps_left == 3


def test_gale():
    def drift(name):
        match = card(name, *THEIR_BATTERY, dice=(2, 1, 900, *TRUE[:2]))
        match.act(1, Finish())
        return match.act(1, Fire(0, 270, 30))[0].path[0].to[0] - 500

    assert drift("gale") == pytest.approx(2 * drift("fury"), abs=2) and drift("fury") > 20


def test_panic_moves_one_enemy():
    match = card("panic", *THEIR_BATTERY)
    refused(match, 0, walk(0, (500, 650)), "not-your-piece")
    refused(match, 0, walk(1, *[(560 + 10 * step, 600) for step in range(1, 5)]), "too-few-steps")
    match.act(0, walk(1, (610, 600)))
    assert (piece(match, 0).crewed, match.to_act) == (False, (1,))


def test_fever():
    match = card("fever", WOUNDED, WOUNDED, THEIR_WOUNDED)
    assert [status(match, number) for number in range(3)] == ["killed", "wounded", "killed"]


@rule("F36", "F37")
def test_a_side_with_only_wounded_and_prisoners_has_lost_at_once():
    pieces = ("warrior", 0, 500, 600), ("warrior", 1, 560, 600), THEIR_WOUNDED
    match = toybox(*pieces, phase="melee", dice=(3, 3), spares=False)
    match.act(0, Duel(0, 1))
    assert (match.outcome.seats, match.outcome.rule) == ((0,), "F36")


@rule("F37")
def test_sides_emptied_at_once_draw():
    state = toybox(WOUNDED, THEIR_WOUNDED, spares=False)
    state.act(0, Finish())
    assert (state.outcome.side, state.outcome.drawn) == (None, (0, 1))


@rule("F37")
def test_a_beaten_sides_guns_are_nobodys_and_its_prisoners_go_home():
    match = toybox(*THEIR_BATTERY, ("warrior", 2, 0, 0, {"status": "prisoner", "captor": 1}), sides=(1, 1, 1))
    match.act(1, Resign())
    assert (piece(match, 0).seat, status(match, 1), status(match, 2), match.outcome) == (None, "gone", "field", None)


@rule("F37")
def test_an_ally_inherits_from_a_player_who_resigns():
    match = toybox(*BATTERY, sides=(2, 1))
    match.act(0, Resign())
    assert (piece(match, 0).seat, piece(match, 1).seat, match.to_act) == (1, 1, (1,))


@rule("F38")
@pytest.mark.parametrize(
    ("pieces", "options", "winner", "rounds"),
    [
        ((), {}, None, 30),
        ((("warrior", 1, 900, 845), THEIR_WOUNDED), {"quiet_rounds": 4}, 0, 4),
        ((("cannon", 0, 50, 1100, {"shells": 0}),), {"max_rounds": 7}, None, 7),
    ],
    ids=["both pass", "a last man on a tower", "no shells"],
)
def test_p15_a_game_that_stalls_ends_by_the_share_on_the_field(pieces, options, winner, rounds):
    match = toybox(*pieces, buildings=[TOWER], rules={"options": options})
    while match.outcome is None:
        match.act(match.to_act[0], Finish())
    assert (match.outcome.side, match.outcome.rule, match.view(0).round) == (winner, "F38", rounds)
