"""How the recruit shoots: the best aim at the likeliest target."""

from typing import Final

from soldatiki.games.fantasy import fates, shooting
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.advice.aiming import aim_at
from soldatiki.games.fantasy.ballistics import aimed
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State

GUN_WORTH: Final = 0.4  # of a warrior: it is back after one turn
LINES_TRIED: Final = 8
RADIANS: Final = 0.01745
BELL: Final = 0.8  # the share of a normal scatter within a small band, for each deviation of its half-width


def _likelihood(gun: Piece, target: Piece) -> float:
    """A rough chance of a hit with nothing in the way."""
    weapon, distance = gun.weapon(), gun.gap(target) + gun.radius + target.radius
    across = BELL * target.radius / max(distance * weapon.bearing_scatter * RADIANS, 1.0)
    if weapon.lobs:
        along = BELL * (target.radius + target.kind.height / 4) / max(2 * distance * weapon.speed_scatter, 1.0)
    else:
        showing = target.kind.height - float(target.surface.parapet)
        along = BELL * showing / 2 / max(distance * weapon.elevation_scatter * RADIANS, 1.0)
    return min(across, 1.0) * min(along, 1.0)


def best_shot(state: State) -> Fire:
    side = state.mover().side
    targets = state.foes(side) + [
        gun for gun in state.enemy_guns(side) if fates.can_be_damaged(gun) and state.is_crewed(gun)
    ]
    guns = shooting.ready_guns(state)
    best: Fire | None = None
    most = -1.0
    for gun in guns:
        worths = [_likelihood(gun, target) * (GUN_WORTH if target.is_gun else 1.0) for target in targets]
        for _ in range(min(LINES_TRIED, len(targets))):
            worth = max(worths)
            if worth <= most:
                break
            index = worths.index(worth)
            worths[index] = -1.0
            shot = aim_at(state, gun, targets[index])
            shell = aimed(state, gun, shot.bearing, shot.setting)
            shell.next_leg()
            if not (shell.hit and shell.hit[0].side != side):
                worth *= 0.001  # something is in the way, but the shot has to be fired somewhere
            if worth > most:
                best, most = shot, worth
    assert best is not None
    return best
