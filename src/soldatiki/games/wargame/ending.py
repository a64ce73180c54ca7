"""Losses, beaten sides and the end of the game (W35 to W37)."""

from fractions import Fraction

from mypy_extensions import i64

from soldatiki.core.data import Event, Outcome
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import Beaten, Cause, Ended, Killed
from soldatiki.games.wargame.state import Player, State
from soldatiki.games.wargame.unit import Unit


def destroy(state: State, unit: Unit, cause: Cause, by: list[Unit], events: list[Event]) -> None:
    state.board.remove(unit)
    state.sides[unit.side].lost += unit.kind.price
    state.last_kill_round = state.round
    events.append(Killed(unit.who(), cause, [killer.who() for killer in by]))


def share_lost(state: State, side: i64) -> Fraction:
    return Fraction(state.sides[side].lost, state.sides[side].price)


def strength(state: State, player: Player) -> float:
    if player.resigned or (player.side is not None and not state.sides[player.team()].in_play):
        return 0.0
    return 1.0 - float(share_lost(state, player.team())) if state.round > 0 else 1.0


def _has_fighter(state: State, side: i64) -> bool:
    for unit in state.board.units:
        if unit.side == side and unit.kind.fights:
            return True
    return False


def remove_beaten_sides(state: State, events: list[Event]) -> bool:
    """Returns whether any side was beaten."""
    found = False
    for number, side in enumerate(state.sides):
        if side.in_play and side.lost > 0:
            if not _has_fighter(state, number):
                beat(state, number, "last_standing", events)
            elif state.book.breaks and share_lost(state, number) >= state.book.break_at:
                beat(state, number, "broken", events)
            found = found or not side.in_play
    return found


def beat(state: State, side: int, reason: str, events: list[Event]) -> None:
    """The side's fighters leave the board. Its empty chariots stay, for whoever reaches them."""
    state.sides[side].in_play = False
    events.append(Beaten(side, reason == "broken"))
    left = sides_in_play(state)
    if len(left) == 1:
        _end(state, left, reason, "W37" if reason == "broken" else "W35", events)
        return
    for unit in list(state.board.units):
        if unit.side == side and unit.kind.fights:
            state.board.remove(unit)


def sides_in_play(state: State) -> list[int]:
    return [number for number, side in enumerate(state.sides) if side.in_play]


def quiet_rounds_left(state: State) -> i64:
    """The rounds, this one included, that may still pass with nobody killed."""
    return state.book.quiet_rounds - max(state.round - 1 - state.last_kill_round, i64(0))


def end_by_losses(state: State, events: list[Event]) -> None:
    """W36."""
    sides = sides_in_play(state)
    shares = {side: share_lost(state, side) for side in sides}
    best = min(sides, key=lambda side: shares[side])
    clear_lead = all(shares[side] - shares[best] >= state.book.winning_margin for side in sides if side != best)
    _end(state, [best] if clear_lead else sides, "quiet", "W36", events)


def call_a_draw(state: State, events: list[Event]) -> None:
    _end(state, sides_in_play(state), "agreed", "W35", events)


def _end(state: State, sides: list[int], reason: str, rule: str, events: list[Event]) -> None:
    winner = sides[0] if len(sides) == 1 else None
    seats = tuple([player.seat for player in state.players if winner is not None and player.side == winner])
    outcome = Outcome(winner, seats, tuple(sides) if winner is None else (), reason, rule, reason == "quiet")
    state.outcome = outcome
    state.phase = Phase.OVER
    state.waiting = ()
    events.append(Ended(outcome))
