"""Shots and shells (F21 to F26)."""

from statistics import NormalDist
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.fantasy import fates, refusals
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.fantasy.ballistics import Shell
from soldatiki.games.fantasy.events import Fired, Gathered, Spot
from soldatiki.games.fantasy.geometry import NEVER, clamp, whole
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import State

# Scatter is one roll of a die whose faces are equally likely slices of the normal curve. The middle face is true aim.
SCATTER_FACES: Final = 1001
_DEVIATIONS: Final = vec[float](
    [round(NormalDist().inv_cdf((n + 0.5) / SCATTER_FACES), 4) for n in range(SCATTER_FACES)]
)


def why_not_usable(state: State, gun: Piece) -> Reason | None:
    """F22."""
    if not gun.is_gun or gun.seat != state.mover().seat:
        return refusals.NOT_YOUR_PIECE
    if gun.damage > 0:
        return refusals.GUN_DAMAGED
    return None if state.is_crewed(gun) else refusals.NO_CREW


def _is_loaded(state: State, gun: Piece) -> bool:
    return gun.shells > 0 or not state.book.counts_shells


def _usable_guns(state: State) -> list[Piece]:
    return [gun for gun in state.pieces if gun.is_gun and why_not_usable(state, gun) is None]


def _is_ready(state: State, gun: Piece) -> bool:
    return _is_loaded(state, gun) and why_not_usable(state, gun) is None


def ready_guns(state: State) -> list[Piece]:
    return [gun for gun in state.pieces if gun.is_gun and _is_ready(state, gun)]


def load(state: State, events: list[Event]) -> bool:
    """F26: gather shells if every usable gun is empty. Returns whether any gun can fire."""
    if any(gun.is_gun and _is_ready(state, gun) for gun in state.pieces):
        return True
    guns = _usable_guns(state)
    if not guns:
        return False
    mover = state.mover()
    left = tuple([spot for spot in state.spent_shells if nearest_side(state, spot) != mover.side])
    if len(left) == len(state.spent_shells) and not any(state.is_crewed(gun) for gun in state.enemy_guns(mover.side)):
        left = ()
    found = len(state.spent_shells) - len(left)
    if found:
        state.spent_shells = left
        deal(guns, found)
        events.append(Gathered(mover.seat, found))
    return found > 0


def deal(guns: list[Piece], shells: i64) -> None:
    """Evenly, the lowest id first."""
    for number in range(shells if guns else 0):
        guns[number % len(guns)].shells += 1


def nearest_side(state: State, spot: Spot) -> i64:
    """That whose zone is nearer to the spot than any other; NOBODY on a tie."""
    side: i64 = NOBODY
    least = NEVER
    for number, zone in enumerate(state.book.table.zones):
        distance = zone.distance_squared(float(spot[0]), float(spot[1]))
        if distance <= least:
            side, least = (number if distance < least else NOBODY), distance
    return side


def declared_gun(state: State, action: Fire) -> Piece:
    if state.shots_left == 0:
        raise refusals.WRONG_PHASE.refusal()
    gun = state.piece(action.gun)
    forbid(why_not_usable(state, gun))
    if not _is_loaded(state, gun):
        raise refusals.NO_SHELLS.refusal()
    if not (gun.weapon().least <= action.setting <= gun.weapon().most and -720 <= action.bearing <= 720):
        raise refusals.BAD_SETTING.refusal()
    return gun


def gale_against(state: State, gun: Piece) -> i64:
    """What its scatter is multiplied by."""
    gale: i64 = 1
    for player in state.players:
        if player.side != gun.side:
            gale = max(gale, player.gale)
    return gale


def scattered(state: State, gun: Piece, bearing: float, setting: float, dice: Dice) -> Shell:
    weapon, gale = gun.weapon(), float(gale_against(state, gun))
    bearing += _deviation(dice) * gale * weapon.bearing_scatter
    elevation = (weapon.elevation if weapon.lobs else setting) + _deviation(dice) * gale * weapon.elevation_scatter
    speed = (setting if weapon.lobs else weapon.speed) * max(1 + _deviation(dice) * gale * weapon.speed_scatter, 0.1)
    return Shell(state, gun, bearing, clamp(elevation, -89.0, 89.0), speed)


def _deviation(dice: Dice) -> float:
    return _DEVIATIONS[dice.roll(SCATTER_FACES) - 1]


def fire(state: State, action: Fire, dice: Dice, events: list[Event]) -> None:
    gun = declared_gun(state, action)
    bearing, setting = float(action.bearing), float(action.setting)
    shell = scattered(state, gun, bearing, setting, dice)
    start = shell.spot()
    shell.follow()
    state.shots_left -= 1
    if state.book.counts_shells:
        gun.shells -= 1
        rest = (whole(shell.x), whole(shell.y), state.book.table.surface_at(shell.x, shell.y).height)
        state.spent_shells += (rest,)
    events.append(Fired(gun.seat, gun.id, bearing, setting, start, shell.path))
    for piece in victims(state, gun, shell):
        if piece.is_gun:
            fates.damage(state, piece, events)
        else:
            fates.harm(
                state, piece, piece in shell.toppled and not state.players[piece.seat].stone_skin, "shell", events
            )


def victims(state: State, gun: Piece, shell: Shell) -> list[Piece]:
    """F23, F24, F34: not prisoners or guns that are nobody's, and by default not the gun's own side."""
    return [
        piece
        for piece in shell.hit
        if piece.seat != NOBODY and piece.captor == NOBODY and (piece.side != gun.side or state.book.friendly_fire)
    ]


def end_phase(state: State) -> None:
    """F24: damage clears, even if the phase was skipped."""
    state.shots_left = 0
    for gun in state.guns(state.mover().seat):
        gun.respite = state.book.gun_respite and gun.damage == 1
        gun.damage = max(gun.damage - 1, i64(0))
