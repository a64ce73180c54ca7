"""A ruleset and a scenario, worked into the figures and tables that play reads."""

from fractions import Fraction
from typing import final

from mypy_extensions import i64

from soldatiki.core.faults import Fault
from soldatiki.games.wargame.grid import Grid
from soldatiki.games.wargame.kinds import Kind, all_kinds
from soldatiki.games.wargame.ruleset import Ruleset
from soldatiki.games.wargame.scenario import Scenario
from soldatiki.games.wargame.view import Zone


@final
class Rulebook:
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        self.ruleset = ruleset
        self.scenario = scenario
        self.grid = Grid(ruleset.board.columns, ruleset.board.rows)
        self.kinds = all_kinds(ruleset)
        self.for_sale: list[Kind] = [kind for kind in self.kinds.values() if not kind.is_ridden]
        self.zones = _own_zones(ruleset, scenario) if scenario.zones else _zones(ruleset, scenario)
        self.secret_purchase = ruleset.options.purchase == "secret"
        self.allies_together = ruleset.options.allies == "together"
        self.answer = ruleset.options.answer
        self.quiet_rounds: i64 = ruleset.options.quiet_rounds
        # Through the decimal text, so that 0.6 of 200 is exactly 120.
        self.break_at = Fraction(str(ruleset.options.break_at))
        self.breaks = self.break_at > 0
        self.winning_margin = Fraction(str(ruleset.ending.winning_margin))
        self.crowd_bonus: i64 = ruleset.battle.crowd_bonus
        self.crowd_after: i64 = ruleset.battle.crowd_after
        self.stun_margin: i64 = ruleset.battle.stun_margin
        self.kill_margin: i64 = ruleset.battle.kill_margin
        self.trample_cost: i64 = ruleset.battle.trample_cost
        self.reload_turns: i64 = ruleset.shooting.reload_turns
        self.chariot_move: i64 = ruleset.shooting.chariot_move
        self.kill_chances: dict[int, float] = {}

    def room(self, side: int | None) -> i64:
        """W8: the hexes that one player's army may fill. Allies share their zone's allowance evenly."""
        if side is None:
            return min([self.room(any_side) for any_side in range(len(self.zones))])
        zone = self.zones[side]
        hexes = (zone.right - zone.left + 1) * (zone.bottom - zone.top + 1)
        return int(hexes * self.ruleset.board.army_share_of_zone) // self.scenario.sides[side]


def _own_zones(ruleset: Ruleset, scenario: Scenario) -> list[Zone]:
    """An army has its back to the nearer long edge."""
    board = ruleset.board
    zones: list[Zone] = []
    for area in scenario.zones[: len(scenario.sides)]:
        key = f"zones.{len(zones) + 1}"
        left, right = sorted([area.start[0], area.end[0]])
        top, bottom = sorted([area.start[1], area.end[1]])
        if left < 0 or top < 0 or right >= board.columns or bottom >= board.rows:
            raise Fault("off-table", "it is not wholly on the board", key)
        if left == right or top == bottom:
            raise Fault("thin-zone", "a zone is at least 2 hexes each way", key)
        for number, other in enumerate(zones, 1):
            if left <= other.right and other.left <= right and top <= other.bottom and other.top <= bottom:
                raise Fault("overlap", f"it overlaps number {number}", key)
        zones.append(Zone(left, top, right, bottom, top + bottom >= board.rows))
    return zones


def _zones(ruleset: Ruleset, scenario: Scenario) -> list[Zone]:
    """W10: equal zones on alternate long edges, the first side in the south."""
    board, depth, sides = ruleset.board, scenario.depth, len(scenario.sides)
    deepest = board.rows // 2 - 1
    if depth > deepest:
        cause = f"the line may be at most {deepest} rows from the edge, so that armies start apart"
        raise Fault("too-high", cause, "depth", bound=deepest)
    most_on_edge = (sides + 1) // 2
    width = (board.columns - board.zone_gap * (most_on_edge - 1)) // most_on_edge
    if width < 2:
        raise Fault("narrow", f"a board of {board.columns} columns is too narrow for {sides} sides", "sides")
    zones = []
    for side in range(sides):
        south = side % 2 == 0
        on_edge = most_on_edge if south else sides // 2
        margin = (board.columns - on_edge * width - (on_edge - 1) * board.zone_gap) // 2
        left = margin + side // 2 * (width + board.zone_gap)
        top = board.rows - depth if south else 0
        zones.append(Zone(left, top, left + width - 1, top + depth - 1, south))
    return zones
