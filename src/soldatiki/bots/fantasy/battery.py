"""One gun in a position: whom it can hit, who serves it, and who is coming for it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.bots.fantasy.survey import FieldOfFire, Survey
from soldatiki.bots.fantasy.taste import Taste
from soldatiki.core.dice import FACES
from soldatiki.games.fantasy.geometry import NEVER
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import State

MEAN_ROLL: Final = (FACES + 1) / 2
LONG_MARCH: Final = float(FACES)
DETOUR: Final = 3.0


def steps_between(state: State, a: Piece, b: Piece) -> float:
    """Roughly how many steps would bring them within a step. It is 0 only if they are."""
    step = state.book.step
    steps = max(a.gap(b) / step - 1, 0.0) + abs(float(a.surface.height - b.surface.height)) / step
    if steps < LONG_MARCH and state.book.table.is_walled(
        max(a.surface.height, b.surface.height), a.x, a.y, b.x, b.y, 0.0
    ):
        return min(steps + DETOUR, LONG_MARCH)
    return steps


def nearness(steps: float) -> float:
    """1 on the spot, a half at one roll's march, and then fading fast."""
    return 1 / (1 + steps * steps / (MEAN_ROLL * MEAN_ROLL))


def _risk(chance: float) -> float:
    """Of being hit in a volley."""
    return chance * MEAN_ROLL / (1 + chance * MEAN_ROLL)


@final
class Battery:
    """`toll` is the men that it would fell within the horizon, and `volley` in one turn.

    `uptime` is the share of turns in which it is expected to fire, and `peril` the chance of losing it to a raid.
    """

    def __init__(self, field: FieldOfFire) -> None:
        self.gun = field.gun
        self.chances = field.chances
        self.is_crewed = False
        self.toll = 0.0
        self.volley = 0.0
        self.uptime = 0.0
        self.peril = 0.0
        self.relief_steps = NEVER
        self.crew: list[Piece] = []

    def muster(self, survey: Survey, taste: Taste) -> None:
        state, gun = survey.state, self.gun
        raider_steps, unguarded = NEVER, 1.0
        for man in survey.men:
            steps = steps_between(state, man, gun)
            if not state.serves_side(man, gun.side):
                raider_steps = min(raider_steps, steps) if man.captor == NOBODY else raider_steps
            elif steps == 0:
                self.crew.append(man)
                unguarded *= taste.guard if man.captor == NOBODY else 1.0
            elif man.captor == NOBODY:
                self.relief_steps = min(self.relief_steps, steps)
        self.is_crewed = bool(self.crew)
        self.peril = unguarded * nearness(raider_steps)

    def weigh_risks(self, exposure: vec[float], taste: Taste) -> None:
        relief = nearness(self.relief_steps)
        self.uptime = 1 - taste.gun_risk * _risk(exposure[self.gun.id])
        if not self.is_crewed:
            self.uptime *= taste.idle_gun * relief
            return
        crew_falls = 1 - 0.6 * relief
        for man in self.crew:
            crew_falls *= _risk(exposure[man.id])
        self.uptime *= 1 - taste.crew_risk * crew_falls

    def count_toll(self, survey: Survey, crowds: vec[float], side: i64, taste: Taste) -> None:
        """It shoots the easiest man first, and each shot spent on him puts off the rest. Only `side`'s fights count."""
        chances = vec[float]([0.0] * len(survey.men))  # in falling order; a man of no concern to `side` is negative
        count: i64 = 0
        for man in survey.men:
            chance = min(self.chances[man.id] * crowds[man.id], 1.0)
            if chance > 0:
                place = count
                while place > 0 and abs(chances[place - 1]) < chance:
                    chances[place] = chances[place - 1]
                    place -= 1
                chances[place] = chance if man.side == side or self.gun.side == side else -chance
                count += 1
        later = sooner = 1.0
        for place in range(count):
            chance = abs(chances[place])
            later *= chance / (chance + (1 - chance / 2) / taste.horizon)
            sooner *= chance / (chance + (1 - chance / 2) / MEAN_ROLL)
            if chances[place] > 0:
                self.toll += later
                self.volley += sooner
