"""Sends each action to its chapter of the rules."""

from mypy_extensions import i64

from soldatiki.core.data import Action, Event
from soldatiki.core.dice import Dice
from soldatiki.games.fantasy import (
    capture,
    deployment,
    ending,
    fates,
    magic,
    manoeuvre,
    melee,
    prisoners,
    refusals,
    shooting,
    turns,
)
from soldatiki.games.fantasy.actions import (
    Answer,
    Choose,
    Deploy,
    Duel,
    Finish,
    Fire,
    Fly,
    Move,
    Offer,
    Place,
    Post,
    Resign,
    Storm,
)
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.state import Player, State


def active_player(state: State, seat: i64) -> Player:
    player = state.player(seat)
    if state.phase is Phase.OVER:
        raise refusals.GAME_OVER.refusal()
    if not player.in_play:
        raise refusals.OUT_OF_GAME.refusal()
    return player


def player_to_act(state: State, seat: i64) -> Player:
    player = active_player(state, seat)
    if seat not in state.waiting:
        raise refusals.NOT_YOUR_TURN.refusal()
    return player


def apply(state: State, seat: i64, action: Action, dice: Dice, events: list[Event]) -> bool:
    """Returns whether something was settled that no undo may cross."""
    was_deploying = state.phase is Phase.DEPLOYMENT
    if type(action) is Resign:
        player = active_player(state, seat)
        ending.resign(state, player, events)
        if was_deploying and seat in state.waiting:
            turns.stop_deploying(state, player, dice, events)
    elif type(action) is Answer:
        prisoners.answer(state, active_player(state, seat).seat, action, events)
    elif type(action) is Deploy:
        deployment.deploy(state, player_to_act(state, seat), action)
        return False
    else:
        settled = _in_turn(state, player_to_act(state, seat), action, dice, events)
        return turns.carry_on(state, dice, events) or settled or was_deploying
    turns.carry_on(state, dice, events)
    return True


def _in_turn(state: State, player: Player, action: Action, dice: Dice, events: list[Event]) -> bool:
    returning = state.returning()
    if returning is not None and type(action) is not Place:
        raise refusals.PLACE_FIRST.refusal()
    if type(action) is Fire:
        shooting.fire(state, action, dice, events)
        return True
    if type(action) is Finish:
        turns.finish(state, player, dice, events)
        return False
    if type(action) is Move:
        manoeuvre.move(state, action, events)
    elif type(action) is Duel:
        melee.duel(state, action, dice, events)
    elif type(action) is Storm:
        manoeuvre.storm(state, action, events)
    elif type(action) is Choose:
        magic.choose(state, action, dice, events)
    elif type(action) is Fly:
        magic.fly(state, action, events)
    elif type(action) is Post:
        prisoners.post(state, action, events)
    elif type(action) is Offer:
        prisoners.make_offer(state, action, events)
        return True
    elif type(action) is Place:
        if returning is None:
            raise refusals.WRONG_PHASE.refusal()
        fates.place(state, returning, action.to, events)
    else:
        raise TypeError(f"{action!r} is not an action of Битвы Fantasy")
    capture.take_unguarded_guns(state, events)  # F20
    return False
