"""Turning a state into a stored position, and back."""

from soldatiki.core.errors import InputError
from soldatiki.games.wargame.album import Album
from soldatiki.games.wargame.board import empty_board
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.position import Position, StoredPlayer, StoredSide, StoredUnit
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.scenario import MAX_UNITS
from soldatiki.games.wargame.state import Player, Side, State
from soldatiki.games.wargame.unit import NO_UNIT, Unit


def store(state: State, album: Album) -> Position:
    return Position(
        phase=state.phase,
        players={
            player.seat: StoredPlayer(
                player.side,
                player.resigned,
                player.done,
                player.points,
                player.room,
                player.army,
                player.offer,
                player.layout,
            )
            for player in state.players
        },
        sides={number: StoredSide(side.in_play, side.price, side.lost) for number, side in enumerate(state.sides)},
        order=state.order,
        waiting=state.waiting,
        round=state.round,
        turn_side=state.turn_side,
        last_kill_round=state.last_kill_round,
        unit_ids=len(state.board.by_id),
        units={unit.id: _stored_unit(state, unit, album) for unit in state.board.units},
        outcome=state.outcome,
    )


def _stored_unit(state: State, unit: Unit, album: Album) -> StoredUnit:
    album.check(unit)
    stored = album.stored[unit.id]
    if stored is not None:
        return stored
    hexes = state.board.grid.shared_hexes
    stored = album.stored[unit.id] = StoredUnit(
        unit.kind.id,
        unit.seat,
        hexes[unit.head],
        None if unit.tail == unit.head else hexes[unit.tail],
        unit.moves_left,
        unit.driven,
        unit.stunned,
        unit.effort,
        unit.has_shot,
        unit.reload,
        None if unit.chariot_id == NO_UNIT else int(unit.chariot_id),
    )
    return stored


def restore(book: Rulebook, position: Position) -> State:
    sizes = book.scenario.sides
    seats, sides = list(range(sum(sizes))), list(range(len(sizes)))
    _require(sorted(position.players) == seats and sorted(position.sides) == sides, "its players or sides are wrong")
    _require(all(seat in seats for seat in position.waiting) and position.turn_side in sides, "its turn is wrong")
    is_over = position.phase is Phase.OVER
    _require(is_over == (position.outcome is not None) == (not position.waiting), "its phase is wrong")
    _require(position.unit_ids <= 2 * MAX_UNITS, "it has too many units")
    state = State(
        book,
        empty_board(book.grid),
        [_restore_player(book, seat, position.players[seat]) for seat in seats],
        [Side(position.sides[side].in_play, position.sides[side].price, position.sides[side].lost) for side in sides],
    )
    state.phase = position.phase
    state.order = position.order
    state.waiting = position.waiting
    state.round = position.round
    state.turn_side = position.turn_side
    state.last_kill_round = position.last_kill_round
    state.outcome = position.outcome
    state.board.reserve_ids(position.unit_ids)
    for unit_id in sorted(position.units):
        state.board.add(_restore_unit(state, unit_id, position.units[unit_id]))
    return state


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise InputError(f"the stored position cannot be played: {fault}")


def _restore_player(book: Rulebook, seat: int, stored: StoredPlayer) -> Player:
    kinds = [*stored.army, *[placed.unit for placed in stored.layout]]
    _require(all(kind in book.kinds for kind in kinds), f"seat {seat} has an unknown unit")
    _require(stored.side is None or stored.side < len(book.zones), f"seat {seat} has an unknown side")
    player = Player(seat, stored.side, stored.points, stored.room, dict(sorted(stored.army.items())))
    player.resigned = stored.resigned
    player.done = stored.done
    player.offer = stored.offer
    player.layout = stored.layout
    return player


def _restore_unit(state: State, unit_id: int, stored: StoredUnit) -> Unit:
    board = state.board
    head, tail = board.grid.cell(stored.at), board.grid.cell(stored.tail or stored.at)
    has_owner = stored.seat < len(state.players) and state.players[stored.seat].side is not None
    _require(has_owner and stored.kind in state.book.kinds, f"unit {unit_id} has an unknown owner or kind")
    _require(0 <= unit_id < len(board.by_id) and board.is_free(head) and board.is_free(tail), f"unit {unit_id} is lost")
    unit = Unit(unit_id, state.book.kinds[stored.kind], stored.seat, state.players[stored.seat].team(), head, tail)
    unit.moves_left = stored.moves_left
    unit.driven = stored.driven
    unit.stunned = stored.stunned
    unit.effort = stored.effort
    unit.has_shot = stored.has_shot
    unit.reload = stored.reload
    unit.chariot_id = NO_UNIT if stored.chariot_id is None else stored.chariot_id
    return unit
