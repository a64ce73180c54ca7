"""The veteran, the general and the gentle bot do what they are said to do."""

import re
from pathlib import Path

import pytest

import soldatiki
from soldatiki import Match
from soldatiki.bots.bot import Driver, Seat
from soldatiki.bots.fantasy.general import General
from soldatiki.bots.fantasy.gentle import Gentle
from soldatiki.bots.fantasy.proving import ProvingGround
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.bots.fantasy.sights import Sights
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.veteran import Veteran
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy import shooting
from soldatiki.games.fantasy.actions import Answer, Choose, Duel, Finish, Offer, Post, Storm
from tests.fantasy.toybox import GUNS, TOWER, WALL, magic, piece, told, toybox
from tests.playouts import digest, play_checked

ROOT = Path(__file__).parents[2]
BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 55, 600)
THEIR_BATTERY = ("cannon", 1, 1200, 600), ("warrior", 1, 1245, 600)
GIANT = {"figures": {"giant": {"name": "Giant", "width": 40, "height": 90, "topples_at": 900_000, "melee_bonus": 4}}}


def words(language):
    text = (ROOT / f"web/src/fantasy/why/{language}.ftl").read_text(encoding="utf-8")
    return dict(re.findall(r"(?m)^fantasy-why-(\S+) = (.+)", text))


def prisoner(seat):
    return "warrior", seat, 0, 0, {"status": "prisoner", "captor": 1 - seat}


def manoeuvre(match, bot=None):
    """Plays seat 0's steps, and returns their motives."""
    driver, motives = Driver(match, 0, bot or Veteran(), seeded(1)), []
    while match.to_act == (0,) and match.view(0).phase.value == "manoeuvre":
        driver.play()
        motives.append(driver.bot.why()[0])
    assert driver.fallbacks == 0
    return motives


def exposure(match, number):
    return max(field.chances[number] for field in Survey(match.referee.state.copy(), 2.0).fields)


def advice(match, bot=None):
    """A fresh bot's action, its motive and the chance that it speaks of."""
    bot = bot or Veteran()
    return bot.choose(Seat(match, match.to_act[0], seeded(1))), *bot.why()


@pytest.mark.parametrize("gun", GUNS)
@pytest.mark.parametrize(
    ("at", "shields", "buildings"),
    [((1200, 600), [], []), ((1200, 600), [("cannon", 1, 1155, 600)], []), ((1070, 600), [], [WALL])],
)
def test_its_chance_to_hit_is_close_to_that_of_real_shells(gun, at, shields, buildings):
    state = toybox((gun, 0, 200, 600), ("warrior", 1, *at), *shields, buildings=buildings).referee.state
    sights, dice, hits = Sights(state, state.pieces[0]), seeded(1), 0
    window = sights.window(state.pieces[1], True)
    shot = sights.shot(window, 0.0, window.best_lift(1.5))
    for _ in range(600):
        shell = shooting.scattered(state, state.pieces[0], shot.bearing, shot.setting, dice)
        shell.follow()
        hits += state.pieces[1] in shell.hit
    assert window.chance(0.0, window.best_lift(1.5)) == pytest.approx(hits / 600, abs=0.04)


def test_a_survey_brought_up_to_date_equals_a_fresh_one():
    match = Match.new("fantasy/field", seed=3)
    survey = Survey(match.referee.state.copy(), 1.5)
    for _ in range(150):
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
        state = match.referee.state.copy()
        for player in state.players:
            player.gale = 1  # no move that a bot tries changes the wind
        survey = survey.of(state)
        assert [list(f.chances) for f in survey.fields] == [list(f.chances) for f in Survey(state, 1.5).fields]


@pytest.mark.parametrize("card", toybox().referee.briefing().rules.cards)
def test_it_plays_every_card_with_a_motive_and_no_fallback(card):
    match = magic(5, *BATTERY, *THEIR_BATTERY, ("warrior", 0, 0, 0, {"status": "wounded"}), card=card)[0]
    driver = Driver(match, 0, Veteran(), seeded(1))
    while match.to_act == (0,):
        driver.play()
        assert driver.bot.why()[0] in words("en")
    assert (match.to_act, driver.fallbacks) == ((1,), 0)


