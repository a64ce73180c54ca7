"""Beaten sides, resigning and the end of the game (F36 to F38)."""

from fractions import Fraction

from mypy_extensions import i64

from soldatiki.core.data import Event, Outcome
from soldatiki.games.fantasy import fates
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Beaten, Ended, Resigned
from soldatiki.games.fantasy.piece import NOBODY
from soldatiki.games.fantasy.state import Player, State


def sides_in_play(state: State) -> list[int]:
    return sorted({int(player.side) for player in state.players if player.in_play})


def remove_beaten_sides(state: State, reason: str, events: list[Event]) -> None:
    unmanned: i64 = 0  # a bit for each side in play with no warrior on the field, or about to be put there
    for player in state.players:
        unmanned |= i64(player.in_play) << player.side
    for piece in state.pieces:
        if not piece.is_gun and unmanned >> piece.side & 1 and (piece.is_fighter() or piece.status is Status.RETURNING):
            unmanned ^= 1 << piece.side
            if not unmanned:
                return
    before = sides_in_play(state)
    left = [side for side in before if not unmanned >> side & 1]
    for player in state.players:
        player.in_play = player.in_play and player.side in left
    events += [Beaten(side) for side in before if side not in left]
    if len(left) <= 1:
        _end(state, left or before, reason, "F36" if left else "F37", events)
        return
    for piece in state.pieces:
        if piece.is_gun and piece.side not in left:
            piece.seat = piece.side = NOBODY
        elif piece.captor != NOBODY and not state.players[piece.captor].in_play:
            fates.bring_back(state, piece, events)


def resign(state: State, player: Player, events: list[Event]) -> None:
    """His pieces and prisoners pass to an ally; with none, his warriors leave and the side is beaten."""
    allies = [other for other in state.players if other.side == player.side and other.in_play and other is not player]
    events.append(Resigned(player.seat, allies[0].seat if allies else None))
    for piece in state.pieces:
        if piece.seat == player.seat and piece.status is Status.RETURNING:
            fates.place(state, piece, None, events)
        if allies and piece.captor == player.seat:
            piece.captor = allies[0].seat
        if allies and piece.seat == player.seat:
            piece.seat = allies[0].seat
        elif piece.seat == player.seat and piece.is_fighter():
            piece.become(Status.GONE)
    player.in_play = not allies  # a lone player is put out with his side
    player.gale = 1
    remove_beaten_sides(state, "resigned", events)


def rounds_left(state: State) -> i64:
    """Before F38 stops the game, this round included."""
    quiet = state.book.quiet_rounds - max(state.round - 1 - state.last_loss_round, i64(0))
    return min(quiet, state.book.max_rounds - state.round + 1)


def is_out_of_time(state: State) -> bool:
    return state.round - state.last_loss_round >= state.book.quiet_rounds or state.round >= state.book.max_rounds


def _share_on_field(state: State, side: i64) -> Fraction:
    army = [piece for piece in state.pieces if piece.side == side and not piece.is_gun]
    return Fraction(sum(piece.is_fighter() for piece in army), len(army))


def strength(state: State, player: Player) -> float:
    return float(_share_on_field(state, player.side)) if player.in_play else 0.0


def end_by_shares(state: State, events: list[Event]) -> None:
    """F38."""
    shares = {side: _share_on_field(state, side) for side in sides_in_play(state)}
    best = max(shares.values())
    _end(state, [side for side, share in shares.items() if share == best], "time", "F38", events)


def call_a_draw(state: State, events: list[Event]) -> None:
    _end(state, sides_in_play(state), "agreed", "F37", events)


def _end(state: State, sides: list[int], reason: str, rule: str, events: list[Event]) -> None:
    winner = sides[0] if len(sides) == 1 else None
    seats = tuple([player.seat for player in state.players if player.side == winner])
    outcome = Outcome(winner, seats, tuple(sides) if winner is None else (), reason, rule, reason == "time")
    state.outcome = outcome
    state.phase = Phase.OVER
    state.waiting = ()
    state.card = None
    state.steps_left = state.shots_left = 0
    events.append(Ended(outcome))
