"""From the first pick to the first turn: W1 to W11."""

import pytest

from soldatiki import InputError, Match, load_setup
from soldatiki.games.wargame.actions import (
    Accept,
    Arrange,
    Buy,
    Decline,
    EndTurn,
    Goods,
    JoinSide,
    Move,
    Offer,
    Pass,
    Placement,
    Ready,
    Resign,
    Withdraw,
)
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.questions import Reach, Template
from tests.refusing import refused
from tests.wargame.field import at, begin, field, unit

rule = pytest.mark.rule
FOUR_ROLL_OFFS = (6, 1, 1, 1, 6, 1, 1, 6, 1)


def holdings(match, seat):
    return match.view(seat).players[seat].holdings


def buy_and_pass(match, *kinds):
    for kind in (*kinds, None):
        for _ in match.setup.seats:
            match.act(match.to_act[0], Buy(kind) if kind else Pass())
    return match


def deploy_all(match):
    for seat in match.to_act:
        match.act(seat, match.ask(seat, Template("line")).action)
        match.act(seat, Ready())
    return match


@rule("W1")
def test_the_board_is_80_by_40_and_a_horse_fills_two_hexes():
    match = field("ls0 . . .", origin=(79, 39))
    assert {stop.at for stop in match.ask(0, Reach(0)).stops if stop.cost == 1} == {(78, 39), (79, 38)}
    units = Match.new("wargame/mirror", seed=1).view(0).units
    assert {u.kind for u in units if u.tail} == {
        "light_cavalry",
        "heavy_cavalry",
        "elephant",
        "chariot",
        "chariot+spearman",
    }


@rule("W2")
def test_odd_rows_are_shifted_right():
    def around(origin):
        return {stop.at for stop in field("ls0", origin=origin).ask(0, Reach(0)).stops if stop.cost == 1}

    assert around((10, 10)) == {(9, 10), (11, 10), (9, 9), (10, 9), (9, 11), (10, 11)}
    assert around((10, 11)) == {(9, 11), (11, 11), (10, 10), (11, 10), (10, 12), (11, 12)}


@rule("W2")
def test_distance_is_between_the_nearest_hexes():
    match = field("lc1 <<< . . ls0")
    match.act(0, Move(1, at(2, 0)))
    assert unit(match, 1).engaged


@rule("W3")
@pytest.mark.parametrize("sides", [[1], [1] * 7, [5, 4]])
def test_a_game_has_two_to_six_sides_and_eight_players_at_most(sides):
    with pytest.raises(InputError, match="2 to 6 sides"):
        load_setup("wargame/classic", settings={"sides": sides})


@rule("W3")
def test_teams_by_die_put_the_highest_rollers_together():
    match = begin((1, 1, 1, 6, 1, 6, 1, 6, 1, *FOUR_ROLL_OFFS), sides=[2, 2], teams_by="die")
    assert [player.side for player in match.view(None).players] == [1, 0, 1, 0]


@rule("W3")
def test_teams_may_be_chosen_after_the_purchase():
    match = buy_and_pass(begin(FOUR_ROLL_OFFS, sides=[2, 2], teams="after"), "axeman")
    assert (match.view(0).phase, match.view(0).players[0].side) == (Phase.TEAMS, None)
    refused(match, 1, JoinSide(0), "not-choosing-teams", "W3")
    match.act(0, JoinSide(1))
    match.act(1, JoinSide(1))
    refused(match, 2, JoinSide(1), "side-full", "W3")
    match.act(2, JoinSide(0))
    match.act(3, JoinSide(0))
    assert match.view(0).phase is Phase.DEPLOYMENT


@rule("W4")
def test_a_player_cannot_spend_more_than_the_budget():
    match = begin(budget=35)
    refused(match, 0, Buy("elephant"), "too-dear", "W4")
    match.act(0, Buy("cannon"))
    assert holdings(match, 0) == Goods({"cannon": 1}, 11)


