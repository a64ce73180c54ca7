"""One gun in a position: whom it can hit, who serves it, and who is coming for it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.bots.fantasy.sights import RADIANS
from soldatiki.bots.fantasy.survey import FieldOfFire, Survey
from soldatiki.bots.fantasy.taste import Taste
from soldatiki.core.dice import FACES
from soldatiki.games.fantasy.geometry import NEVER, length
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import State

MEAN_ROLL: Final = (FACES + 1) / 2
LONG_MARCH: Final = float(FACES)
DETOUR: Final = 3.0
CROWDS_COUNTED: Final = 8
SPILL_DEVIATIONS: Final = 2.2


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
    """`toll` is the men that it would fell within the horizon, `volley` in a turn, and `first_chance` in a shot.

    `uptime` is the share of turns in which it is expected to fire, and `peril` the chance of losing it to a raid.
    """

    def __init__(self, field: FieldOfFire) -> None:
        self.gun = field.gun
        self.chances = field.chances
        self.is_crewed = False
        self.first_chance = 0.0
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

    def count_toll(self, survey: Survey, side: i64, taste: Taste) -> None:
        """It shoots the easiest man first, and each shot spent on him puts off the rest. Only `side`'s fights count."""
        chances, ranked = self.chances, self._easiest_first(survey.men)
        later = sooner = 1.0
        for place in range(i64(len(ranked))):
            man = ranked[place]
            chance = chances[man.id]
            if place < CROWDS_COUNTED:
                chance = min(chance + taste.crowding * self._spill(ranked, place), 1.0)
            if place == 0:
                self.first_chance = chance
            later *= chance / (chance + (1 - chance / 2) / taste.horizon)
            sooner *= chance / (chance + (1 - chance / 2) / MEAN_ROLL)
            if man.side == side or self.gun.side == side:
                self.toll += later
                self.volley += sooner

    def _easiest_first(self, men: list[Piece]) -> list[Piece]:
        chances = self.chances
        ranked: list[Piece] = []
        for man in men:
            chance = chances[man.id]
            if chance > 0:
                place = i64(len(ranked))
                while place > 0 and chances[ranked[place - 1].id] < chance:
                    place -= 1
                ranked.insert(place, man)
        return ranked

    def _spill(self, ranked: list[Piece], place: i64) -> float:
        """The chance that a shell meant for one man hits a neighbour who will still be standing."""
        gun, man, weapon = self.gun, ranked[place], self.gun.weapon()
        distance = max(length(man.x - gun.x, man.y - gun.y), 1.0)
        east, south = (man.x - gun.x) / distance, (man.y - gun.y) / distance
        spread = max(SPILL_DEVIATIONS * distance * weapon.bearing_scatter * RADIANS, 1.0)
        spill = 0.0
        for later in range(place + 1, i64(len(ranked))):
            other = ranked[later]
            dx, dy = other.x - man.x, other.y - man.y
            aside = abs(dx * south - dy * east)
            if aside < spread:
                apart = length(dx, dy) if weapon.lobs else aside  # to a flat gun, men in file are one target
                overlap = max(1 - apart * apart / (spread * spread), 0.0)
                spill += self.chances[other.id] * overlap * overlap * min(apart / (man.radius + other.radius), 1.0)
        return spill
