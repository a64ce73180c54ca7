"""Weighs what a seat might do in one position, by trying it on a copy and appraising the result."""

from fractions import Fraction
from typing import Final, final

from mypy_extensions import i64

from soldatiki.bots.fantasy.appraisal import Appraisal
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.taste import Taste
from soldatiki.core.data import Action
from soldatiki.games.fantasy import capture, melee, odds
from soldatiki.games.fantasy.actions import Duel
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State

DUELS_FORESEEN: Final = 2
PATIENT_ROUNDS: Final = 3
SLOW_GAME: Final = 0.15  # of the most rounds allowed: each such stretch takes a round off its patience

_DUEL_CHANCES: Final[dict[tuple[int, int, bool], float]] = {}


@final
class Option:
    """Something to do, and why. `gain` is in warriors; `chance` is that which the motive speaks of."""

    def __init__(self, action: Action, motive: str, gain: float = 0.0, chance: float = 0.0) -> None:
        self.action = action
        self.motive = motive
        self.gain = gain
        self.chance = chance


def best_of(options: list[Option], otherwise: Option) -> Option:
    for option in options:
        if option.gain > otherwise.gain:
            otherwise = option
    return otherwise


def duel_chance(state: State, warrior: Piece, target: Piece) -> float:
    """That the attacker wins."""
    fury = state.mover().fury
    key = (int(warrior.kind.melee_bonus - target.kind.melee_bonus), int(fury), state.book.defender_wins_sixes)
    if key not in _DUEL_CHANCES:
        fates = odds.duel_odds(state.book, warrior.kind, target.kind, 1, fury).defender
        _DUEL_CHANCES[key] = float(sum([Fraction(chance) for chance in fates.values()]))
    return _DUEL_CHANCES[key]


def _quiet_rounds(state: State) -> float:
    """Those since the last loss, past its patience."""
    patience = PATIENT_ROUNDS - float(state.round) / (SLOW_GAME * float(state.book.max_rounds))
    return float(state.round - state.last_loss_round) - patience


def _overdue_rounds(survey: Survey, taste: Taste) -> float:
    """How far the losses lag behind a brisk battle's. Forts that trade a man now and then are never quiet."""
    state = survey.state
    lost = 1 - float(len(survey.men)) / float(len(state.pieces) - len(survey.fields))
    return min(float(state.round) - taste.opening_rounds - taste.battle_rounds * lost, taste.most_overdue)


@final
class Judge:
    """`urge` is the worth of a step toward the enemy. It grows while few men fall, so that no game stalls."""

    def __init__(self, survey: Survey, seat: i64, taste: Taste) -> None:
        state = survey.state
        self.survey = survey
        self.state = state
        self.seat = seat
        self.side = state.players[seat].side
        self.taste = taste
        self.now = Appraisal(survey, self.side, taste)
        self.urge = taste.impatience * max(_quiet_rounds(state), _overdue_rounds(survey, taste), 0.0)
        self.urge += max(taste.outgunned * (self.now.their_toll - self.now.own_toll), 0.0)

    def of(self, state: State) -> "Judge":
        return Judge(self.survey.of(state), self.seat, self.taste)

    def appraise(self, state: State) -> Appraisal:
        return Appraisal(self.survey.of(state), self.side, self.taste)

    def gain(self, state: State) -> float:
        return self.appraise(state).value - self.now.value

    def outlook(self, appraisal: Appraisal, depth: i64 = DUELS_FORESEEN) -> float:
        """The position's value once the duels that are worth fighting this turn have been fought."""
        state = appraisal.state
        duels = melee.duels(state) if state.phase is Phase.MANOEUVRE or state.phase is Phase.MELEE else []
        if duels and depth > 0:
            return max(appraisal.value, self.after_duel(appraisal, duels[0], depth - 1))
        value = appraisal.value
        for duel in duels:
            value += max(duel_chance(state, state.pieces[duel.warrior], state.pieces[duel.target]) - 0.5, 0.0)
        return value

    def after_duel(self, appraisal: Appraisal, duel: Duel, depth: i64) -> float:
        state = appraisal.state
        wins = duel_chance(state, state.pieces[duel.warrior], state.pieces[duel.target])
        won, lost = self._without(appraisal, duel.target, depth), self._without(appraisal, duel.warrior, depth)
        return wins * won + (1 - wins) * lost

    def _without(self, appraisal: Appraisal, loser: int, depth: i64) -> float:
        trial = appraisal.state.copy()
        trial.pieces[loser].become(Status.WOUNDED)
        trial.mover().fury = 0
        capture.take_unguarded_guns(trial, [])
        return self.outlook(Appraisal(appraisal.survey.of(trial), self.side, self.taste), depth)
