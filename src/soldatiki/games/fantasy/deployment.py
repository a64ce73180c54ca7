"""Open deployment (F2, F3). Every army starts in a ready layout, which its player may change."""

from soldatiki.games.fantasy import refusals, spots
from soldatiki.games.fantasy.actions import Deploy
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.state import Player, State


def next_to_deploy(state: State, after: int | None) -> tuple[int, ...]:
    """The seats of the side that deploys after that one: those with a fort come first."""
    table = state.book.table
    sides = sorted(range(len(table.zones)), key=lambda side: not table.has_fort(side))
    for side in sides if after is None else sides[sides.index(after) + 1 :]:
        seats = tuple([player.seat for player in state.players if player.side == side and player.in_play])
        if seats:
            return seats
    return ()


def deploy(state: State, player: Player, action: Deploy) -> None:
    if state.phase is not Phase.DEPLOYMENT:
        raise refusals.WRONG_PHASE.refusal()
    if not action.places:
        raise refusals.NO_STEPS.refusal()
    trial = state.copy()
    for place in action.places:
        if trial.piece(place.piece).seat != player.seat:
            raise refusals.NOT_YOUR_PIECE.refusal()
        trial.pieces[place.piece].become(Status.RETURNING)
    zone = state.book.table.zones[player.side]
    for place in action.places:
        piece = trial.pieces[place.piece]
        if not zone.holds(float(place.to[0]), float(place.to[1]), piece.radius):
            raise refusals.OUTSIDE_ZONE.refusal()
        if not spots.has_room(trial, piece, place.to, zone):
            raise refusals.NO_ROOM.refusal()
        spots.put(trial, piece, place.to)
        piece.become(Status.FIELD)
    for place in action.places:
        spots.put(state, state.pieces[place.piece], place.to)
