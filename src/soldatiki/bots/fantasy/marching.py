"""How the veteran spends its steps and picks its duels."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy.errands import Errands
from soldatiki.bots.fantasy.judge import DUELS_FORESEEN, Judge, Option, best_of, duel_chance
from soldatiki.bots.fantasy.recruit_marching import nearest
from soldatiki.games.fantasy import capture, manoeuvre, melee
from soldatiki.games.fantasy.actions import Finish
from soldatiki.games.fantasy.state import State

DUELS_TRIED: Final = 6


@final
class Trial:
    """A move, the position that it leads to, and its gain for each step."""

    def __init__(self, option: Option, state: State, rate: float) -> None:
        self.option = option
        self.state = state
        self.rate = rate


def trials(judge: Judge, breadth: int, seat: Seat) -> list[Trial]:
    """Every errand and storm that gains anything, the best first."""
    state, taste = judge.state, judge.taste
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
        progress = steps if errand.closes_in else _steps_nearer(judge, after, errand.move.steps[0].piece)
        tried.append((Option(errand.move, errand.motive, judge.urge * progress), after))
    found: list[Trial] = []
    for option, after in tried:
        if found and seat.is_late():
            break
        option.gain += judge.outlook(judge.appraise(after)) - standing
        if option.gain > taste.least_gain:
            found.append(
                Trial(option, after, option.gain / (float(state.steps_left - after.steps_left) + taste.stride))
            )
    return sorted(found, key=lambda trial: -trial.rate)


def _steps_nearer(judge: Judge, after: State, piece: int) -> float:
    was = judge.state.pieces[piece]
    foe = nearest(was, judge.now.foes) or was
    return (was.gap(foe) - after.pieces[piece].gap(foe)) / after.book.step


def best_move(judge: Judge, breadth: int, seat: Seat) -> Option:
    found = trials(judge, breadth, seat)
    return found[0].option if found else Option(Finish(), "hold")


def best_duel(judge: Judge) -> Option:
    state = judge.state
    options: list[Option] = []
    for duel in melee.duels(state)[:DUELS_TRIED]:
        gain = judge.after_duel(judge.now, duel, DUELS_FORESEEN - 1) - judge.now.value + judge.urge
        chance = duel_chance(state, state.pieces[duel.warrior], state.pieces[duel.target])
        options.append(Option(duel, "duel", gain, chance))
    return best_of(options, Option(Finish(), "no-duel"))