def test_it_crews_an_idle_gun_however_far_and_an_allys_too():
    match = toybox(("cannon", 0, 300, 600), ("warrior", 0, 20, 20), *THEIR_BATTERY, spares=False)
    assert manoeuvre(match) == ["crew"]
    match = toybox(("cannon", 1, 300, 600), ("warrior", 0, 150, 600), ("warrior", 2, 1300, 600), sides=(2, 1))
    assert "crew" in manoeuvre(match) and piece(match, 0).crewed


def test_it_hauls_a_gun_toward_an_enemy_who_cannot_shoot_back():
    match = toybox(*BATTERY, ("warrior", 1, 1500, 600), spares=False)
    manoeuvre(match)
    assert piece(match, 0).at[0] > 200 and piece(match, 0).crewed


def test_it_hoists_a_gun_up_a_tower_to_see_over_a_wall():
    pieces = ("cannon", 0, 820, 845), ("warrior", 0, 770, 845), ("warrior", 0, 930, 875), ("warrior", 1, 1400, 845)
    match = toybox(*pieces, buildings=[WALL, TOWER], left=3, spares=False)
    assert "tower" in manoeuvre(match) and piece(match, 0).at[2] == 150 and piece(match, 0).crewed


def test_it_takes_cover():
    match = toybox(*BATTERY, ("warrior", 0, 840, 880), *THEIR_BATTERY, buildings=[WALL], left=2, spares=False)
    before = exposure(match, 2)
    manoeuvre(match)
    assert before > 0.3 and exposure(match, 2) == 0


def test_it_seizes_an_unguarded_gun_and_guards_its_own():
    match = toybox(("warrior", 0, 900, 600), ("cannon", 1, 1200, 600), ("warrior", 1, 1500, 200))
    assert manoeuvre(match)[0] == "seize" and piece(match, 1).seat == 0
    empty = "cannon", 0, 300, 600, {"shells": 0}
    match = toybox(empty, ("warrior", 0, 170, 600), ("warrior", 1, 560, 600), left=1)
    manoeuvre(match)
    assert piece(match, 0).crewed


def test_it_storms_a_full_tower_rather_than_stall():
    top = [("warrior", 1, x, y) for x in (870, 900, 930) for y in (815, 845, 875)]
    match = toybox(("warrior", 0, 840, 845), *top, buildings=[TOWER], left=3, spares=False, round=12)
    assert isinstance(advice(match)[0], Storm)


def test_it_advances_once_the_game_has_gone_quiet():
    def motives(rounds):
        hidden = ("warrior", 0, 860, 600), ("warrior", 1, 1700, 600), ("cannon", 1, 1650, 600, {"damage": 0})
        return manoeuvre(toybox(*hidden, *BATTERY, buildings=[WALL], spares=False, round=rounds))

    assert not {"advance", "raid"} & set(motives(1)) and {"advance", "raid", "haul"} & set(motives(20))


def test_a_long_battle_with_few_losses_makes_it_impatient_though_men_still_fall():
    def urge(rounds, fallen):
        dead = [("warrior", 1, 0, 0, {"status": "killed"})] * fallen
        match = toybox(("warrior", 0, 100, 600), *dead, round=rounds, last_loss_round=rounds)
        return Veteran().judge(match.referee.state, 0).urge

    assert urge(5, 1) == urge(25, 9) == 0 < urge(25, 1) < urge(40, 1) == urge(80, 1)


def test_it_attacks_an_equal_but_not_a_modded_giant():
    def melee(kind):
        return advice(toybox(("warrior", 0, 500, 600), (kind, 1, 560, 600), phase="melee", rules=GIANT))

    assert melee("warrior") == (Duel(0, 1), "duel", pytest.approx(21 / 36))
    assert melee("giant")[:2] == (Finish(), "no-duel")


def test_it_prefers_a_guns_only_crewman_to_a_nearer_bystander():
    foes = ("cannon", 1, 700, 600), ("warrior", 1, 700, 660), ("warrior", 1, 600, 350)
    match = toybox(*BATTERY, *foes, phase="shooting")
    shot, motive, chance = advice(match)
    assert motive == "fire-crew" and 0.3 < chance < 0.5 and shot.bearing == pytest.approx(5.7, abs=2)


