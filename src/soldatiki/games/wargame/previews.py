"""What an action would do, without doing it or rolling for it."""

from mypy_extensions import i64

from soldatiki.core.data import Action, Data, Event
from soldatiki.core.dice import SeededDice
from soldatiki.games.wargame import archery, battle, cannon, odds, play
from soldatiki.games.wargame.actions import Battle, Fire, Shoot
from soldatiki.games.wargame.events import Moved
from soldatiki.games.wargame.questions import Allowed, Paths, ShotOdds
from soldatiki.games.wargame.state import State


def preview(state: State, seat: i64, action: Action) -> Data:
    # A trial on a copy refuses exactly as the action would. Nothing that it rolls or reveals is passed on.
    events: list[Event] = []
    play.apply(state.copy(), seat, action, SeededDice(0), events)
    board = state.board
    if isinstance(action, Battle):
        attackers = battle.declared_attackers(state, seat, action)
        return odds.battle_odds(battle.clash_of(state, attackers, board.unit(action.target)))
    if isinstance(action, Shoot):
        archer, target = archery.declared_shot(state, seat, action)
        hit_on, save_on = archery.hit_on(state, archer, target), archery.save_of(target)
        return ShotOdds(board.distance(archer, target), hit_on, save_on, str(odds.arrow_chance(hit_on, save_on)))
    if isinstance(action, Fire):
        gun, aim = cannon.declared_shot(state, seat, action)
        return odds.cannon_odds(state, gun, aim)
    moves = [event for event in events if isinstance(event, Moved)]
    return Paths(moves, sum(len(move.path) - 1 for move in moves)) if moves else Allowed()
