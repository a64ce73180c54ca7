"""How the veteran uses prisoners and bargains for them."""

from typing import Final

from mypy_extensions import i64

from soldatiki.bots.fantasy.appraisal import Appraisal
from soldatiki.bots.fantasy.judge import Judge, Option
from soldatiki.games.fantasy import prisoners
from soldatiki.games.fantasy.actions import Answer, Offer
from soldatiki.games.fantasy.state import State

OFFERS_EVERY: Final = 4  # rounds: a person tires of declining the same bargain
WORTH_A_BARGAIN: Final = 0.1


def business(judge: Judge) -> Option | None:
    """What costs no steps, and so comes first in a manoeuvre."""
    return _answer(judge) or _offer(judge) or _post(judge)


def _answer(judge: Judge) -> Option | None:
    for offerer in prisoners.offerers_to(judge.state, judge.seat):
        offer = offerer.offer
        assert offer is not None
        accepts = judge.gain(_after(judge.state, offer, offerer.seat, judge.seat)) > 0
        return Option(Answer(offer, accepts), "accept" if accepts else "decline")
    return None


def _after(state: State, offer: Offer, offerer: i64, other: i64) -> State:
    trial = state.copy()
    trial.players[offerer].offer = offer
    prisoners.answer(trial, other, Answer(offer, True), [])
    return trial


def _offer(judge: Judge) -> Option | None:
    """Of the bargains that suit it, the one that the other player is likeliest to take."""
    state = judge.state
    if state.round % OFFERS_EVERY != 1 or state.mover().offer is not None:
        return None
    best: Option | None = None
    for bargain in prisoners.offers(state):
        other = state.players[bargain.captor if bargain.payer == judge.seat else bargain.payer]
        after = judge.appraise(_after(state, bargain, judge.seat, other.seat))
        if after.value - judge.now.value > WORTH_A_BARGAIN:
            theirs = Appraisal(after.survey, other.side, judge.taste).value
            theirs -= Appraisal(judge.survey, other.side, judge.taste).value
            if best is None or theirs > best.gain:
                best = Option(bargain, "ransom" if bargain.payer == judge.seat else "sell", theirs)
    return best


def _post(judge: Judge) -> Option | None:
    best: Option | None = None
    for action in prisoners.posts(judge.state):
        trial = judge.state.copy()
        prisoners.post(trial, action, [])
        gain = judge.gain(trial)
        if gain > (judge.taste.least_gain if best is None else best.gain):
            best = Option(action, "post", gain)
    return best
