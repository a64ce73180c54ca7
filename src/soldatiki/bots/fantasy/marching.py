"""How the veteran spends its steps and picks its duels."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy.errands import Errands
from soldatiki.bots.fantasy.judge import DUELS_FORESEEN, Judge, Option, best_of, duel_chance
from soldatiki.bots.fantasy.recruit_marching import nearest
from soldatiki.games.fantasy import capture, manoeuvre, melee
from soldatiki.games.fantasy.actions import Finish
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State

DUELS_TRIED: Final = 6


@final
class Trial:
    """A move, and the position that it leads to."""

    def __init__(self, option: Option, state: State) -> None:
        self.option = option
        self.state = state


def trials(judge: Judge, breadth: int, seat: Seat) -> list[Trial]:
    """Every errand and storm, the best first."""
    state = judge.state
    if state.steps_left == 0:
        return []
    standing = judge.outlook(judge.now)
    tried: list[tuple[Option, State]] = []
    for storm in manoeuvre.storms(state)[:breadth]:
        after = state.copy()
        manoeuvre.storm(after, storm, [])
        chance = duel_chance(state, state.pieces[storm.warrior], state.pieces[storm.target])
        tried.append((Option(storm, "storm", judge.urge * float(state.steps_left), chance), after))
    for errand in Errands(judge, breadth).found:
        after = state.copy()
        manoeuvre.move(after, errand.move, [])
        capture.take_unguarded_guns(after, [])
        steps = float(state.steps_left - after.steps_left)
        progress = steps if errand.closes_in else steps_nearer(judge, after, errand.move.steps[0].piece)
        tried.append((Option(errand.move, errand.motive, judge.urge * progress), after))
    found: list[Trial] = []
    for option, after in tried:
        if found and seat.is_late():
            break
        option.gain += judge.outlook(judge.appraise(after)) - standing
        found.append(Trial(option, after))
    return sorted(found, key=lambda trial: -gain_a_step(judge, trial.state, trial.option.gain))


def gain_a_step(judge: Judge, after: State, gain: float) -> float:
    return gain / (float(judge.state.steps_left - after.steps_left) + judge.taste.stride)


def steps_nearer(judge: Judge, after: State, piece: int) -> float:
    was = judge.state.pieces[piece]
    return (_gap_to_foes(judge, was) - _gap_to_foes(judge, after.pieces[piece])) / after.book.step


def _gap_to_foes(judge: Judge, piece: Piece) -> float:
    return piece.gap(nearest(piece, judge.now.foes) or piece)


def best_move(judge: Judge, breadth: int, seat: Seat) -> Option:
    for trial in trials(judge, breadth, seat):
        if trial.option.gain > judge.taste.least_gain:
            return trial.option
    return Option(Finish(), "hold")


def best_duel(judge: Judge) -> Option:
    state = judge.state
    options: list[Option] = []
    for duel in melee.duels(state)[:DUELS_TRIED]:
        gain = judge.after_duel(judge.now, duel, DUELS_FORESEEN - 1) - judge.now.value + judge.urge
        chance = duel_chance(state, state.pieces[duel.warrior], state.pieces[duel.target])
        options.append(Option(duel, "duel", gain, chance))
    return best_of(options, Option(Finish(), "no-duel"))
