"""Sends each action to its chapter of the rules."""

from mypy_extensions import i64

from soldatiki.core.data import Action, Event
from soldatiki.core.dice import Dice
from soldatiki.games.wargame import (
    archery,
    battle,
    cannon,
    chariots,
    deployment,
    ending,
    movement,
    purchase,
    refusals,
    resigning,
    teams,
    trade,
    turns,
)
from soldatiki.games.wargame.actions import (
    Accept,
    Arrange,
    Battle,
    Buy,
    Decline,
    Dismount,
    EndTurn,
    FinishOff,
    Fire,
    JoinSide,
    Mount,
    Move,
    MoveGroup,
    Offer,
    Pass,
    Ready,
    Resign,
    Shoot,
    Withdraw,
)
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.state import Player, State


def active_player(state: State, seat: i64) -> Player:
    player = state.player(seat)
    if state.phase is Phase.OVER:
        raise refusals.GAME_OVER.refusal()
    if player.resigned or (player.side is not None and not state.sides[player.team()].in_play):
        raise refusals.RESIGNED.refusal()
    return player


def require_turn(state: State, seat: i64) -> None:
    if not state.is_moving(seat):
        active_player(state, seat)
        raise (refusals.NOT_YOUR_TURN if state.phase is Phase.BATTLE else refusals.NOT_IN_BATTLE).refusal()


def apply(state: State, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
    """Returns whether something was settled that no undo may cross."""
    if type(action) is Move:  # by far the commonest, and it can end nothing
        require_turn(state, seat)
        movement.move(state, seat, action, events)
        return False
    if isinstance(action, (Battle, Shoot, Fire, FinishOff, MoveGroup, Mount, Dismount, EndTurn)):
        require_turn(state, seat)
        settled = _in_battle(state, seat, action, dice, events)
    else:
        settled = _out_of_battle(state, active_player(state, seat), action, events)
    return turns.carry_on(state, dice, events) or settled


def _in_battle(state: State, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
    if type(action) is EndTurn:
        turns.end_turn(state, seat)
        return not state.book.allies_together
    if type(action) is Battle:
        battle.fight(state, seat, action, dice, events)
    elif type(action) is Shoot:
        archery.shoot(state, seat, action, dice, events)
    elif type(action) is Fire:
        cannon.fire(state, seat, action, dice, events)
    elif type(action) is FinishOff:
        battle.finish_off(state, seat, action, events)
    elif type(action) is Mount:
        chariots.mount(state, seat, action, events)
    elif type(action) is Dismount:
        chariots.dismount(state, seat, action, events)
    elif type(action) is MoveGroup:
        movement.move_group(state, seat, action, events)
    return ending.remove_beaten_sides(state, events)


def _out_of_battle(state: State, player: Player, action: Action, events: list[Event]) -> bool:
    if isinstance(action, Arrange):
        deployment.arrange(state, player, action)
        return False
    if isinstance(action, Ready):
        deployment.ready(state, player, events)
        return False
    if isinstance(action, Buy):
        purchase.buy(state, player, action.unit, action.count, events)
    elif isinstance(action, Pass):
        purchase.stop_buying(state, player, events)
    elif isinstance(action, Offer):
        trade.make_offer(state, player, action, events)
    elif isinstance(action, Withdraw):
        trade.withdraw(state, player, events)
    elif isinstance(action, Accept):
        trade.accept(state, player, action, events)
    elif isinstance(action, Decline):
        trade.decline(state, player, action.seller, events)
    elif isinstance(action, JoinSide):
        teams.join(state, player, action.side, events)
    elif isinstance(action, Resign):
        resigning.resign(state, player, events)
    else:
        raise TypeError(f"{action!r} is not an action of WAR GAME")
    return True  # W6: nothing is returned
