"""The veteran, the general and the gentle bot do what they are said to do."""

import re
from pathlib import Path

import pytest

from soldatiki import Match, load_setup
from soldatiki.bots import BOTS
from soldatiki.bots.bot import Driver, Seat
from soldatiki.bots.wargame.general import General
from soldatiki.bots.wargame.veteran import Veteran
from soldatiki.core.dice import ScriptedDice, seeded
from soldatiki.games.wargame.actions import Arrange, Battle, Buy, FinishOff, Fire, Mount, Move, Placement, Shoot
from soldatiki.lab.play import play
from soldatiki.match.match import with_dice
from tests.playouts import play_checked, steps
from tests.wargame.field import at, field, unit

ROOT = Path(__file__).parents[2]
KILLS, STUNS = (6, 1), (2, 1)


def turn(match, bot=None, seat=0, is_late=False):
    driver, actions = Driver(match, seat, bot or Veteran(), seeded(1)), []
    if is_late:
        driver.seat.deadline = 0.0
    while seat in match.to_act:
        actions.append(driver.play()[0])
    assert driver.fallbacks == 0
    return actions


def of(kind, actions):
    return [action for action in actions if isinstance(action, kind)]


def gap(match, first, second):
    board = match.referee.state.board
    return board.distance(board.unit(first), board.unit(second))


def test_it_pools_attackers_but_wastes_none():
    (battle,) = of(Battle, turn(field("ax0 . ax0 . ax0 . .\n. . . ha1 . . .\nax0 . ax0 . ax0 ax0", dice=KILLS)))
    assert 2 <= len(battle.attackers) <= 3


def test_it_finishes_off_with_a_man_to_spare():
    actions = turn(field("ls0 . . ha1!"))
    assert actions[:2] == [Move(0, at(2, 0)), FinishOff(0, 1)]


def test_it_declines_a_hopeless_attack_and_keeps_foot_from_an_elephant():
    match = field("ls0 . . el1 <<<")
    assert not of(Battle, turn(match)) and gap(match, 0, 1) > 4


def test_it_denies_the_first_strike():
    match = field("ls0 . . . . . hs1 hs1\n. . . . . . hs1")
    turn(match)
    assert min(gap(match, 0, enemy) for enemy in (1, 2, 3)) > 3


def test_spears_go_for_horse():
    match = field("ha1 . . sp0 sp0 . . lc1 <<<", dice=KILLS)
    assert [battle.target for battle in of(Battle, turn(match))] == [3]


def test_an_archer_shoots_and_stays_out_of_reach():
    match = field("ar0 . . . . ha1", dice=[6])
    assert of(Shoot, turn(match)) and gap(match, 0, 1) > 3


def test_a_cannon_takes_the_dearest_target():
    assert turn(field("ca0 . . st1 . . . el1 <<<", dice=[1]))[0] in (Fire(0, at(7, 0)), Fire(0, at(8, 0)))


def test_a_rider_walks_to_an_empty_chariot_and_mounts():
    assert Mount(0, 1) in turn(field("sp0 . ch0 <<<"))


def test_it_joins_an_allys_battle():
    (battle,) = of(Battle, turn(field("hs0 . ha2 hs1", dice=KILLS, sides=(2, 1))))
    assert battle.attackers == (0, 2)


def test_it_plays_by_a_mods_numbers():
    drawing, mod = "st0 . ha1", {"units": {"staffman": {"attack": 12}}}
    assert not of(Battle, turn(field(drawing))) and of(Battle, turn(field(drawing, dice=KILLS, rules=mod)))


@pytest.mark.parametrize("bot", [Veteran, General])
def test_when_late_it_still_fights_what_it_must_and_ends_its_turn(bot):
    match = field("ax0 ls1", dice=KILLS)
    assert of(Battle, turn(match, bot(), is_late=True)) and unit(match, 1) is None


def bought_against(kind):
    match, bot, dice = Match.new("wargame/classic", seed=1), Veteran(), seeded(1)
    while (seat := match.to_act[0]) == 0 or kind in match.options(1).picks:
        match.act(seat, Buy(kind) if seat else bot.choose(Seat(match, 0, dice)))
    return match.view(0).players[0].holdings.units


def test_it_counter_buys():
    horse, foot, elephants = map(bought_against, ["light_cavalry", "axeman", "elephant"])
    assert horse.get("spearman", 0) > foot.get("spearman", 0)
    assert sum(elephants.get(kind, 0) for kind in ("cannon", "heavy_cavalry", "elephant")) > sum(elephants.values()) / 2


@pytest.mark.parametrize(("stronger", "weaker"), [("veteran", "recruit"), ("recruit", "gentle"), ("gentle", "random")])
def test_the_levels_are_in_order(stronger, weaker):
    makers = [BOTS["wargame"][name] for name in (stronger, weaker)]
    games = [play(Match.new("wargame/skirmish", seed), makers, seed) for seed in range(8)]
    assert sum(game.score(0) for game in games) >= 5 and not any(game.fallbacks for game in games)


@pytest.mark.parametrize("scenario", ["skirmish", "free-for-all"])
def test_veterans_fight_to_the_end(scenario):
    assert not play_checked(f"wargame/{scenario}", ["veteran"], seed=3, every=20).outcome.by_limit


def test_allied_veterans_may_act_in_any_order():
    match = Match.new(load_setup("wargame/grand", settings={"budget": 80}), seed=2)
    assert len(list(steps(match, ["veteran", "gentle"]))) > 100 and match.outcome


@pytest.mark.parametrize("name", ["veteran", "general", "gentle"])
def test_p11_a_bots_deployment_is_the_same_whatever_the_person_deployed(name):
    layouts = []
    for column in (3, 70):
        match = Match.new(load_setup("wargame/classic", settings={"budget": 60}), seed=1)
        playing = steps(match, [name])
        while match.view(None).phase.value != "deployment":
            next(playing)
        kind = next(iter(match.options(0).reserve))
        match.act(0, Arrange((Placement(kind, (column, 33)),)))
        layouts.append(turn(match, BOTS["wargame"][name](), seat=1))
    assert layouts[0] == layouts[1] and layouts[0][0].place


def test_p11_search_never_sees_the_real_dice():
    """With no dice at all the game would fail on any roll, and with others the search comes out the same."""
    start, chosen = field("ax0 ax0 . ha1 . . ar1\nlc0 <<< . . sp1"), []
    for dice in (ScriptedDice([]), seeded(1), seeded(2)):
        chosen.append(General().choose(Seat(with_dice(start.setup, dice, start.referee.copy()), 0, seeded(7))))
        assert dice.count == 0
    assert chosen[0] == chosen[1] == chosen[2]


def test_every_motive_has_words():
    words = set(re.findall(r"wargame-why-([\w-]+)", (ROOT / "web/src/wargame/why/en.ftl").read_text(encoding="utf-8")))
    match, bots, said = Match.new("wargame/classic", seed=4), [Veteran(), Veteran()], set()
    while match.outcome is None:
        seat = match.to_act[0]
        match.act(seat, bots[seat].choose(Seat(match, seat, seeded(len(said)))))
        said.add(bots[seat].why()[0])
    assert len(said) > 12 and said <= words