def test_it_silences_a_gun_whose_crew_it_cannot_hurt():
    slave = "warrior", 0, 645, 600, {"status": "serving", "captor": 1, "serves": 2}
    match = toybox(*BATTERY, ("cannon", 1, 600, 600), slave, ("warrior", 1, 1750, 100), phase="shooting", spares=False)
    assert advice(match)[1] == "fire-gun"


def test_it_fires_the_gun_that_a_mod_makes_truest():
    def gun(rules):
        pieces = *BATTERY, ("ballista", 0, 100, 680), ("warrior", 1, 1200, 640)
        return advice(toybox(*pieces, phase="shooting", rules=rules, spares=False))[0].gun

    assert (gun(None), gun({"guns": {"cannon": {"scatter": {"bearing": 0.5}}}})) == (2, 0)


def test_under_friendly_fire_it_does_not_shoot_into_a_melee():
    def bearing(is_friendly):
        pieces = *BATTERY, ("warrior", 1, 700, 600), ("warrior", 0, 700, 630), ("warrior", 1, 750, 200)
        return advice(toybox(*pieces, phase="shooting", rules={"options": {"friendly_fire": is_friendly}}))[0].bearing

    assert abs(bearing(False)) < 2 and bearing(True) < -20


def test_with_no_clear_shot_it_holds_fire_if_it_may():
    def motive(may_hold):
        how = {"buildings": [WALL], "rules": {"options": {"hold_fire": may_hold}}, "spares": False}
        return advice(toybox(*BATTERY, ("warrior", 1, 940, 600), phase="shooting", **how))[1]

    assert (motive(True), motive(False)) == ("hold-fire", "fire-blind")


def test_it_sets_a_prisoner_to_an_idle_gun_and_ransoms_its_own():
    assert advice(toybox(("cannon", 0, 300, 600), prisoner(1), round=2))[:2] == (Post(1, 0), "post")
    assert advice(toybox(*BATTERY, *THEIR_BATTERY, prisoner(0)))[:2] == (Offer(1, 0), "ransom")


@pytest.mark.parametrize(("offer", "accepts"), [(Offer(1, 0), True), (Offer(0, 1), False)])
def test_with_shells_enough_it_buys_men_and_does_not_sell_them(offer, accepts):
    match = toybox(*BATTERY, *THEIR_BATTERY, prisoner(0), prisoner(1))
    match.referee.state.players[1].offer = offer
    assert advice(match)[0] == Answer(offer, accepts)


def test_its_cards_go_where_they_matter():
    def played(card, *pieces):
        match = magic(5, *BATTERY, *THEIR_BATTERY, *pieces, card=card)[0]
        action = advice(match)[0]
        return match, action, match.act(0, action)

    assert played("thunderclap")[1] == Choose(3)
    assert played("rust", ("cannon", 1, 1500, 100))[1] == Choose(2)
    assert played("misfire", ("cannon", 0, 100, 100))[1] == Choose(4)
    assert not piece(played("panic")[0], 2).crewed
    assert told(played("wings", ("cannon", 1, 900, 100), ("warrior", 0, 600, 100))[2], "GunTaken")


def test_it_mans_a_fort_from_inside_with_a_gun_on_a_tower():
    match = Match.new("fantasy/siege", seed=1)
    Driver(match, 1, Veteran(), seeded(1)).play_turn()
    garrison = [piece for piece in match.view(None).pieces if piece.seat == 1]
    guns = [piece for piece in garrison if piece.is_gun]
    assert all(gun.crewed for gun in guns) and any(gun.at[2] == 150 for gun in guns)
    assert all(z > 0 or (1445 <= x <= 1755 and 345 <= y <= 855) for x, y, z in (piece.at for piece in garrison))


