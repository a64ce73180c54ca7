"""Short moves made without the path finder, which would cost more than judging them."""

from typing import Final

from mypy_extensions import i64

from soldatiki.bots.fantasy.places import behind_piece
from soldatiki.games.fantasy.advice.routes import Journey
from soldatiki.games.fantasy.geometry import direction, length

SHORT_HAUL: Final = 0.85  # of a step: a crewman close behind the gun is still within a step of it
SWERVES: Final = [direction(degrees) for degrees in (0.0, 35.0, -35.0, 70.0, -70.0)]
TURNS: Final = [direction(degrees) for degrees in (0.0, 180.0, 60.0, -60.0, 120.0, -120.0, 30.0, -30.0, 90.0, -90.0)]


def walk(journey: Journey, piece_id: i64, x: float, y: float) -> None:
    """Straight there, swerving round what is in the way."""
    piece, step = journey.state.pieces[piece_id], journey.state.book.step
    while journey.state.steps_left > 0 and (left := length(x - piece.x, y - piece.y)) > step / 20:
        dx, dy, taken = x - piece.x, y - piece.y, len(journey.strides)
        for level, aside in SWERVES if left > step else SWERVES[:1]:
            if journey.step_toward(piece, piece.x + dx * level - dy * aside, piece.y + dy * level + dx * aside):
                break
        if len(journey.strides) == taken:
            return


def push(journey: Journey, gun_id: i64, east: float, south: float) -> None:
    """A gun alone, a little way."""
    gun, far = journey.state.pieces[gun_id], SHORT_HAUL * journey.state.book.step
    journey.step_toward(gun, gun.x + east * far, gun.y + south * far)


def haul(journey: Journey, gun_id: i64, man_id: i64, east: float, south: float, danger: tuple[float, float]) -> bool:
    """The gun steps first, and the crewman follows in its shadow. Returns whether the gun moved."""
    gun, man, step = journey.state.pieces[gun_id], journey.state.pieces[man_id], journey.state.book.step
    if journey.state.steps_left < 2 or not journey.step_toward(gun, gun.x + east * step, gun.y + south * step):
        return False
    x, y = behind_piece(man, gun, danger[0], danger[1])
    if not journey.step_toward(man, float(x), float(y)):
        journey.step_toward(man, man.x + east * step, man.y + south * step)
    return True
