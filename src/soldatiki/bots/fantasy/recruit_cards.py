"""How the recruit plays the cards that ask for a choice."""

from soldatiki.bots.fantasy.recruit_marching import by_nearness, prizes, spare_men
from soldatiki.core.data import Action
from soldatiki.games.fantasy import magic
from soldatiki.games.fantasy.actions import Choose, Fly
from soldatiki.games.fantasy.advice.answers import go_to
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.state import State


def play(state: State) -> Action | None:
    effect = state.effect()
    if effect == "fly":
        return _fly(state)
    if effect == "panic":
        return _panic(state)
    return max(magic.choices(state), key=lambda choice: _worth(state, effect, choice))


def _gun_strength(state: State, gun: Piece) -> float:
    return (100.0 if state.is_crewed(gun) else 0.0) + float(gun.shells) + (0.0 if gun.weapon().lobs else 10.0)


def _worth(state: State, effect: str, choice: Choose) -> float:
    piece, mover = state.pieces[choice.piece], state.mover()
    if effect == "strike":  # a crewman, or else whoever is closest
        is_crew = any(state.within_a_step(piece, gun) for gun in state.enemy_guns(mover.side))
        gaps = by_nearness([piece], state.warriors(mover.seat, Status.FIELD))
        return (1e6 if is_crew else 0.0) - (gaps[0][0] if gaps else 0.0)
    if effect == "damage_own_gun":
        return -_gun_strength(state, piece)
    robbed = 0.0 if choice.source is None else 1000.0 * float(state.pieces[choice.source].shells)
    return _gun_strength(state, piece) + robbed


def _fly(state: State) -> Action:
    """The spare man nearest to a prize flies at it. With none to spare, a crewman stays where he is."""
    seat = state.mover().seat
    for _, man, prize in by_nearness(spare_men(state), prizes(state)):
        action = go_to(state, seat, state.pieces[man], state.pieces[prize].x, state.pieces[prize].y).action
        if action is not None:
            return action
    stayer = state.warriors(seat, Status.FIELD)[0]
    return Fly(stayer.id, stayer.point())


def _panic(state: State) -> Action | None:
    """A crewman runs from his gun; failing that, the foremost enemy runs home."""
    mover = state.mover()
    foes, zones = state.foes(mover.side), state.book.table.zones
    for gun in state.enemy_guns(mover.side):
        crew = [foe for foe in foes if state.within_a_step(foe, gun)]
        if len(crew) == 1:
            man = crew[0]
            action = go_to(state, mover.seat, man, man.x + 5 * (man.x - gun.x), man.y + 5 * (man.y - gun.y)).action
            if action is not None:
                return action
    man = min(foes, key=lambda foe: zones[mover.side].distance_squared(foe.x, foe.y))
    return go_to(state, mover.seat, man, *zones[man.side].middle()).action
