"""The first choices in each phase: mostly a piece, and then where it goes or whom it is used on."""

from soldatiki.core.data import Action
from soldatiki.encoding.fantasy import prisoner_menus
from soldatiki.encoding.fantasy.lens import AIMS, Lens
from soldatiki.encoding.fantasy.placing import Flights, Steps, ZoneSpots
from soldatiki.encoding.menus import Branch, Menu, finish, grouped, leaves
from soldatiki.games.fantasy import magic, manoeuvre, melee, shooting, turns
from soldatiki.games.fantasy.actions import Deploy, Finish, Fly, Place
from soldatiki.games.fantasy.advice import aiming
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.piece import Piece


def menu(lens: Lens, prepared: list[Action]) -> Menu:
    state = lens.state
    if state.phase is Phase.DEPLOYMENT:
        return [_deployment(lens, prepared), finish(lens.layout, Finish())]
    returning = state.returning()
    if returning is not None:
        return [ZoneSpots(lens, returning).branch(), finish(lens.layout, Place())]
    branches = [_main_branch(lens)]
    if state.phase is Phase.MANOEUVRE:
        branches += prisoner_menus.menu(lens)
    if turns.why_not_finish(state) is None:
        branches.append(finish(lens.layout, Finish()))
    return branches


def _deployment(lens: Lens, prepared: list[Action]) -> Branch:
    """The rules let a piece be shifted for ever. Once is enough, and no policy can then hold a game up."""
    shifted = [step.piece for action in prepared if isinstance(action, Deploy) for step in action.places]
    own = [piece for piece in lens.state.pieces if piece.seat == lens.seat and piece.id not in shifted]
    pieces = [piece for piece in own if ZoneSpots(lens, piece).exist()]
    return Branch(lens.layout.piece, lens.rows(pieces), lambda index: [ZoneSpots(lens, pieces[index]).branch()])


def _main_branch(lens: Lens) -> Branch:
    state, block = lens.state, lens.layout.piece
    if state.shots_left > 0:
        guns = shooting.ready_guns(state)
        return Branch(block, lens.rows(guns), lambda index: _targets(lens, guns[index]))
    if state.phase is Phase.MELEE:
        return _duels(lens)
    if manoeuvre.is_stepping(state):
        return _steps_and_storms(lens)
    if state.effect() == "fly":
        men = state.warriors(lens.seat, Status.FIELD)
        return Branch(block, lens.rows(men), lambda index: _flights(lens, men[index]))
    return _card_choices(lens)


def _steps_and_storms(lens: Lens) -> Branch:
    storms = manoeuvre.storms(lens.state)
    stormers = [storm.warrior for storm in storms]
    pieces = [piece for piece in manoeuvre.movable(lens.state) if piece.id in stormers or Steps(lens, piece).exist()]

    def deeds(index: int) -> Menu:
        own = [storm for storm in storms if storm.warrior == pieces[index].id]
        targets = leaves(lens.layout.piece, [lens.row(storm.target) for storm in own], list(own))
        return [Steps(lens, pieces[index]).branch(), targets]

    return Branch(lens.layout.piece, lens.rows(pieces), deeds)


def _flights(lens: Lens, man: Piece) -> Menu:
    return [Flights(lens, man).branch(), finish(lens.layout, Fly(man.id, man.point()))]


def _duels(lens: Lens) -> Branch:
    duels = melee.duels(lens.state)

    def targets(places: list[int]) -> Menu:
        rows = [lens.row(duels[place].target) for place in places]
        return [leaves(lens.layout.piece, rows, [duels[place] for place in places])]

    return grouped(lens.layout.piece, [lens.row(duel.warrior) for duel in duels], targets)


def _card_choices(lens: Lens) -> Branch:
    found = magic.choices(lens.state)

    def sources(places: list[int]) -> Menu | Action:
        rows = [lens.row(source) for source in [found[place].source for place in places] if source is not None]
        return [leaves(lens.layout.piece, rows, [found[place] for place in places])] if rows else found[places[0]]

    return grouped(lens.layout.piece, [lens.row(choice.piece) for choice in found], sources)


def _targets(lens: Lens, gun: Piece) -> Menu:
    targets = lens.state.foes(lens.side) + lens.state.enemy_guns(lens.side)
    return [Branch(lens.layout.piece, lens.rows(targets), lambda index: _aims(lens, gun, targets[index]))]


def _aims(lens: Lens, gun: Piece, target: Piece) -> Menu:
    def shot(index: int) -> Action:
        mark = target.copy()
        mark.stand(target.surface, gun.x + (target.x - gun.x) * AIMS[index], gun.y + (target.y - gun.y) * AIMS[index])
        return aiming.aim_at(lens.state, gun, mark)

    return [Branch(lens.layout.aim, list(range(len(AIMS))), shot)]
