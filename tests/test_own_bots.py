"""A user's own bot, from the command line and Python."""

import json
import subprocess
import sys

import pytest

from soldatiki import InputError, Match
from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.dice import seeded
from soldatiki.lab.play import play

MY_BOT = """
class MyBot:
    def choose(self, seat):
        return seat.random_action()
"""


def test_a_class_with_one_method_plays_from_the_current_folder(tmp_path):
    (tmp_path / "мой_бот.py").write_text(MY_BOT, encoding="utf-8-sig")
    line = "simulate fantasy/first-battle --bots мой_бот:MyBot,recruit --games 4 --jobs 2 --json"
    command = [sys.executable, "-P", "-m", "soldatiki", *line.split()]
    summary = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)
    assert summary["fallbacks"] == 0 and summary["wins"][1] > summary["wins"][0]


@pytest.mark.parametrize(
    ("name", "message"),
    [("nowhere:Bot", "No module named 'nowhere'"), ("tests.own_bots:Siter", "did you mean 'Sitter'"),
     ("os:system", "no class there has a method `choose`"), (":Bot", "module:Class")],
)  # fmt: skip
def test_a_bad_name_gets_its_cause(name, message):
    with pytest.raises(InputError, match=message):
        find_bot("wargame", name)


@pytest.mark.parametrize("name", ["Raises", "Cheats", "Mumbles", "Loops"])
def test_p14_a_bot_that_raises_loops_or_plays_illegally_is_replaced_and_counted(name, caplog):
    makers = [find_bot("wargame", f"tests.own_bots:{name}"), find_bot("wargame", "veteran")]
    played = play(Match.new("wargame/skirmish", 1), makers, 1)
    assert played.outcome.side == 1 and played.fallbacks > 20 and "A bot failed" in caplog.text


def test_p14_a_bot_that_goes_round_in_legal_circles_is_moved_on():
    match = Match.new("wargame/classic", 1)
    while match.view(None).phase.value != "deployment":
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
    driver = Driver(match, 0, find_bot("wargame", "tests.own_bots:Fidgets")(), seeded(1))
    driver.play_turn()
    assert driver.fallbacks > 0 and match.to_act == (1,)
