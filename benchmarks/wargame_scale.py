"""`wargame/mirror` with many times the units, on a board to match."""

from soldatiki import Setup, load_setup
from soldatiki.games.wargame.scenario import Scenario

ACROSS, TILE_COLUMNS, TILE_ROWS = 5, 50, 40


def scaled(times: int) -> Setup:
    mirror = load_setup("wargame/mirror").scenario
    assert isinstance(mirror, Scenario)
    shifts = [(tile % ACROSS * TILE_COLUMNS, tile // ACROSS * TILE_ROWS) for tile in range(times)]
    armies = [
        {
            "ranks": [
                {"unit": rank.unit, "count": rank.count, "at": [rank.at[0] + right, rank.at[1] + down]}
                for right, down in shifts
                for rank in army.ranks
            ]
        }
        for army in mirror.armies
    ]
    board = {"columns": 80 + max(shifts)[0], "rows": TILE_ROWS + shifts[-1][1]}
    return load_setup("wargame/mirror", {"board": board}, settings={"armies": armies})
