"""The legal actions of a seat before the battle. Offers and lifting units are endless, and left out."""

from soldatiki.core.data import Action
from soldatiki.core.dice import Dice
from soldatiki.games.wargame import deployment, purchase, teams, trade
from soldatiki.games.wargame.actions import Arrange, Buy, Decline, JoinSide, Pass, Placement, Ready
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.scenario import Hex
from soldatiki.games.wargame.state import Player, State


def legal_actions(state: State, player: Player) -> list[Action]:
    if state.phase is Phase.TEAMS:
        return [JoinSide(side) for side in teams.open_sides(state)]
    if state.phase is Phase.DEPLOYMENT:
        return _placements(state, player) or [Ready()]
    actions: list[Action] = []
    for terms in trade.offers_to(state, player):
        actions.append(Decline(terms.seller))
        if trade.why_not_accept(state, player, terms) is None:
            actions.append(terms)
    for kind_id, most in purchase.picks(state, player).items():
        actions += [Buy(kind_id, count) for count in range(1, most + 1)]
    if purchase.why_not_pass(state, player) is None:
        actions.append(Pass())
    return actions


def random_action(state: State, player: Player, dice: Dice) -> Action:
    if state.phase is Phase.DEPLOYMENT:
        return _random_placement(state, player, dice)
    actions = legal_actions(state, player)
    if len(actions) > 1 and Pass() in actions:
        actions.remove(Pass())  # as with ending a turn: only when nothing else is left
    return actions[dice.below(len(actions))]


def _placements(state: State, player: Player) -> list[Action]:
    left = deployment.reserve(state.book, player, player.layout)
    ground = deployment.ground_for(state, player, player.layout)
    kinds = dict.fromkeys([kind for piece in left for kind in deployment.placeable(state.book, left, piece)])
    free = [at for at in ground.hexes() if ground.why_not_use(at) is None]
    actions: list[Action] = []
    for kind in kinds:
        for at in free:
            if kind.hexes == 1:
                actions.append(Arrange((Placement(kind.id, at),)))
            else:
                actions += [Arrange((Placement(kind.id, at, tail),)) for tail in ground.tails(at)]
    return actions


def _random_placement(state: State, player: Player, dice: Dice) -> Action:
    left = deployment.reserve(state.book, player, player.layout)
    pieces = [piece for piece, count in left.items() for _ in range(count)]
    if not pieces:
        return Ready()
    kinds = deployment.placeable(state.book, left, pieces[dice.below(len(pieces))])
    ground = deployment.ground_for(state, player, player.layout)
    zone = ground.zone
    # Drawing again until a draw fits is even among those that do. W8 keeps half the zone free, so it is soon.
    while True:
        kind = kinds[dice.below(len(kinds))]
        at: Hex = (
            zone.left + dice.below(zone.right - zone.left + 1),
            zone.top + dice.below(zone.bottom - zone.top + 1),
        )
        way = dice.below(6)
        if ground.why_not_use(at) is None:
            if kind.hexes == 1 and way == 0:
                return Arrange((Placement(kind.id, at),))
            if kind.hexes == 2 and way < len(ground.tails(at)):
                return Arrange((Placement(kind.id, at, ground.tails(at)[way]),))
