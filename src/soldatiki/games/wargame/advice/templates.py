"""Deployment templates: a whole army laid out by role."""

from math import isqrt
from typing import final

from soldatiki.core.reasons import forbid
from soldatiki.games.wargame import deployment, refusals
from soldatiki.games.wargame.actions import Arrange, Placement
from soldatiki.games.wargame.deployment import Ground
from soldatiki.games.wargame.grid import NOWHERE
from soldatiki.games.wargame.kinds import Kind, ridden_id
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.state import Player, State


@final
class Parade:
    """Places units by file (columns from the player's centre) and rank (rows behind the line)."""

    def __init__(self, ground: Ground, centre: int) -> None:
        self.ground = ground
        self.centre = centre
        self.placed: list[Placement] = []

    def put(self, kind: Kind, file: int, rank: int) -> None:
        """On that spot, or else the nearest that has room."""
        ground = self.ground
        zone, grid = ground.zone, ground.book.grid
        row = zone.top + rank if zone.south else zone.bottom - rank
        wanted = grid.cell((max(zone.left, min(self.centre + file, zone.right)), max(zone.top, min(row, zone.bottom))))
        assert wanted != NOWHERE
        radius = 0
        while radius < 2 * (grid.columns + grid.rows):
            for cell in sorted(grid.within(wanted, radius), key=lambda near: grid.distance(near, wanted)):
                at = grid.hexes[cell]
                if ground.why_not_use(at) is None and (kind.hexes == 1 or ground.tails(at)):
                    self.placed.append(ground.place(Placement(kind.id, at)))
                    return
            radius = radius * 2 + 1
        raise refusals.HEX_TAKEN.refusal()

    def ranks(self, kinds: list[Kind], width: int, first_rank: int, beyond: int = 0, slope: int = 0) -> int:
        """Fill ranks of `width` from the centre outward, starting `beyond` files out. Returns the next free rank."""
        step = max([int(kind.hexes) for kind in kinds], default=1)
        for index, kind in enumerate(kinds):
            rank, place = divmod(index, width)
            out = beyond + (place // 2 if beyond else (place + 1) // 2)
            setback = out // slope if slope else 0
            self.put(kind, out if place % 2 else -out, first_rank + rank * step + setback)
        return first_rank + -(-len(kinds) // width) * step


def _with_riders_aboard(book: Rulebook, player: Player) -> list[Kind]:
    kinds = [kind for kind in book.for_sale for _ in range(player.army.get(kind.id, 0))]
    riders = sorted([kind for kind in kinds if kind.can_ride], key=lambda kind: -max(kind.attack, kind.against_horses))
    for vehicle, rider in zip([kind for kind in kinds if not kind.fights], riders, strict=False):
        kinds.remove(vehicle)
        kinds.remove(rider)
        kinds.append(book.kinds[ridden_id(vehicle, rider)])
    return sorted(kinds, key=lambda kind: -kind.defence - kind.attack)


def lay_out(state: State, player: Player, name: str) -> Arrange:
    forbid(deployment.why_not_deploy(state, player))
    places = in_formation(state, player, deployment.ground_for(state, player, ()), name)
    return Arrange(places, tuple([placed.at for placed in player.layout]))


def in_formation(state: State, player: Player, ground: Ground, name: str) -> tuple[Placement, ...]:
    team = state.team_of(player)
    zone_width = ground.zone.right - ground.zone.left + 1
    frontage = max(zone_width // len(team), 2)
    parade = Parade(ground, ground.zone.left + zone_width * (2 * team.index(player.seat) + 1) // (2 * len(team)))

    kinds = _with_riders_aboard(state.book, player)
    rear = [kind for kind in kinds if kind.has_bow or kind.has_cannon or not kind.fights]
    mounted = [kind for kind in kinds if kind.hexes == 2 and kind not in rear]
    foot = [kind for kind in kinds if kind.hexes == 1 and kind not in rear]
    ranks_deep = {"line": 1, "wings": 2, "wedge": 2, "block": max(isqrt(len(foot) // 2), 2)}[name]
    width = max(min(-(-len(foot) // ranks_deep), frontage - min(len(mounted), frontage // 2)), 1)
    flank_width = max(frontage - width, 2)
    if name == "wedge":
        behind = parade.ranks(mounted, max(min(len(mounted), frontage), 1), 0, slope=2)
        behind = parade.ranks(foot, width, behind, slope=2)
    else:
        behind = parade.ranks(foot, width, 2 if name == "wings" else 0)
        gap = 3 if name == "wings" else 1
        parade.ranks(mounted, min(flank_width, 4) if name == "block" else flank_width, 0, width // 2 + gap)
    parade.ranks(rear, max(width, 4), behind)
    return tuple(parade.placed)