@rule("W5")
def test_a_die_sets_the_order_and_players_pick_in_turn():
    match = begin((3, 3, 2, 5))
    refused(match, 0, Buy("axeman"), "not-your-pick", "W5")
    match.act(1, Buy("axeman"))
    assert match.to_act == (0,)


@rule("W5", "W7")
def test_only_light_swordsmen_come_three_a_pick_and_each_is_paid_for():
    match = begin()
    refused(match, 0, Buy("spearman", 2), "pick-size", "W5")
    refused(match, 0, Buy("light_swordsman", 4), "pick-size")
    refused(match, 0, Buy("light_swordsman", 0), "pick-size")
    refused(match, 0, Buy("chariot+archer"), "unknown-kind")
    match.act(0, Buy("light_swordsman", 3))
    assert match.view(1).players[0].holdings == Goods({"light_swordsman": 3}, 385)


@rule("W6")
def test_nothing_is_returned_but_players_trade():
    match = begin()
    match.act(0, Buy("elephant"))
    assert not match.can_undo(0)
    give, take = Goods({"elephant": 1}), Goods({}, 50)
    match.act(0, Offer(1, give, take))
    refused(match, 1, Accept(0, give, Goods({}, 1)), "no-offer")
    match.act(1, Accept(0, give, take))
    assert (holdings(match, 0), holdings(match, 1)) == (Goods({}, 414), Goods({"elephant": 1}, 350))


@rule("W7")
def test_an_offer_may_be_declined_or_withdrawn_and_binds_its_maker():
    match = begin()
    refused(match, 0, Offer(1, Goods({"axeman": 1}), Goods()), "goods-missing")
    refused(match, 0, Offer(0, Goods({}, 1), Goods()), "bad-offer")
    refused(match, 0, Offer(1, Goods({}, -5), Goods()), "bad-offer")
    match.act(0, Offer(1, Goods({}, 390), Goods()))
    assert set(match.to_act) == {0, 1}
    refused(match, 0, Buy("elephant"), "goods-promised")
    match.act(1, Decline(0))
    refused(match, 0, Withdraw(), "no-offer")
    match.act(0, Offer(1, Goods({}, 390), Goods()))
    match.act(0, Withdraw())
    match.act(0, Buy("elephant"))
    assert holdings(match, 1) == Goods({}, 400)


@rule("W7")
def test_a_pass_is_final_and_needs_a_fighting_unit():
    match = begin()
    match.act(0, Buy("chariot"))
    match.act(1, Buy("axeman"))
    refused(match, 0, Pass(), "needs-fighter", "W7")
    match.act(0, Buy("axeman"))
    match.act(1, Pass())
    refused(match, 1, Buy("axeman"), "passed", "W7")
    refused(match, 1, Offer(0, Goods({"axeman": 1}), Goods({}, 50)), "needs-fighter")
    match.act(0, Pass())
    refused(match, 0, Offer(1, Goods({}, 1), Goods()), "purchase-over")


@rule("W7")
def test_no_pick_may_leave_a_player_unable_to_fight():
    refused(begin(budget=9), 0, Buy("chariot"), "needs-fighter", "W7")


@rule("W8")
def test_in_a_secret_purchase_all_buy_at_once_unseen():
    match = begin((), {"purchase": "secret"})
    assert match.to_act == (0, 1)
    (bought,) = match.act(1, Buy("elephant"))
    assert bought.audience == (1,)
    assert match.view(0).players[1].holdings is match.view(None).players[1].holdings is None


@rule("W8")
def test_an_army_fills_at_most_half_its_zone():
    match = begin((), {"purchase": "secret"}, budget=5000, depth=2)
    for _ in range(39):
        match.act(0, Buy("light_cavalry"))
    match.act(0, Buy("axeman"))
    refused(match, 0, Buy("light_cavalry"), "army-too-big", "W8")
    match.act(0, Buy("axeman"))
    assert match.options(0).picks == {}


