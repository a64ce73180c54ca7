"""What a position is worth to one side, in warriors."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.bots.fantasy.battery import LONG_MARCH, MEAN_ROLL, Battery, steps_between
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.taste import Taste
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.geometry import squared
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import Player

VICTORY: Final = 3.0
TOO_FAR_TO_CREW: Final = 20.0  # steps
ALL_IDLE: Final = 4.0


def _steps_to_idle_guns(batteries: list[Battery]) -> float:
    """Men who only hide lose slowly, so the walk to the first gun counts several times while none is crewed."""
    total, least = 0.0, TOO_FAR_TO_CREW if batteries else 0.0
    for battery in batteries:
        steps = 0.0 if battery.is_crewed else min(battery.relief_steps + 1, TOO_FAR_TO_CREW)
        total, least = total + steps, min(least, steps)
    return total + ALL_IDLE * least


@final
class Appraisal:
    """`exposure` is, by piece id, the best chance that a crewed enemy gun has to hit it.

    `value` includes `gunnery`, the part that the side's own guns have yet to earn.
    """

    def __init__(self, survey: Survey, side: i64, taste: Taste) -> None:
        self.survey = survey
        self.state = survey.state
        self.side = side
        self.taste = taste
        self.ours = [man for man in survey.men if man.side == side and man.captor == NOBODY]
        self.foes = [man for man in survey.men if man.side != side and man.captor == NOBODY]
        self.batteries = [Battery(field) for field in survey.fields]
        self.exposure = vec[float]([0.0] * len(survey.state.pieces))
        self.own_toll = 0.0
        self.their_toll = 0.0
        self.gunnery = 0.0
        self.value = 0.0
        self._weigh_guns()
        self.value += self.gunnery + self._armies() - taste.first_blow * self._chance_of_a_charge()

    def _armies(self) -> float:
        value = VICTORY * (float(bool(self.ours)) - float(bool(self.foes)))
        for piece in self.state.pieces:
            if piece.seat != NOBODY and self.state.players[piece.seat].in_play:
                value += self._worth(piece) if piece.side == self.side else -self._worth(piece)
        return value

    def _worth(self, piece: Piece) -> float:
        if piece.is_gun:
            return self.taste.gun
        if piece.captor != NOBODY:
            return self.taste.prisoner
        if piece.on_table or piece.status is Status.RETURNING:
            return 1.0
        return self.taste.wounded if piece.status is Status.WOUNDED else 0.0

    def _chance_of_a_charge(self) -> float:
        least, reach = LONG_MARCH + 1, (LONG_MARCH + 2) * self.state.book.step
        for foe in self.foes:
            for man in self.ours:
                if squared(man.x - foe.x, man.y - foe.y) < reach * reach:
                    least = min(least, steps_between(self.state, foe, man))
        return min((LONG_MARCH + 1 - least) / LONG_MARCH, 1.0)

    def _weigh_guns(self) -> None:
        taste, exposure = self.taste, self.exposure
        for battery in self.batteries:
            battery.muster(self.survey, taste)
            if battery.is_crewed:
                chances = battery.chances
                for number in range(i64(len(exposure))):
                    exposure[number] = max(exposure[number], chances[number])
        best_raid = 0.0
        for battery in self.batteries:
            battery.weigh_risks(exposure, taste)
            battery.count_toll(self.survey, self.side, taste)
            if battery.gun.side == self.side:
                self.value -= taste.raid_threat * battery.peril
            else:
                best_raid = max(best_raid, battery.peril)
        self.value += taste.raid * best_raid
        for player in self.state.players:
            self._weigh_fire(player, [battery for battery in self.batteries if battery.gun.seat == player.seat])

    def _weigh_fire(self, player: Player, batteries: list[Battery]) -> None:
        """A die gives the shots, so more guns do not fire more: they share the shells and cover for each other."""
        taste, counts_shells = self.taste, self.state.book.counts_shells
        spent = float(self.survey.spent[player.side]) if batteries else 0.0
        shells, all_down, shares, shared, best, best_idle, volleys = spent, 1.0, 1e-9, 0.0, 0.0, 0.0, 0.0
        for battery in batteries:
            loaded = float(battery.gun.shells)
            if not battery.is_crewed:
                shells += loaded * battery.uptime
                best_idle = max(best_idle, battery.toll * battery.uptime)
                continue
            shells += loaded
            all_down *= 1 - battery.uptime
            share = battery.uptime * (loaded + taste.shells_to_come)
            shares += share
            shared += share * battery.toll
            best = max(best, battery.toll)
            if battery.gun.damage == 0:
                volley = battery.volley * (min((loaded + spent / 2) / MEAN_ROLL, 1.0) if counts_shells else 1.0)
                volleys += volley * volley
        toll = taste.best_gun * best + (1 - taste.best_gun) * shared / shares if counts_shells else best
        toll = max(toll * (1 - all_down), best_idle)
        if counts_shells:
            toll *= (shells + 1) / (shells + 1 + taste.few_shells)
        stock = taste.shell * shells if counts_shells else 0.0
        if player.side == self.side:
            self.own_toll += toll
            self.gunnery += taste.own_toll * toll + taste.own_volley * math.sqrt(volleys) + stock
            self.gunnery -= taste.walk_to_gun * _steps_to_idle_guns(batteries)
        else:
            self.their_toll += toll
            self.value -= taste.their_toll * toll + taste.their_volley * math.sqrt(volleys) + stock
