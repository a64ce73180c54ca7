"""P9: twin games that differ only in the enemy's hidden choices look the same."""

import pytest

from soldatiki import Match, Refusal, load_setup
from soldatiki.bots.bot import Seat
from soldatiki.core.dice import seeded
from soldatiki.games.wargame.actions import Arrange, Buy, Goods, Move, Offer, Pass, Placement, Ready
from soldatiki.games.wargame.questions import Danger, Reach, Template

PROBES = [
    Buy("axeman"),
    Pass(),
    Ready(),
    Move(0, (1, 1)),
    Offer(1, Goods({}, 1), Goods({"elephant": 1})),
    *(Arrange((Placement("axeman", place),)) for place in [(5, 5), (5, 35)]),
]


def all_that_seat_0_can_learn(match):
    def attempt(call, *arguments):
        try:
            return call(*arguments)
        except Refusal as refusal:
            return str(refusal)

    return [
        match.view(0),
        match.view(None),
        match.options(0),
        match.can_undo(0),
        attempt(match.copy().undo, 0),
        attempt(Seat(match, 0, seeded(1)).open_game),
        attempt(Seat(match, 0, seeded(1)).random_action),
        [attempt(match.preview, 0, action) for action in PROBES],
        [attempt(match.ask, 0, question) for question in (Template("line"), Danger(), Reach(0), Reach(1))],
    ]


def play_twins(twins, script):
    """Each step is a seat, then what it does in each twin."""
    for seat, *deeds in script:
        told = []
        for match, actions in zip(twins, deeds * (2 // len(deeds)), strict=True):
            events = [e for action in actions for e in (match.act(seat, action) if action else match.undo(seat))]
            told.append([event for event in events if event.audience is None or 0 in event.audience])
        assert told[0] == told[1]
        assert all_that_seat_0_can_learn(twins[0]) == all_that_seat_0_can_learn(twins[1])
    assert twins[0].view(1) != twins[1].view(1)


def test_p9_a_secret_purchase_trade_and_deployment_leak_nothing():
    setup = load_setup("wargame/classic", {"options": {"purchase": "secret"}}, settings={"sides": [1, 1, 1]})
    here, there = (Arrange((Placement("elephant", place),)) for place in [(30, 5), (31, 6)])
    play_twins(
        [Match.new(setup, seed=1) for _ in range(2)],
        [
            (1, [Buy("elephant"), Buy("archer")], [Buy("staffman")]),
            (0, [Buy("axeman")]),
            (2, [Buy("axeman"), Pass()]),
            (1, [Offer(2, Goods({}, 5), Goods())], []),
            (0, [Pass()]),
            (1, [Pass()]),
            (0, [Arrange((Placement("axeman", (4, 35)),))]),
            (1, [here, None, there], []),
        ],
    )


@pytest.mark.parametrize("ready", [[], [Ready()]])
def test_p9_deployment_after_an_open_draft_leaks_nothing(ready):
    twins = [Match.new("wargame/classic", seed=1) for _ in range(2)]
    for match in twins:
        for action in (Buy("axeman"), Buy("axeman"), Pass(), Pass()):
            match.act(match.to_act[0], action)
    play_twins(twins, [(1, *([Arrange((Placement("axeman", place),)), *ready] for place in [(5, 5), (70, 0)]))])
