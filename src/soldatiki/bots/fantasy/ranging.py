"""How the general aims: it tries each likely aim with trial shells."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy import gunnery
from soldatiki.bots.fantasy.gunnery import Mark
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.proving import MOST_SHELLS, ProvingGround
from soldatiki.bots.fantasy.sights import Sights, Window
from soldatiki.games.fantasy.piece import Piece

MARKS_TRIED: Final = 4
NUDGE: Final = 0.6  # deviations of scatter
FINALISTS: Final = 3
FEW_SHELLS: Final = 100


@final
class Aim:
    def __init__(self, window: Window, mark: Mark, aside: float, lift: float) -> None:
        self.window = window
        self.mark = mark
        self.aside = aside
        self.lift = lift
        self.worth = 0.0

    def nudged(self, sideways: float, upward: float) -> "Aim":
        window = self.window
        aside, lift = self.aside + sideways * window.side_scatter, self.lift + upward * window.lift_scatter
        return Aim(window, self.mark, aside, lift)


@final
class Range:
    """One gun's trials: a few shells for each likely aim, and many for the best of them."""

    def __init__(self, judge: Judge, gun: Piece, seat: Seat) -> None:
        self.judge = judge
        self.seat = seat
        self.ground = ProvingGround(seat.dice)
        self.sights = Sights(judge.state, gun)
        self.marks = gunnery.marks(judge)
        self.worths = [0.0] * len(judge.state.pieces)
        for mark in self.marks:
            self.worths[mark.piece.id] = mark.worth

    def best_shot(self) -> Option | None:
        """None if it has nothing to aim at, or no time to finish."""
        aim_low = self.judge.taste.aim_low
        seen = gunnery.in_sight(self.sights, self.marks, aim_low)[:MARKS_TRIED]
        straight = [Aim(window, mark, 0.0, window.best_lift(aim_low)) for window, mark in seen if mark.worth >= 0]
        aims = [aim.nudged(0.0, upward) for aim in straight for upward in (0.0, NUDGE, -NUDGE)]
        aims = self._ranked(self._ranked(aims, FEW_SHELLS)[:FINALISTS], MOST_SHELLS)
        if not aims:
            return None
        others = self._ranked([aims[0].nudged(sideways, 0.0) for sideways in (NUDGE / 2, -NUDGE / 2)], MOST_SHELLS)
        best = others[0] if others and others[0].worth > aims[0].worth else aims[0]
        shot = self.sights.shot(best.window, best.aside, best.lift)
        return Option(shot, best.mark.motive, best.worth, best.window.chance(best.aside, best.lift))

    def _ranked(self, aims: list[Aim], shells: int) -> list[Aim]:
        for aim in aims:
            if self.seat.is_late():
                return []
            shot = self.sights.shot(aim.window, aim.aside, aim.lift)
            aim.worth = self.ground.mean_worth(self.judge.state, shot, shells, self.worths, self.judge.taste.wounded)
        return sorted(aims, key=lambda aim: -aim.worth)
