"""What the engine and the server keep from step to step is never out of date."""

from itertools import islice

import pytest
from msgspec import json

from soldatiki import Match
from soldatiki.server.press import Press
from tests.playouts import steps


@pytest.mark.parametrize(
    ("scenario", "bots"),
    [("wargame/mirror", ("recruit", "random")), ("wargame/skirmish", ("recruit",)), ("fantasy/field", ("recruit",))],
)
def test_kept_views_options_and_positions_equal_those_built_afresh(scenario, bots):
    match, press = Match.new(scenario, seed=3), Press()
    for _ in islice(steps(match, bots), 400):
        seat, fresh = (match.to_act or (0,))[0], match.copy()
        assert json.encode(press.pressed(match.view(seat))) == json.encode(fresh.view(seat))
        assert json.encode(press.pressed(match.options(seat))) == json.encode(fresh.options(seat))
        assert match.referee.position() == fresh.referee.position()
