"""Places worth standing in: behind things, as seen from the enemy's guns."""

from typing import Final

from soldatiki.bots.fantasy.judge import Judge
from soldatiki.bots.fantasy.recruit_marching import nearest
from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.geometry import length, whole
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.table import Surface

ELBOW_ROOM: Final = 3.0
RANKS: Final = 4


def heading(from_x: float, from_y: float, to_x: float, to_y: float) -> tuple[float, float]:
    distance = max(length(to_x - from_x, to_y - from_y), 1.0)
    return (to_x - from_x) / distance, (to_y - from_y) / distance


def danger(judge: Judge, piece: Piece) -> tuple[float, float]:
    """Where fire at this piece comes from, on the whole; with no gun trained on it, the nearest enemy."""
    x = y = total = 0.0
    for battery in judge.now.batteries:
        chance = battery.chances[piece.id] if battery.is_crewed else 0.0
        weight = chance * chance * chance
        x, y, total = x + weight * battery.gun.x, y + weight * battery.gun.y, total + weight
    if total > 0:
        return x / total, y / total
    foe = nearest(piece, judge.now.foes) or piece
    return foe.x, foe.y


def behind_piece(man: Piece, shield: Piece, from_x: float, from_y: float, rank: int = 0) -> Point:
    east, south = heading(from_x, from_y, shield.x, shield.y)
    apart = shield.radius + man.radius + ELBOW_ROOM + float(rank) * (2 * man.radius + ELBOW_ROOM)
    return whole(shield.x + east * apart), whole(shield.y + south * apart)


def behind_building(man: Piece, building: Surface, near_x: float, near_y: float, from_x: float, from_y: float) -> Point:
    """In its shadow, about as near to (near_x, near_y) as may be."""
    rect = building.rect
    x, y = rect.nearest(near_x, near_y, min(1.5 * man.radius, (rect.x1 - rect.x0) / 2, (rect.y1 - rect.y0) / 2))
    east, south = heading(from_x, from_y, x, y)
    far = min(rect.span(x, y, east, south)[1], 1e4) + 1.4 * man.radius + ELBOW_ROOM
    return whole(x + east * far), whole(y + south * far)


def shelters(judge: Judge, man: Piece, within: float) -> list[Point]:
    """In file behind his side's guns, and behind buildings, the nearest first."""
    from_x, from_y = danger(judge, man)
    found: list[Point] = []
    for battery in judge.now.batteries:
        if battery.gun.side == judge.side and man.gap(battery.gun) < within:
            file = [behind_piece(man, battery.gun, from_x, from_y, rank) for rank in range(RANKS)]
            free = [at for at in file if spots.has_room(judge.state, man, at, judge.state.book.table.ground.rect)]
            found += free[:1] + free[2:3]
    for building in judge.state.book.table.obstacles:
        if building.rect.distance_squared(man.x, man.y) < within * within:
            found.append(behind_building(man, building, man.x, man.y, from_x, from_y))
    return sorted(found, key=lambda at: length(float(at[0]) - man.x, float(at[1]) - man.y))