@rule("W9")
def test_an_army_is_placed_behind_the_agreed_line_unseen():
    match = buy_and_pass(begin(depth=5), "axeman", "light_cavalry")
    refused(match, 0, Arrange((Placement("axeman", (3, 34)),)), "outside-zone", "W9")
    refused(match, 0, Arrange((Placement("light_cavalry", (3, 35), (3, 34)),)), "bad-tail")
    refused(match, 0, Arrange((Placement("elephant", (3, 35)),)), "not-in-reserve")
    match.act(0, Arrange((Placement("axeman", (3, 35)),)))
    refused(match, 0, Arrange((Placement("light_cavalry", (3, 35)),)), "hex-taken")
    refused(match, 0, Ready(), "still-in-reserve", "W9")
    assert match.view(1).players[0].layout == ()
    match.act(0, Arrange((Placement("axeman", (70, 39)),), lift=((3, 35),)))
    assert match.view(0).players[0].layout == (Placement("axeman", (70, 39)),)


@rule("W10")
def test_zones_are_equal_on_alternate_edges_with_eight_columns_between():
    def zones(sides):
        match = Match.new(load_setup("wargame/classic", settings={"sides": sides}), seed=1)
        return [(zone.left, zone.right, zone.top, zone.bottom) for zone in match.referee.briefing().zones]

    assert zones([1, 1]) == [(0, 79, 30, 39), (0, 79, 0, 9)]
    assert zones([1] * 4) == [(0, 35, 30, 39), (0, 35, 0, 9), (44, 79, 30, 39), (44, 79, 0, 9)]
    assert {right - left for left, right, _, _ in zones([1] * 5)} == {20}


@rule("W10")
def test_allies_see_each_other_and_all_is_shown_when_the_last_is_ready():
    match = buy_and_pass(begin((*FOUR_ROLL_OFFS, 6, 1), sides=[2, 2]), "axeman")
    assert match.to_act == (0, 1, 2, 3)
    for seat, place in enumerate([(1, 39), (2, 39), (1, 0), (2, 0)]):
        assert match.view(None).units == []
        match.act(seat, Arrange((Placement("axeman", place),)))
        assert match.view(seat ^ 1).players[seat].layout and not match.view(seat ^ 2).players[seat].layout
        match.act(seat, Ready())
    assert len(match.view(None).units) == 4


@rule("W11")
def test_the_highest_roll_starts_ties_roll_again_and_then_sides_rotate():
    match = deploy_all(buy_and_pass(begin((6, 1, 1, 6, 1, 2, 5, 5, 1, 4), sides=[1, 1, 1]), "axeman"))
    order = []
    for _ in range(4):
        order.append((match.view(0).round, *match.to_act))
        match.act(match.to_act[0], EndTurn())
    assert order == [(1, 2), (1, 0), (1, 1), (2, 2)]


@rule("W33")
def test_a_rider_may_start_aboard():
    match = buy_and_pass(begin((6, 1, 6, 1)), "archer", "chariot")
    match.act(0, Arrange((Placement("chariot+archer", (5, 35)),)))
    assert match.options(0).reserve == {}


@rule("W35")
def test_resigning_before_the_battle_leaves_the_army_to_an_ally():
    match = buy_and_pass(begin((*FOUR_ROLL_OFFS, 6, 1), sides=[2, 2]), "axeman")
    match.act(1, Arrange((Placement("axeman", (1, 39)),)))
    match.act(1, Ready())
    match.act(0, Resign())
    assert match.options(1).reserve == {"axeman": 1}
    assert sorted(u.seat for u in deploy_all(match).view(0).units) == [1, 1, 2, 3]


@pytest.mark.parametrize("name", ["line", "block", "wedge", "wings"])
@pytest.mark.parametrize("settings", [{}, {"sides": [3, 1, 1, 1, 1, 1], "depth": 2, "budget": 900}])
def test_every_template_places_any_army(name, settings):
    match = Match.new(load_setup("wargame/classic", settings=settings), seed=4)
    while match.view(None).phase is Phase.PURCHASE:
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
    for seat in match.to_act:
        match.act(seat, match.random_action(seat))
        match.act(seat, match.ask(seat, Template(name)).action)
        assert match.options(seat).can_finish
