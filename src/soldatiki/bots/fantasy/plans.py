"""Whole manoeuvres, found by a beam search that may pass through a worse position on the way to a better."""

from typing import Final, final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.bots.fantasy.marching import gain_a_step, trials
from soldatiki.games.fantasy.geometry import rounded
from soldatiki.games.fantasy.state import State

BREADTH: Final = 3
BEAM: Final = 2
MOST_MOVES: Final = 4


@final
class Plan:
    """Moves in order, the position after them, and what they gain in all."""

    def __init__(self, options: list[Option], state: State, gain: float) -> None:
        self.options = options
        self.state = state
        self.gain = gain


def search(judge: Judge, seat: Seat) -> list[Plan]:
    """The best first. Staying put is one of them."""
    found = [Plan([], judge.state, 0.0)]
    beam = found.copy()
    for _ in range(MOST_MOVES):
        # By gain, since the same moves in another order gain the same, and would fill the beam.
        longer: dict[float, Plan] = {}
        for plan in beam:
            if not seat.is_late():
                for trial in trials(judge.of(plan.state), BREADTH, seat):
                    gain = plan.gain + trial.option.gain - judge.taste.least_gain
                    longer.setdefault(rounded(gain, 1e9), Plan([*plan.options, trial.option], trial.state, gain))
        found += longer.values()
        unfinished = [plan for plan in longer.values() if plan.state.steps_left > 0]
        beam = sorted(unfinished, key=lambda plan: -gain_a_step(judge, plan.state, plan.gain))[:BEAM]
    return sorted(found, key=lambda plan: -plan.gain)
