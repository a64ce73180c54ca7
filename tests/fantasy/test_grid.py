"""The grid of a large game finds what a look at every piece would."""

import math

from soldatiki import Match
from soldatiki.games.fantasy import state as states
from tests.playouts import digest


def test_it_follows_the_pieces_and_misses_none():
    match = Match.new("fantasy/general-battle", seed=1)
    for number in range(600):
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
        if number % 100 == 99:
            state = match.referee.state.copy()
            for piece in state.pieces:
                close = [p for p in state.pieces if math.hypot(p.x - piece.x, p.y - piece.y) <= 150 + p.radius]
                found = state.near(piece.x, piece.y, 150.0)
                assert set(close) <= set(found) and len(found) == len(set(found)) < len(state.pieces)


def test_a_game_is_the_same_without_it(monkeypatch):
    game = "fantasy/general-battle", ["recruit", "random"], 1, 300
    with_grid = digest(*game)
    monkeypatch.setattr(states, "FEW_PIECES", 1000)
    assert digest(*game) == with_grid
