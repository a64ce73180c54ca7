"""Building the briefing, views and options."""

from typing import cast

from mypy_extensions import i64

from soldatiki.games.fantasy import ending, magic, manoeuvre, melee, prisoners, shooting, turns
from soldatiki.games.fantasy.advice.aiming import control_stops
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.geometry import Rect
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.rulebook import Rulebook
from soldatiki.games.fantasy.scenario import Area, ObstacleKind
from soldatiki.games.fantasy.state import Player, State
from soldatiki.games.fantasy.view import Briefing, GunOptions, ObstacleView, Options, PieceView, PlayerView, View


def _area(rect: Rect) -> Area:
    return Area((int(rect.x0), int(rect.y0)), (int(rect.x1), int(rect.y1)))


def briefing(book: Rulebook) -> Briefing:
    scenario = book.scenario
    obstacles = [
        ObstacleView(cast(ObstacleKind, top.kind), _area(top.rect), top.height, top.parapet)
        for top in book.table.obstacles
    ]
    zones = tuple([_area(zone) for zone in book.table.zones])
    return Briefing(scenario.table, scenario.sides, zones, obstacles, scenario.armies, book.ruleset)


def somebody(number: i64) -> int | None:
    return None if number == NOBODY else int(number)


def view(state: State) -> View:
    return View(
        phase=state.phase,
        round=state.round,
        to_act=state.waiting,
        steps_left=state.steps_left,
        shots_left=state.shots_left,
        card=None if state.card is None else state.card.id,
        rounds_left=ending.rounds_left(state),
        players=[_player_view(player) for player in state.players],
        pieces=[_piece_view(state, piece) for piece in state.pieces],
        spent_shells=state.spent_shells,
        outcome=state.outcome,
    )


def _player_view(player: Player) -> PlayerView:
    charms = {"stone_skin": player.stone_skin, "fury": player.fury > 0, "gale": player.gale > 1}
    return PlayerView(
        player.side, player.in_play, player.modifier, [name for name in charms if charms[name]], player.offer
    )


def _piece_view(state: State, piece: Piece) -> PieceView:
    return PieceView(
        piece.id,
        piece.kind.id,
        piece.is_gun,
        somebody(piece.seat),
        piece.status,
        piece.spot(),
        somebody(piece.captor),
        piece.shells,
        piece.damage > 0,
        piece.is_gun and state.is_crewed(piece),
    )


def options(state: State, player: Player) -> Options:
    seat = player.seat
    answers = prisoners.answers(state, seat) if state.phase is not Phase.OVER else []
    if seat not in state.waiting:
        return Options(answers=answers)
    if state.phase is Phase.DEPLOYMENT:
        return Options(can_finish=True, movable=[piece.id for piece in state.pieces if piece.seat == seat])
    returning = state.returning()
    if returning is not None:
        return Options(returning=returning.id, answers=answers)
    movable = state.warriors(seat, Status.FIELD) if state.effect() == "fly" else manoeuvre.movable(state)
    guns = shooting.ready_guns(state) if state.shots_left > 0 else []
    return Options(
        can_finish=turns.why_not_finish(state) is None,
        movable=[piece.id for piece in movable],
        storms=manoeuvre.storms(state),
        duels=melee.duels(state) if state.phase is Phase.MELEE else [],
        guns=[GunOptions(gun.id, control_stops(state, gun)) for gun in guns],
        choices=magic.choices(state),
        posts=prisoners.posts(state),
        offers=prisoners.offers(state),
        answers=answers,
    )
