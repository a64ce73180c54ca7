"""The recruit does what it is said to do."""

import pytest

from soldatiki import Match, load_setup
from soldatiki.bots.bot import Bot, Driver, Seat
from soldatiki.bots.wargame.recruit import Recruit
from soldatiki.core.dice import seeded
from soldatiki.games.wargame.actions import Accept, Battle, Buy, Decline, FinishOff, Goods, Move, Offer, Shoot
from tests.playouts import digest, steps
from tests.wargame.field import FIGURES, at, begin, field, unit


def turn(match):
    driver, actions = Driver(match, 0, Recruit(), seeded(1)), []
    while match.to_act == (0,):
        actions.append(driver.play()[0])
    assert driver.fallbacks == 0
    return actions


def test_it_buys_a_mixed_army_and_deploys_in_line():
    match = Match.new("wargame/classic", seed=1)
    next(step for step in steps(match, ["recruit"]) if match.referee.round())
    own = [u for u in match.view(0).units if u.seat == 0]
    assert len({u.kind for u in own}) >= 10 and match.view(0).sides[0].price > 396
    assert sum(u.at[1] == 30 for u in own) > 0.8 * len(own)


def test_it_advances_on_the_nearest_enemy():
    match = field("ls1 . . . . . . . . hs0 . . . . . ls1")
    turn(match)
    assert unit(match, 1).at == at(11, 0)


def test_it_shoots_at_the_best_chance_times_price():
    assert turn(field("ar1 . . . . ar0 . st1 el1 <<<", dice=[6]))[0] == Shoot(1, 0)


def test_it_pools_every_attacker_in_reach():
    assert Battle(1, (0, 2, 3)) in turn(field("ls0 . ha1 . ls0 ls0", dice=(6, 1)))


def test_it_walks_up_to_finish_off_the_stunned():
    assert turn(field("ls0 . . ha1!"))[:2] == [Move(0, at(2, 0)), FinishOff(0, 1)]


@pytest.mark.parametrize(("points", "answer"), [(10, Accept), (9, Decline)])
def test_it_accepts_only_a_fair_trade(points, answer):
    match = begin()
    match.act(0, Buy("axeman"))
    match.act(1, Offer(0, Goods({}, points), Goods({"axeman": 1})))
    assert isinstance(Recruit().choose(Seat(match, 0, seeded(1))), answer)


def test_a_failing_bot_is_replaced_by_a_legal_action_and_counted():
    class Cheat(Bot):
        def choose(self, seat):
            return Move(0, (0, 0))

    driver = Driver(field("ls0"), 0, Cheat(), seeded(1))
    assert driver.play()[0] != Move(0, (0, 0)) and driver.fallbacks == 1


def test_the_baseline_has_not_moved():
    """Other bots are measured against it. Renew these only for a change of rules, numbers or events."""
    assert [digest(load_setup(name, FIGURES), ["recruit"], 1) for name in ("wargame/mirror", "wargame/classic")] == [
        "0f6bb9cc78c64188",
        "f9e99be6c2db449d",
    ]