@pytest.mark.parametrize("scenario", ["fantasy/first-battle", "fantasy/free-for-all"])
def test_a_fresh_veteran_has_legal_advice_at_any_point_of_a_random_game(scenario):
    match, known = Match.new(scenario, seed=2), words("en")
    for number in range(240):
        seat = match.to_act[0]
        if number % 4 == 0 and match.referee.round() > 0:
            action, motive, chance = advice(match)
            assert ("$chance" in known[motive]) == (chance > 0)
            match.copy().act(seat, action)
        match.act(seat, match.random_action(seat))
        if match.outcome is not None:
            break


def test_every_motive_has_words_in_both_languages_and_no_words_are_spare():
    files = Path(soldatiki.__file__).parent.glob("bots/fantasy/*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    texts = set(re.findall(r'(?<!\[)"([a-z]+(?:-[a-z]+)?)"', source))
    not_motives = {"fantasy", "march", "gentle", "general", "random", "recruit", "veteran"}
    assert texts - not_motives == set(words("en")) == set(words("ru"))
    assert all(("$chance" in line) == ("$chance" in words("ru")[motive]) for motive, line in words("en").items())


@pytest.mark.parametrize("bots", [("veteran", "gentle"), ("veteran", "veteran")])
def test_whole_games_end_in_victory_with_no_fallback(bots):
    assert not play_checked("fantasy/first-battle", bots, 1, every=10).outcome.by_limit


def test_the_gentle_bot_misses_more_than_the_recruit_but_aims_near():
    def bearings(bot):
        match = toybox(*BATTERY, ("warrior", 1, 900, 600), phase="shooting", spares=False)
        return [bot.choose(Seat(match, 0, seeded(seed))).bearing for seed in range(40)]

    assert set(bearings(Recruit())) == {0}
    assert 2 < sum(map(abs, bearings(Gentle()))) / 40 < 5


def test_the_general_plans_with_its_own_dice_and_one_seed_gives_one_game():
    pieces = *BATTERY, ("warrior", 0, 950, 600), *THEIR_BATTERY

    def opening(dice):
        match = toybox(*pieces, dice=dice, left=4)
        action = advice(match, General())[0]
        assert match._dice.count == 0
        return action

    assert opening([1] * 50) == opening([6] * 50) != Finish()
    game = "fantasy/first-battle", ["general", "recruit"], 1, 10
    assert digest(*game) == digest(*game)


@pytest.mark.parametrize("gun", ["cannon", "ballista"])
def test_the_general_bounces_a_shell_over_cover_and_reckons_on_it(gun):
    pieces = (gun, 0, 200, 600), ("warrior", 1, 1050, 600), ("warrior", 0, 150, 600)
    ruin = {"kind": "ruin", "at": [1010, 600]}
    match = toybox(*pieces, buildings=[ruin], phase="shooting", spares=False)
    state, direct, bounced = match.referee.state, advice(match)[0], advice(match, General())[0]
    direct_hits, bounced_hits = (
        ProvingGround(seeded(2)).mean_worth(state, shot, 400, [0.0, 1.0, 0.0], 0.0) for shot in (direct, bounced)
    )
    assert bounced.setting < -15 < direct.setting and bounced_hits > 1.2 * direct_hits
    assert Survey(state, 2.0, 0).fields[0].chances[1] == pytest.approx(bounced_hits, abs=0.06)


def test_the_general_drops_a_plan_when_the_position_is_not_what_it_expected():
    general, match = General(), Match.new("fantasy/field", seed=1)
    advice(match, general)
    other = toybox(("cannon", 0, 300, 600), ("warrior", 0, 100, 600), *THEIR_BATTERY, left=3, spares=False)
    assert general.plan and manoeuvre(other, general)[0] == "crew"


@pytest.mark.skipif(not shooting.__file__.endswith(".py"), reason="calls between compiled functions cannot be counted")
@pytest.mark.parametrize("maker", [Veteran, General])
def test_when_late_it_tries_little_and_still_ends_its_turn(maker, monkeypatch):
    match = Match.new("fantasy/field", seed=1)
    driver = Driver(match, match.to_act[0], maker(), seeded(1))
    driver.seat.deadline = 0.0
    monkeypatch.setattr(shooting, "scattered", lambda *shot, real=shooting.scattered: fired.append(shot) or real(*shot))
    fired = []
    assert driver.play_turn() < 15 and driver.fallbacks == 0 and 0 < len(fired) <= 9
