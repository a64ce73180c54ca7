"""How the veteran plays the cards that ask for a choice."""

from typing import Final

from soldatiki.bots.bot import Seat
from soldatiki.bots.fantasy import gunnery, places
from soldatiki.bots.fantasy.judge import Judge, Option, best_of
from soldatiki.bots.fantasy.recruit_marching import by_nearness
from soldatiki.bots.fantasy.walking import TURNS, walk
from soldatiki.core.dice import FACES
from soldatiki.games.fantasy import capture, magic, spots
from soldatiki.games.fantasy.actions import Finish, Fly
from soldatiki.games.fantasy.advice.routes import Journey
from soldatiki.games.fantasy.geometry import length
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.scenario import Point

MEN_TRIED: Final = 4
MOTIVES: Final = {
    "damage_enemy_gun": "rust",
    "damage_own_gun": "misfire",
    "gather": "gather",
    "steal_shells": "steal",
}


def play(judge: Judge, seat: Seat) -> Option:
    state, effect = judge.state, judge.state.effect()
    if effect == "fly":
        return _fly(judge)
    if effect == "panic":
        return _panic(judge)
    options: list[Option] = []
    for choice in magic.choices(state):
        if effect == "strike":
            options.append(
                Option(choice, "strike", _worth_striking(judge, state.pieces[choice.piece]), _strikes(judge))
            )
        else:
            trial = state.copy()
            magic.choose(trial, choice, seat.dice, [])
            options.append(Option(choice, MOTIVES[effect], judge.gain(trial)))
    return best_of(options, options[0])


def _strikes(judge: Judge) -> float:
    card = judge.state.card
    assert card is not None
    return float(FACES + 1 - max(min(card.amount, FACES), 1)) / FACES


def _worth_striking(judge: Judge, foe: Piece) -> float:
    """Magic is best spent on a man whom shells cannot reach."""
    return gunnery.mark(judge, foe).worth - judge.now.exposure[foe.id] / 2


def _key_men(judge: Judge, men: list[Piece]) -> list[Piece]:
    """Those nearest to the guns of each side in turn."""
    found: list[Piece] = []
    for is_ours in (True, False):
        guns = [battery.gun for battery in judge.now.batteries if (battery.gun.side == judge.side) == is_ours]
        found += [judge.state.pieces[man] for _, man, _ in by_nearness(men, guns)[:MEN_TRIED]]
    return list(dict.fromkeys(found + men[:1]))


def _fly(judge: Judge) -> Option:
    state, now = judge.state, judge.now
    men, reach = [man for man in now.ours if man.seat == judge.seat], magic.flight_range(state)
    exposed = sorted(men, key=lambda man: -now.exposure[man.id])[:MEN_TRIED]
    options: list[Option] = []
    for man in dict.fromkeys(_key_men(judge, men) + exposed):
        goals: list[Point | None] = [*places.shelters(judge, man, reach)[:MEN_TRIED]]
        goals += [spots.beside(state, man, battery.gun) for battery in now.batteries if man.gap(battery.gun) < reach]
        for at in goals:
            if at is None or length(float(at[0]) - man.x, float(at[1]) - man.y) > reach:
                continue
            if spots.has_room(state, man, at, state.book.table.ground.rect):
                trial = state.copy()
                spots.put(trial, trial.pieces[man.id], at)
                capture.take_unguarded_guns(trial, [])
                seizes = len(trial.guns(judge.seat)) > len(state.guns(judge.seat))
                options.append(Option(Fly(man.id, at), "fly-seize" if seizes else "fly", judge.gain(trial)))
    return best_of(options, Option(Fly(men[0].id, men[0].point()), "fly-stay"))


def _panic(judge: Judge) -> Option:
    state = judge.state
    far = float(state.steps_left) * state.book.step
    options: list[Option] = []
    for foe in _key_men(judge, judge.now.foes):
        for east, south in TURNS[:6]:
            journey = Journey(state)
            walk(journey, foe.id, foe.x + east * far, foe.y + south * far)
            move = journey.action()
            if move is not None:
                capture.take_unguarded_guns(journey.state, [])
                options.append(Option(move, "panic", judge.gain(journey.state)))
    return best_of(options, Option(Finish(), "hold"))
