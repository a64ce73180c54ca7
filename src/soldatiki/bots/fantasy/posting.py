"""Where the veteran puts pieces down: at deployment, and when a warrior returns."""

from typing import Final

from mypy_extensions import i64

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy import places
from soldatiki.bots.fantasy.judge import Judge, Option, best_of
from soldatiki.bots.fantasy.marching import steps_nearer
from soldatiki.bots.fantasy.recruit_marching import nearest
from soldatiki.games.fantasy import fates, spots
from soldatiki.games.fantasy.actions import Deploy, Finish, Place, Step
from soldatiki.games.fantasy.geometry import Rect, whole
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import State

GRID: Final = 5
WALLS_OF_A_FORT: Final = 3
# The worth of standing a step nearer the enemy: what hides at the back must later walk.
GUN_FORWARD: Final = 0.04
MAN_FORWARD: Final = 0.002
WORTH_REDEPLOYING: Final = 0.05


def _grid(area: Rect, inset: float, lines: int) -> list[Point]:
    width, depth = area.x1 - area.x0 - 2 * inset, area.y1 - area.y0 - 2 * inset
    return [
        (whole(area.x0 + inset + width * across / (lines - 1)), whole(area.y0 + inset + depth * down / (lines - 1)))
        for across in range(lines)
        for down in range(lines)
    ]


def _courtyard(state: State, side: i64) -> Rect:
    """The ground within the side's fort, to the middle of its towers; with no fort, its zone."""
    zone = state.book.table.zones[side]
    fort = [top.rect.middle() for top in state.book.table.obstacles if top.parapet > 0 and top.rect.overlap(zone) > 0]
    if len(fort) < WALLS_OF_A_FORT:
        return zone
    xs, ys = [x for x, _ in fort], [y for _, y in fort]
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _stations(judge: Judge, piece: Piece) -> list[Point]:
    """Free spots of its zone: by the guns, on and behind buildings, and a spread of others. None is outside a fort."""
    state = judge.state
    zone, yard = state.book.table.zones[piece.side], _courtyard(state, piece.side)
    from_x, from_y = places.danger(judge, piece)
    found: list[Point] = []
    for battery in judge.now.batteries:
        if not piece.is_gun and battery.gun.side == judge.side:
            found.append(places.behind_piece(piece, battery.gun, from_x, from_y))
            found.append(spots.beside(state, piece, battery.gun) or found[-1])
    for building in state.book.table.obstacles:
        if building.rect.overlap(zone) > 0:
            corners = _grid(building.rect, piece.radius, 2)
            found += corners
            if not piece.is_gun:
                middle_x, middle_y = building.rect.middle()
                for x, y in [corners[0], corners[-1], (whole(middle_x), whole(middle_y))]:
                    found.append(places.behind_building(piece, building, float(x), float(y), from_x, from_y))
    found += _grid(yard, piece.radius + 1, GRID)
    return [at for at in dict.fromkeys(found) if _is_within(state, yard, at) and spots.has_room(state, piece, at, zone)]


def _is_within(state: State, yard: Rect, at: Point) -> bool:
    x, y = float(at[0]), float(at[1])
    return yard.holds(x, y, 0.0) or not state.book.table.surface_at(x, y).is_ground


def place(judge: Judge, warrior: Piece, seat: Seat) -> Option:
    options = [_placing(judge, warrior, None)]
    # Danger is judged as for a man who is already down, since no gun is trained on one who is not.
    standing = judge.state.copy()
    fates.place(standing, standing.pieces[warrior.id], None, [])
    for at in _stations(judge.of(standing), standing.pieces[warrior.id]):
        if not seat.is_late():
            options.append(_placing(judge, warrior, at))
    return best_of(options, options[0])


def _placing(judge: Judge, warrior: Piece, at: Point | None) -> Option:
    trial = judge.state.copy()
    fates.place(trial, trial.pieces[warrior.id], at, [])
    return Option(Place(at), "place", judge.gain(trial))


def deploy(first: Judge, seat: Seat) -> Option:
    """Moves each piece in turn to its best station: the guns with their crews, and then the men."""
    judge, gained = first, 0.0
    own = [piece for piece in first.state.pieces if piece.seat == first.seat]
    for piece in own:
        best, most = judge.state, 0.0
        for at in _stations(judge, judge.state.pieces[piece.id]):
            trial = None if seat.is_late() else _redeployed(judge, piece.id, at)
            if trial is not None:
                forward = GUN_FORWARD if piece.is_gun else MAN_FORWARD
                gain = judge.gain(trial) + forward * steps_nearer(judge, trial, piece.id)
                if gain > most:
                    best, most = trial, gain
        judge, gained = judge.of(best), gained + most
    if gained < WORTH_REDEPLOYING:
        return Option(Finish(), "ready")
    return Option(Deploy(tuple([Step(piece.id, judge.state.pieces[piece.id].point()) for piece in own])), "deploy")


def _redeployed(judge: Judge, piece_id: i64, at: Point) -> State | None:
    """A gun takes the nearest man along. None if a gun would lose its crew."""
    trial = judge.state.copy()
    piece = trial.pieces[piece_id]
    crewman = nearest(piece, [man for man in judge.now.ours if man.seat == judge.seat]) if piece.is_gun else None
    spots.put(trial, piece, at)
    if crewman is not None:
        man, zone = trial.pieces[crewman.id], trial.book.table.zones[piece.side]
        beside = spots.beside(trial, man, piece)
        if beside is None or not spots.has_room(trial, man, beside, zone):
            return None
        spots.put(trial, man, beside)
    crewed = [battery.gun.id for battery in judge.now.batteries if battery.is_crewed and battery.gun.side == judge.side]
    return trial if all(trial.is_crewed(trial.pieces[gun]) for gun in crewed) else None
