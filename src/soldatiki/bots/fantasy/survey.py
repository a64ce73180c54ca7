"""Every gun's chance to hit every piece. A survey of a changed position redoes only the lines of fire that changed."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from soldatiki.bots.fantasy.sights import Sights, can_bounce
from soldatiki.games.fantasy import shooting
from soldatiki.games.fantasy.geometry import squared
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import State


@final
class FieldOfFire:
    """`chances` is indexed by piece id."""

    def __init__(self, gun: Piece, chances: vec[float]) -> None:
        self.gun = gun
        self.chances = chances


@final
class Survey:
    """`spent` counts the shells that each side could gather. The state must not change once it is surveyed.

    `bouncing` is the side, if any, whose gunners know how to bounce a shell over cover.
    """

    def __init__(self, state: State, aim_low: float, bouncing: i64 = NOBODY, before: "Survey | None" = None) -> None:
        self.state = state
        self.aim_low = aim_low
        self.bouncing = bouncing
        self.men = [piece for piece in state.pieces if piece.on_table and not piece.is_gun]
        self.spent: list[int] = _spent_by_side(state) if before is None else before.spent
        self.fields: list[FieldOfFire] = []
        changes: list[Piece] = [] if before is None else _changes(before.state, state)
        for gun in state.pieces:
            if gun.is_gun:
                if before is None or gun in changes:
                    self.fields.append(self._field(gun, vec[float]([0.0] * len(state.pieces)), None))
                else:
                    self.fields.append(self._field(gun, before.fields[len(self.fields)].chances[:], changes))

    def of(self, state: State) -> "Survey":
        return Survey(state, self.aim_low, self.bouncing, self)

    def _field(self, gun: Piece, chances: vec[float], changes: list[Piece] | None) -> FieldOfFire:
        sights: Sights | None = None
        for target in self.state.pieces:
            if target.side == gun.side or gun.seat == NOBODY or not is_target(target):
                chances[target.id] = 0.0
            elif changes is None or _is_crossed(gun, target, changes):
                sights = sights or Sights(self.state, gun)
                chance = self._chance(sights, target)
                if gun.side == self.bouncing and can_bounce(gun):
                    chance = max(chance, self._chance(sights.bounced(target), target))
                chances[target.id] = chance
        return FieldOfFire(gun, chances)

    def _chance(self, sights: Sights, target: Piece) -> float:
        window = sights.window(target, False)
        return window.chance(0.0, window.best_lift(self.aim_low))


def is_target(piece: Piece) -> bool:
    return piece.on_table and piece.captor == NOBODY and piece.seat != NOBODY


def _spent_by_side(state: State) -> list[int]:
    sides = [shooting.nearest_side(state, spot) for spot in state.spent_shells]
    return [sides.count(side) for side in range(len(state.book.table.zones))]


def _changes(before: State, after: State) -> list[Piece]:
    """Each piece that has come, gone, moved or changed sides: as it was, and as it is."""
    changes: list[Piece] = []
    for piece in after.pieces:
        was = before.pieces[piece.id]
        if was.x != piece.x or was.y != piece.y or was.on_table != piece.on_table or was.side != piece.side:
            changes.append(was)
            changes.append(piece)
    return changes


def _is_crossed(gun: Piece, target: Piece, changes: list[Piece]) -> bool:
    dx, dy = target.x - gun.x, target.y - gun.y
    span = squared(dx, dy)
    for number in range(i64(len(changes))):
        piece = changes[number]
        along = (piece.x - gun.x) * dx + (piece.y - gun.y) * dy
        aside = (piece.x - gun.x) * dy - (piece.y - gun.y) * dx
        reach = 1.5 * (piece.radius + target.radius)
        if piece is target or (0 < along < span and aside * aside < reach * reach * span):
            return True
    return False
