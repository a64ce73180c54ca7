"""Each side's dice, and its losses to them beside the odds. Finishing off takes no die, so it is not counted."""

from typing import Any

from soldatiki.core.data import Luck
from soldatiki.core.game import Referee
from soldatiki.games.wargame import cannon, odds
from soldatiki.games.wargame.clash import kill_chance
from soldatiki.games.wargame.referee import WarReferee


def add_luck(before: Referee, events: list[dict[str, Any]], sides: list[Luck]) -> None:
    assert isinstance(before, WarReferee)
    state = before.state

    def of(who: dict[str, Any], *faces: int) -> Luck:
        luck = sides[state.player(who["seat"]).team()]
        for face in faces:
            if face:
                luck.rolls[face - 1] += 1
        return luck

    for event in events:
        if event["type"] == "Clashed":
            of(event["attackers"][0], event["attack_die"])
            of(event["defender"], event["defence_die"]).expected += kill_chance(
                state.book, event["attack"], event["defence"]
            )
        elif event["type"] == "Shot":
            of(event["unit"], event["hit_die"])
            of(event["target"], event["save_die"]).expected += odds.quick_arrow_chance(
                event["hit_on"], event["save_on"]
            )
        elif event["type"] == "Fired":
            of(event["unit"], event["hit_die"], event["scatter_die"])
            aim = state.board.grid.cell((event["at"][0], event["at"][1]))
            for direction, chance in odds.ball_chances(event["hit_on"]).items():
                victim = state.board.at(cannon.landing(state, aim, direction))
                if victim is not None:
                    sides[victim.side].expected += float(chance)
        elif event["type"] == "Killed" and event["cause"] != "finished":
            of(event["unit"]).lost += 1
