"""Each side's dice, and its losses in duels and to shells beside what was to be expected."""

from fractions import Fraction
from typing import Any, Final

from soldatiki.core.data import Luck
from soldatiki.core.dice import seeded
from soldatiki.core.game import Referee
from soldatiki.games.fantasy import odds, shooting
from soldatiki.games.fantasy.referee import FantasyReferee

# A shot has no exact odds, so it is fired again this many times.
TRIAL_SHOTS: Final = 60


def add_luck(before: Referee, events: list[dict[str, Any]], sides: list[Luck]) -> None:
    assert isinstance(before, FantasyReferee)
    state = before.state

    def of(seat: int, *faces: int) -> Luck:
        luck = sides[state.player(seat).side]
        for face in faces:
            if face:
                luck.rolls[face - 1] += 1
        return luck

    for event in events:
        if event["type"] == "Rolled":
            of(event["seat"], event["die"])
        elif event["type"] == "Duelled":
            warrior, target = state.piece(event["warrior"]), state.piece(event["target"])
            risks = odds.duel_odds(state.book, warrior.kind, target.kind, 1, len(event["attacker_dice"]) - 1)
            loses = float(sum([Fraction(chance) for chance in risks.attacker.values()]))
            of(event["seat"], *event["attacker_dice"]).expected += loses
            of(event["enemy"], event["defender_die"]).expected += 1 - loses
        elif event["type"] == "Fired":
            gun, dice = state.piece(event["gun"]), seeded(str(event["bearing"]), "luck")
            for _ in range(TRIAL_SHOTS):
                shell = shooting.scattered(state, gun, float(event["bearing"]), float(event["setting"]), dice)
                shell.follow()
                for piece in shooting.victims(state, gun, shell):
                    sides[piece.side].expected += (not piece.is_gun) / TRIAL_SHOTS
        elif event["type"] == "Fell" and event["cause"] in ("duel", "shell"):
            of(event["seat"]).lost += 1
