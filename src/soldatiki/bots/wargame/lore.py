"""What a bot works out once from a ruleset: the odds at each edge in strength, and what each kind is worth."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.bots.wargame.doctrine import Doctrine
from soldatiki.core.dice import FACES, chances
from soldatiki.games.wargame import cannon, odds
from soldatiki.games.wargame.clash import Blow, attack_of, defence_of
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.kinds import NO_FIGURE, Kind
from soldatiki.games.wargame.rulebook import Rulebook

USUAL_MOVE: Final = 3.0
USUAL_SAVE: Final = 3.0
USUAL_HORSE_SHARE: Final = 0.25


def _harms(book: Rulebook, edge: int) -> tuple[float, float]:
    found = chances(lambda dice: Blow(book, edge, 0, dice).harm)
    return float(found.get(Harm.KILLED, 0)), float(1 - found.get(Harm.NONE, 0))


@final
class Odds:
    """The rules' own odds, as tables. An *edge* is attack less defence; a unit *falls* if stunned or killed."""

    def __init__(self, book: Rulebook) -> None:
        self.hopeless: i64 = book.stun_margin - FACES
        harms = [_harms(book, edge) for edge in range(self.hopeless, book.kill_margin + FACES)]
        self.kills = vec[float]([harm[0] for harm in harms])
        self.falls = vec[float]([harm[1] for harm in harms])
        balls = [odds.ball_chances(hit_on) for hit_on in range(FACES + 1)]
        self.ball_hits = vec[float]([float(ball.get(cannon.ON_TARGET, 0)) for ball in balls])
        self.ball_strays = vec[float]([float(ball.get(0, 0)) for ball in balls])
        faces = range(FACES + 1)
        self.arrows = vec[float]([odds.quick_arrow_chance(hit_on, save) for hit_on in faces for save in faces])
        self.no_danger = vec[float]([0.0] * book.grid.size)

    def _place(self, edge: i64) -> i64:
        return max(min(edge - self.hopeless, i64(len(self.kills) - 1)), i64(0))

    def kill(self, edge: i64) -> float:
        return self.kills[self._place(edge)]

    def fall(self, edge: i64) -> float:
        return self.falls[self._place(edge)]

    def fall_between(self, edge: float) -> float:
        """For an edge that is itself a guess."""
        place = edge - float(self.hopeless)
        if place <= 0.0:
            return 0.0
        whole = i64(place)
        below = self.fall(whole + self.hopeless)
        return below + (place - float(whole)) * (self.fall(whole + self.hopeless + 1) - below)

    def fall_to(self, attacker: Kind, defender: Kind, helpers: i64 = 0) -> float:
        return self.fall(attack_of(attacker, defender) * (helpers + 1) - defence_of(defender, attacker.is_horse))

    def arrow(self, hit_on: i64, save: i64) -> float:
        return self.arrows[hit_on * (FACES + 1) + save]


_odds_of: Final = lru_cache(16)(Odds)


def melee_worth(kind: Kind, doctrine: Doctrine, horse_share: float) -> float:
    strength = float(kind.attack + kind.defence) / 2.0
    if kind.against_horses != NO_FIGURE:
        strength += horse_share * (float(kind.against_horses) - strength)
    worth = doctrine.worth_body + strength * (doctrine.worth_strength + strength * doctrine.worth_strength_squared)
    worth *= (doctrine.worth_bulk if kind.hexes == 2 else 1.0) * (doctrine.worth_elephant if kind.is_elephant else 1.0)
    return worth * max(1.0 + doctrine.worth_move * (float(kind.move) - USUAL_MOVE), 0.3)


def weapon_worth(kind: Kind, doctrine: Doctrine) -> float:
    faces: i64 = 0
    for hit_on in kind.hit:
        faces += hit_on
    return float(faces) * (doctrine.worth_bow if kind.has_bow else doctrine.worth_cannon if kind.has_cannon else 0.0)


def _worth(kind: Kind, doctrine: Doctrine) -> float:
    armour = 1.0 + doctrine.worth_save * (float(kind.save) - USUAL_SAVE)
    return (melee_worth(kind, doctrine, USUAL_HORSE_SHARE) + weapon_worth(kind, doctrine)) * armour


@final
class Lore:
    def __init__(self, book: Rulebook, doctrine: Doctrine) -> None:
        self.book = book
        self.doctrine = doctrine
        self.odds: Odds = _odds_of(book)
        self.worths = vec[float]([_worth(kind, doctrine) for kind in book.kinds.values()])

    def worth(self, kind: Kind) -> float:
        return self.worths[kind.index]

    def bounty(self, kind: Kind) -> float:
        return self.worths[kind.index] * (1.0 + self.doctrine.shooter_bounty if kind.shoots else 1.0)
