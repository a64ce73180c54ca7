"""The veteran, the general and the gentle bot do what they are said to do."""

import re
from pathlib import Path

import pytest

from soldatiki import Match
from soldatiki.bots.bot import Driver, Seat
from soldatiki.bots.fantasy.sights import Sights
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.veteran import Veteran
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy import shooting
from tests.fantasy.toybox import GUNS, WALL, magic, toybox

BATTERY = ("cannon", 0, 100, 600), ("warrior", 0, 55, 600)
THEIR_BATTERY = ("cannon", 1, 1200, 600), ("warrior", 1, 1245, 600)
RUIN = {"kind": "ruin", "at": [900, 600], "length": 200}
WORDS = {
    language: set(re.findall(r"(?m)^fantasy-why-(\S+) =", path.read_text(encoding="utf-8")))
    for language in ("en", "ru")
    for path in [Path(__file__).parents[2] / f"web/src/fantasy/why/{language}.ftl"]
}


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
        assert driver.bot.why()[0] in WORDS["en"]
    assert (match.to_act, driver.fallbacks) == ((1,), 0)
