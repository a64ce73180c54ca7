"""Tests plans against the enemy's reply, with dice of the bot's own: first his shots, then his whole turn."""

from typing import Final

from mypy_extensions import i64

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy import gunnery
from soldatiki.bots.fantasy.appraisal import Appraisal
from soldatiki.bots.fantasy.battery import LONG_MARCH, steps_between
from soldatiki.bots.fantasy.gunnery import Mark
from soldatiki.bots.fantasy.judge import Judge
from soldatiki.bots.fantasy.plans import Plan
from soldatiki.bots.fantasy.proving import ProvingGround
from soldatiki.bots.fantasy.sights import Sights
from soldatiki.bots.fantasy.survey import Survey
from soldatiki.bots.fantasy.veteran import Veteran
from soldatiki.core.dice import SeededDice
from soldatiki.games.fantasy import play, turns
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.state import State

PLANS_SHOT_AT: Final = 8
SHELLS: Final = 200
SHOTS_AFFECTED: Final = 4.0  # before the position changes
PLANS_TRIED: Final = 3
ROLLOUTS: Final = 12
APPRAISAL_ERROR: Final = 0.25  # in warriors: how far the appraisals of two close plans are apt to be out


def under_fire(judge: Judge, plans: list[Plan], seat: Seat) -> list[Plan]:
    """The best plans, ranked anew once the enemy's next shots have been tried against each."""
    ground = ProvingGround(seat.dice)
    tried: list[Plan] = []
    for plan in plans[:PLANS_SHOT_AT]:
        if seat.is_late():
            return plans
        surprise = _surprise(judge.of(plan.state), ground)
        tried.append(Plan(plan.options, plan.state, plan.gain - SHOTS_AFFECTED * surprise))
    return sorted(tried, key=lambda plan: -plan.gain)


def _surprise(judge: Judge, ground: ProvingGround) -> float:
    """How many more men an enemy shell hits than the appraisal reckoned."""
    state = judge.state
    guns = [battery for battery in judge.now.batteries if battery.gun.side != judge.side and battery.is_crewed]
    surprise = 0.0
    for battery in guns:
        worths = [float(piece.is_fighter() and piece.side != battery.gun.side) for piece in state.pieces]
        marks = [Mark(piece, 1.0, "") for piece in state.pieces if worths[piece.id] > 0]
        aim = gunnery.best_aim(judge, Sights(state, battery.gun), marks)
        if aim is not None and isinstance(aim.action, Fire):
            surprise += ground.mean_worth(state, aim.action, SHELLS, worths, 0.0) - battery.first_chance
    return surprise / max(len(guns), 1)


def best_plan(judge: Judge, plans: list[Plan], veteran: Veteran, seat: Seat) -> Plan:
    """Whole turns are noisy, so they are played out only where men can reach each other, and appraisals err most."""
    by_opening: dict[str, Plan] = {}
    for plan in plans:
        by_opening.setdefault(plan.options[0].motive if plan.options else "", plan)
    rivals = list(by_opening.values())[:PLANS_TRIED]
    if len(rivals) == 1 or not any(_is_close(judge, plan.state) for plan in rivals):
        return plans[0]
    results: list[list[float]] = []
    while len(results) < ROLLOUTS and not seat.is_late():
        key = seat.dice.below(1 << 30)
        results.append([_play_out(judge, plan.state.copy(), key, veteran, seat) for plan in rivals])
    best, most = rivals[0], 0.0
    for number in range(1, len(rivals)):
        lead = _lead([row[number] - row[0] for row in results], rivals[number].gain - rivals[0].gain)
        if lead > most:
            best, most = rivals[number], lead
    return best


def _is_close(judge: Judge, state: State) -> bool:
    ours = [piece for piece in state.pieces if piece.on_table and piece.seat == judge.seat]
    return any(steps_between(state, foe, piece) < LONG_MARCH for foe in state.foes(judge.side) for piece in ours)


def _lead(samples: list[float], appraised: float) -> float:
    """The rollouts' mean and the appraised lead, each trusted by its precision."""
    count = float(len(samples))
    if count < ROLLOUTS / 2:
        return appraised
    mean = squares = 0.0
    for sample in samples:
        mean += sample / count
        squares += sample * sample / count
    noise, doubt = max(squares - mean * mean, 0.0) / (count - 1), APPRAISAL_ERROR * APPRAISAL_ERROR
    return appraised + (mean - appraised) * doubt / (doubt + noise)


def _play_out(judge: Judge, state: State, key: i64, veteran: Veteran, seat: Seat) -> float:
    """To the end of the next player's turn, with a veteran in every seat."""
    dice = SeededDice(key)
    turns.finish(state, state.mover(), dice, [])
    turns_ended = int(turns.carry_on(state, dice, []))
    while state.phase is not Phase.OVER and turns_ended < 2 and not seat.is_late():
        mover = state.mover().seat
        option = veteran.decide(veteran.judge(state.copy(), mover), seat)
        play.apply(state, mover, option.action, dice, [])
        turns_ended += state.waiting != (mover,)
    return Appraisal(Survey(state, judge.taste.aim_low, judge.side), judge.side, judge.taste).value
