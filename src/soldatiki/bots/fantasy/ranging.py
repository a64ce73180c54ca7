"""How the general aims: by trial shells, which also find the shots that bounce off the table and over cover."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy import gunnery
from soldatiki.bots.fantasy.gunnery import Mark
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.proving import MOST_SHELLS, ProvingGround
from soldatiki.bots.fantasy.sights import Sights, can_bounce
from soldatiki.games.fantasy.actions import Finish, Fire
from soldatiki.games.fantasy.geometry import angle, clamp, rounded
from soldatiki.games.fantasy.piece import Piece

NO_SHOT: Final = Option(Finish(), "hold-fire")
MARKS_IN_SIGHT: Final = 4
MARKS_BOUNCED_AT: Final = 6
# Shares of a flat gun's steepest aim downward. A shell sent lower than these only skips, as a direct one does.
DIPS: Final = [1.0, 0.84, 0.72, 0.62, 0.53, 0.45, 0.37]
NUDGE: Final = 0.6  # deviations of scatter
# In each heat every aim that is left gets so many shells, and so many aims go on.
HEATS: Final = [(24, 12), (100, 3)]
LAST_HEATS: Final = [(100, 3), (MOST_SHELLS, 1)]


@final
class Aim:
    def __init__(self, shot: Fire, mark: Mark) -> None:
        self.shot = shot
        self.mark = mark
        self.worth = 0.0


@final
class Range:
    """One gun's trials: a few shells for each of many aims, and more for the best of them and their neighbours."""

    def __init__(self, judge: Judge, gun: Piece, seat: Seat) -> None:
        self.judge = judge
        self.gun = gun
        self.seat = seat
        self.ground = ProvingGround(seat.dice)
        self.marks = gunnery.marks(judge)
        self.worths = [0.0] * len(judge.state.pieces)
        for mark in self.marks:
            self.worths[mark.piece.id] = mark.worth

    def best_shot(self) -> Option:
        """NO_SHOT if it has nothing to aim at, or no time to finish."""
        leaders = self._winners(self._direct() + self._bounced(), HEATS)
        winners = self._winners(leaders + [near for aim in leaders for near in self._around(aim)], LAST_HEATS)
        if not winners:
            return NO_SHOT
        best, state = winners[0], self.judge.state
        only_the_mark = [float(piece is best.mark.piece) for piece in state.pieces]
        chance = self.ground.mean_worth(state, best.shot, HEATS[-1][0], only_the_mark, 0.0)
        return Option(best.shot, best.mark.motive, best.worth, chance)

    def _direct(self) -> list[Aim]:
        sights, aim_low = Sights(self.judge.state, self.gun), self.judge.taste.aim_low
        return [
            Aim(sights.shot(window, 0.0, window.best_lift(aim_low) + upward * window.lift_scatter), mark)
            for window, mark in gunnery.in_sight(sights, self.marks, aim_low)[:MARKS_IN_SIGHT]
            for upward in (0.0, NUDGE, -NUDGE)
            if mark.worth >= 0
        ]

    def _bounced(self) -> list[Aim]:
        """Fired into the table, a shell rises and comes down as if lobbed, but with a flat gun's truer bearing."""
        gun, weapon = self.gun, self.gun.weapon()
        if not can_bounce(gun):
            return []
        marks = [mark for mark in self.marks if mark.worth > 0]
        marks.sort(key=lambda mark: -mark.worth * mark.piece.radius / (gun.gap(mark.piece) + gun.radius))
        return [
            Aim(self._shot(angle(mark.piece.x - gun.x, mark.piece.y - gun.y), dip * weapon.least), mark)
            for mark in marks[:MARKS_BOUNCED_AT]
            for dip in DIPS
        ]

    def _around(self, aim: Aim) -> list[Aim]:
        weapon, bearing, setting = self.gun.weapon(), aim.shot.bearing, aim.shot.setting
        aside = NUDGE * weapon.bearing_scatter
        upward = NUDGE * setting * weapon.speed_scatter if weapon.lobs else weapon.elevation_scatter
        nudges = [(aside, 0.0), (-aside, 0.0), (0.0, upward), (0.0, -upward)]
        return [Aim(self._shot(bearing + turn, setting + rise), aim.mark) for turn, rise in nudges]

    def _shot(self, bearing: float, setting: float) -> Fire:
        weapon = self.gun.weapon()
        return Fire(self.gun.id, rounded(bearing, 1e3), clamp(rounded(setting, 1e3), weapon.least, weapon.most))

    def _winners(self, aims: list[Aim], heats: list[tuple[int, int]]) -> list[Aim]:
        state, kill_bonus = self.judge.state, self.judge.taste.wounded
        for shells, places in heats:
            for aim in aims:
                if self.seat.is_late():
                    return []
                aim.worth = self.ground.mean_worth(state, aim.shot, shells, self.worths, kill_bonus)
            aims = sorted(aims, key=lambda aim: -aim.worth)[:places]
        return aims
