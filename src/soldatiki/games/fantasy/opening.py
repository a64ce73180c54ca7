"""The first position of a scenario (F1 to F3)."""

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.faults import Fault, unknown_name
from soldatiki.games.fantasy import deployment, shooting, spots, turns
from soldatiki.games.fantasy.advice import layouts
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.rulebook import Kind, Rulebook
from soldatiki.games.fantasy.scenario import Point
from soldatiki.games.fantasy.state import Player, State


def _kind(kinds: dict[str, Kind], what: str, name: str, seat: int) -> Kind:
    if name not in kinds:
        raise unknown_name(what, name, kinds, f"armies.{seat + 1}")
    return kinds[name]


def _add(state: State, kind: Kind, seat: int) -> Piece:
    book = state.book
    state.pieces.append(Piece(len(state.pieces), kind, seat, book.side_of[seat], book.table.ground))
    return state.pieces[-1]


def _station(state: State, kind: Kind, seat: int, at: Point) -> None:
    piece = _add(state, kind, seat)
    if not spots.has_room(state, piece, at, state.book.table.ground.rect):
        raise Fault("no-room", f"no room for {kind.id} at {list(at)}", f"armies.{seat + 1}", at=str(list(at)))
    spots.put(state, piece, at)
    piece.become(Status.FIELD)


def before_any_roll(book: Rulebook) -> State:
    """Raises InputError for a scenario that cannot be played with this ruleset."""
    state = State(book, [Player(seat, side) for seat, side in enumerate(book.side_of)], [])
    armies = book.scenario.armies
    for seat, army in enumerate(armies):
        for gun in army.placed_guns:
            _station(state, _kind(book.guns, "gun", gun.kind, seat), seat, gun.at)
        for figure in army.placed_figures:
            _station(state, _kind(book.figures, "figure", figure.kind, seat), seat, figure.at)
    # A layout moves all that a seat owns, so these are nobody's until the rest stand around them.
    stationed = [(piece, piece.seat) for piece in state.pieces]
    for piece in state.pieces:
        piece.seat = NOBODY
    for seat, army in enumerate(armies):
        kinds = [_kind(book.guns, "gun", name, seat) for name in army.guns]
        for name, count in [*army.figures.items(), ("warrior", army.warriors)]:
            kinds += [_kind(book.figures, "figure", name, seat)] * count
        for kind in kinds:
            _add(state, kind, seat)
        if not layouts.lay_out(state, seat, "line"):
            raise Fault("crowded", "the army does not fit into its zone", f"armies.{seat + 1}")
    for piece, owner in stationed:
        piece.seat = owner
    for seat, army in enumerate(armies):
        shooting.deal(state.guns(seat), army.shells)
    return state


def begin(state: State, dice: Dice, events: list[Event]) -> None:
    if state.book.scenario.placed:
        turns.begin_battle(state, dice, events)
        turns.carry_on(state, dice, events)
    else:
        state.waiting = deployment.next_to_deploy(state, None)
