"""P23: the masks lead to the legal actions, and to nothing else."""

import random

import numpy as np

from soldatiki import Match
from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.dice import seeded
from soldatiki.env import make
from soldatiki.games.fantasy import actions as fantasy
from soldatiki.games.wargame import actions as wargame
from tests.env.playing import MOD, brawl, decision_for, every_action, market, play, toy_table

CONTINUOUS = (fantasy.Deploy, fantasy.Move, fantasy.Fire, fantasy.Fly, fantasy.Place)
CARDS = ["fly", "strike", "steal_shells", "panic", "heal"]


def positions(setup, seed, most, bot="random"):
    """Yields the match before each action, with the seat to act and all that its masks lead to."""
    match = Match.new(setup, seed)
    drivers = [Driver(match, seat, find_bot(setup.game.name, bot)(), seeded(seed, str(seat))) for seat in setup.seats]
    for _ in range(most):
        if match.outcome is None:
            seat = match.to_act[0]
            yield match, seat, list(every_action(decision_for(match, seat).menu))
            drivers[seat].play()


def test_p23_wargame_masks_lead_to_exactly_the_legal_actions():
    seen = set()
    games = [(market([1, 1], MOD), 30), (market([2, 2], teams="after"), 90), *[(brawl(), 60)] * 6]
    for seed, (setup, most) in enumerate(games):
        for match, seat, actions in positions(setup, seed, most):
            assert set(actions) == set(match.legal_actions(seat))
            seen |= {type(action).__name__ for action in actions}
    left_out = {"Offer", "Withdraw", "Accept", "Decline", "MoveGroup", "Resign"}
    assert seen == {kind.__name__ for kind in wargame.AnyAction.__args__} - left_out


def storming():
    """A warrior fills the top of a short ruin, and an enemy stands below."""
    zones = [{"start": [0, 0], "end": [300, 400]}, {"start": [300, 0], "end": [620, 400]}]
    match = Match.new(toy_table([1, 1], zones=zones, buildings=[{"kind": "ruin", "at": [325, 20], "length": 40}]), 1)
    match.act(0, fantasy.Deploy((fantasy.Step(1, (288, 20)),)))
    match.act(0, fantasy.Finish())
    match.act(1, fantasy.Deploy((fantasy.Step(6, (325, 20)),)))
    while match.round == 0 or match.to_act != (0,) or match.view(0).phase.value != "manoeuvre":
        seat = match.to_act[0]
        match.act(seat, match.legal_actions(seat)[-1] if match.round else fantasy.Finish())
    yield match, 0, list(every_action(decision_for(match, 0).menu))


def ransoming():
    """A played game's first position with a prisoner, then with an offer for him."""
    for seed in range(100):
        for match, seat, actions in positions(toy_table([1, 1], placed=True), seed, 40, "recruit"):
            offers = match.options(seat).offers
            if offers:
                yield match, seat, actions
                match = match.copy()
                match.act(seat, offers[0])
                while match.outcome is None and not match.options(match.to_act[0]).answers:
                    match.act(match.to_act[0], match.legal_actions(match.to_act[0])[-1])
                if match.outcome is None:
                    yield match, match.to_act[0], list(every_action(decision_for(match, match.to_act[0]).menu))
                    return


def with_card(effect):
    """The first positions of a game in which that card is always drawn, up to its first choice."""
    card = next(name for name, card in toy_table([1, 1]).ruleset.cards.items() if card.effect == effect)
    army = {"warriors": 3, "guns": ["cannon", "catapult"], "shells": 4}
    setup = toy_table([1, 1], {"magic_die": dict.fromkeys("123456", card)}, placed=True, armies=[army] * 2)
    match = Match.new(setup, 1)
    while match.outcome is None:
        seat = match.to_act[0]
        phase = match.view(seat).phase.value
        if phase != "manoeuvre":
            yield match, seat, list(every_action(decision_for(match, seat).menu))
        if phase == "magic":
            return
        match.act(seat, match.legal_actions(seat)[-1])


def test_p23_fantasy_masks_hold_every_discrete_action_and_only_legal_points():
    rng, seen = random.Random(1), set()
    for source in (positions(toy_table([1, 1]), 1, 3), storming(), ransoming(), *map(with_card, CARDS)):
        for match, seat, actions in source:
            legal = match.legal_actions(seat)
            assert {type(action) for action in actions} == {type(action) for action in legal}
            assert {it for it in actions if not isinstance(it, CONTINUOUS)} == {
                it for it in legal if not isinstance(it, CONTINUOUS)
            }
            assert {it for it in legal if isinstance(it, fantasy.Fire)} <= set(actions)
            for action in rng.sample(actions, min(len(actions), 25)):
                match.preview(seat, action)
            seen |= {type(action) for action in actions}
    assert seen == set(fantasy.AnyAction.__args__) - {fantasy.Resign}


def test_the_mask_is_the_menu_and_only_the_chooser_has_one():
    env = make(brawl())
    for agent, (observation, *_) in play(env, 1, 40):
        decision = env._episode.decision()
        allowed = [choice for choice in range(len(env.legend.choices)) if decision.allows(choice)]
        assert np.flatnonzero(observation["action_mask"]).tolist() == allowed
        assert len(allowed) > 1 or not decision.made
        assert not any(env.observe(other)["action_mask"].any() for other in env.agents if other != agent)


def test_no_policy_can_deploy_for_ever():
    env = make(toy_table([1, 1]))
    for _ in env.agent_iter(2 * (5 * 3 + 1)):
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[-1])
    assert env.match.round == 1
