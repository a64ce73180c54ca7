"""What must hold in every position of Битвы Fantasy, worked out afresh from the view."""

import math
from itertools import combinations

from soldatiki.games.fantasy.enums import Status

CONTINUOUS = True


def gap_to(area, x, y):
    (x0, y0), (x1, y1) = area.start, area.end
    return math.hypot(max(x0 - x, 0, x - x1), max(y0 - y, 0, y - y1))


def check(match):
    view, briefing = match.view(None), match.referee.briefing()
    rules, armies = briefing.rules, briefing.armies
    guns = [piece for piece in view.pieces if piece.is_gun]
    assert len(guns) == sum(len(army.guns + army.placed_guns) for army in armies)
    assert all(gun.status is Status.FIELD for gun in guns)
    men = sum(army.warriors + sum(army.figures.values()) + len(army.placed_figures) for army in armies)
    assert len(view.pieces) - len(guns) == men
    assert min([gun.shells for gun in guns], default=0) >= 0
    shells = sum(army.shells for army in armies if army.guns or army.placed_guns)
    assert sum(gun.shells for gun in guns) + len(view.spent_shells) == shells
    position = match.referee.position()
    assert sorted(position.unseen_cards + position.seen_cards) == sorted(match.setup.variant.book.deck)

    def radius(piece):
        return (rules.sizes.gun_width if piece.is_gun else rules.figures[piece.kind].width) / 2

    standing = [piece for piece in view.pieces if piece.status in (Status.FIELD, Status.SERVING)]
    for piece in standing:
        x, y, z = piece.at
        assert radius(piece) <= min(x, y, briefing.table[0] - x, briefing.table[1] - y)
        under = [top for top in briefing.obstacles if gap_to(top.area, x, y) < radius(piece)]
        assert [top.height for top in under] == ([z] if z else [])
    for a, b in combinations(standing, 2):
        assert math.dist(a.at[:2], b.at[:2]) >= radius(a) + radius(b)
    for piece in view.pieces:
        assert (piece.captor is not None) == (piece.status in (Status.PRISONER, Status.SERVING))
        assert piece.captor is None or view.players[piece.captor].side != view.players[piece.seat].side
