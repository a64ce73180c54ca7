"""An observation says what the seat's view says, and P9: nothing more."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from soldatiki.env import make
from tests.env.playing import armies, brawl, market, play, toy_table


def table(env, agent, name):
    rows = env.legend.split(env.observe(agent)["observation"])[name]
    return [dict(zip(env.legend.columns[name], row, strict=True)) for row in rows]


def choose(env, *names):
    for name in names:
        env.step(env.legend.choices.index(name))


def test_wargame_pieces_are_those_of_the_view_from_the_seats_own_edge():
    env = make(brawl())
    fastest = max(profile.move for profile in env.match.briefing().profiles.values())
    for agent, _ in play(env, 1, 150):
        seat = env.possible_agents.index(agent)
        units = sorted(env.match.view(seat).units, key=lambda unit: unit.seat != seat)
        rows = table(env, agent, "pieces")
        assert not any(value for row in rows[len(units) :] for value in row.values())
        for unit, row in zip(units, rows, strict=False):
            assert row[f"kind:{unit.kind}"] == 1 and (row["mine"], row["enemy"]) == (
                unit.seat == seat,
                unit.seat != seat,
            )
            assert all(row[flag] == getattr(unit, flag) for flag in ("stunned", "engaged", "has_shot", "reloading"))
            assert row["fought"] == (unit.effort.value == "fought")
            assert round(row["moves_left"] * fastest) == unit.moves_left
            column, down = (13 - unit.at[0], 7 - unit.at[1]) if seat else unit.at
            assert [(row["x"] + 1) * 6.75, (row["y"] + 1) * 3.5] == pytest.approx(
                [column + down % 2 / 2, down], abs=1e-5
            )


def test_fantasy_pieces_are_those_of_the_view_from_the_seats_own_edge():
    env = make(toy_table([1, 1], placed=True))
    for agent, _ in play(env, 1, 150):
        seat = env.possible_agents.index(agent)
        view = env.match.view(seat)
        (game,) = table(env, agent, "game")
        assert game[f"phase:{view.phase.value}"] == 1 and round(game["steps_left"] * 12) == view.steps_left
        assert view.card is None or game[f"card:{view.card}"] == 1
        for piece, row in zip(
            view.pieces[5 * seat :] + view.pieces[: 5 * seat], table(env, agent, "pieces"), strict=True
        ):
            assert (
                row[f"{'gun' if piece.is_gun else 'figure'}:{piece.kind}"] == row[f"status:{piece.status.value}"] == 1
            )
            assert (row["mine"], row["crewed"], row["damaged"]) == (piece.seat == seat, piece.crewed, piece.damaged)
            assert round(row["shells"] * 8) == piece.shells
            if piece.status.value == "field":
                at = (620 - piece.at[0], 400 - piece.at[1]) if seat else piece.at[:2]
                assert [(row["x"] + 1) * 310, (row["y"] + 1) * 200] == pytest.approx(at, abs=1e-3)


def test_a_seats_own_pieces_come_first_whatever_their_ids():
    stationed = [{"warriors": 1, "placed_guns": [{"kind": "cannon", "at": [x, 300]}]} for x in (200, 400)]
    env = make(toy_table([1, 1], armies=stationed))
    assert [[row["mine"] for row in table(env, agent, "pieces")] for agent in env.agents] == [[1, 1, 0, 0]] * 2


def test_the_same_choices_make_the_same_move_from_either_edge():
    env = make(armies([("elephant", 2, 6)], [("elephant", 11, 1)]))
    for _ in range(2):
        choose(env, "piece 0", "offset +2,-1", "tail west", "finish")
    assert [(unit.at, unit.tail) for unit in env.match.view(0).units] == [((3, 5), (2, 5)), ((10, 2), (11, 2))]


def test_a_half_made_action_is_shown_to_its_maker():
    south, north = [("axeman", 5, 4), ("axeman", 6, 4), ("axeman", 0, 7)], [("staffman", 5, 3), ("staffman", 13, 0)]
    env = make(armies(south, north))
    next(seed for seed in range(20) if env.reset(seed) or env.agent_selection == "player_0")
    choose(env, "piece 0")  # it can only attack, and only one enemy
    (made,) = table(env, "player_0", "made")
    assert [name for name in made if made[name]] == ["piece 0", "piece 3", "verb attack"]
    pieces = table(env, "player_0", "pieces")
    assert [row["may_join"] for row in pieces] == [0, 1, 0, 0, 0]
    assert table(env, "player_0", "focus") == [pieces[0], pieces[3]] and pieces[3]["dx"] > 0 > pieces[3]["dy"]
    assert not any(table(env, "player_1", "made")[0].values())
    choose(env, "party 1")
    assert env.match.record().lines[0].action["attackers"] == [0]


def assert_seat_sees_no_difference(twins, agent, hider):
    assert data_equivalence(*(twin.observe(agent) for twin in twins), exact=True)
    assert len({twin.match.board(twin.possible_agents.index(agent)).svg() for twin in twins}) == 1
    assert len({str(twin.match) + twin.match._repr_svg_() for twin in twins}) == 1
    assert not np.array_equal(*(twin.observe(hider)["observation"] for twin in twins))


def test_p9_a_secret_purchase_and_deployment_show_in_no_observation_mask_or_picture():
    twins = [make(market([1, 1], {"options": {"purchase": "secret"}}), render_mode="ansi") for _ in range(2)]
    plans = [
        (["kind axeman", "kind axeman"], ["kind axeman", "row 5", "column 2", "kind axeman", "row 6", "column 2"]),
        (["kind spearman"], ["kind spearman", "row 7", "column 9"]),
    ]
    for twin, (buying, _) in zip(twins, plans, strict=True):
        twin.reset(seed=1)
        choose(twin, *buying, "finish")
    for name in ("kind staffman", "finish"):
        assert_seat_sees_no_difference(twins, "player_1", "player_0")
        assert twins[0].render() == twins[1].render()
        for twin in twins:
            choose(twin, name)
    for twin, (_, placing) in zip(twins, plans, strict=True):
        choose(twin, *placing, "finish")
    for name in ("kind staffman", "row 5", "column 5", "finish"):
        assert twins[0].agent_selection == "player_1"
        assert_seat_sees_no_difference(twins, "player_1", "player_0")
        assert twins[0].render() == twins[1].render()
        for twin in twins:
            choose(twin, name)
    assert not np.array_equal(*(twin.observe("player_1")["observation"] for twin in twins))
