"""Before the battle: a kind and a count to buy; a side to join; a kind, a row, a column and a tail to place."""

from soldatiki.core.data import Action
from soldatiki.encoding.menus import Branch, Menu, finish, grouped, leaves
from soldatiki.encoding.wargame.lens import Lens
from soldatiki.games.wargame import deployment, purchase, teams, trade
from soldatiki.games.wargame.actions import Arrange, Buy, Decline, JoinSide, Pass, Placement, Ready
from soldatiki.games.wargame.deployment import Ground
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.scenario import Hex


def menu(lens: Lens) -> Menu:
    if lens.state.phase is Phase.TEAMS:
        sides = teams.open_sides(lens.state)
        return [leaves(lens.layout.side, sides, [JoinSide(side) for side in sides])]
    return _deployment(lens) if lens.state.phase is Phase.DEPLOYMENT else _purchase(lens)


def _purchase(lens: Lens) -> Menu:
    layout, state = lens.layout, lens.state
    offers = trade.offers_to(state, lens.player)
    if offers:  # the terms of a trade are endless, so a person's or a bot's offer can only be declined
        return [finish(layout, Decline(offers[0].seller))]
    picks = list(purchase.picks(state, lens.player).items())

    def counts(index: int) -> Menu:
        kind_id, most = picks[index]
        return [leaves(layout.count, list(range(most)), [Buy(kind_id, count + 1) for count in range(most)])]

    branches = [Branch(layout.kind, [state.book.kinds[kind_id].index for kind_id, _ in picks], counts)]
    if purchase.why_not_pass(state, lens.player) is None:
        branches.append(finish(layout, Pass()))
    return branches


def _deployment(lens: Lens) -> Menu:
    book, player = lens.state.book, lens.player
    left = deployment.reserve(book, player, player.layout)
    if not left:
        return [finish(lens.layout, Ready())]
    kinds = list(dict.fromkeys([kind for piece in left for kind in deployment.placeable(book, left, piece)]))
    return [Branch(lens.layout.kind, [kind.index for kind in kinds], lambda index: _rows(lens, kinds[index]))]


def _rows(lens: Lens, kind: Kind) -> Menu:
    ground = deployment.ground_for(lens.state, lens.player, lens.player.layout)
    free = [at for at in ground.hexes() if ground.why_not_use(at) is None and (kind.hexes == 1 or ground.tails(at))]

    def columns(places: list[int]) -> Menu:
        values = [lens.turned(free[place])[0] for place in places]
        return [Branch(lens.layout.column, values, lambda index: _place(lens, ground, kind, free[places[index]]))]

    return [grouped(lens.layout.row, [lens.turned(at)[1] for at in free], columns)]


def _place(lens: Lens, ground: Ground, kind: Kind, at: Hex) -> Menu | Action:
    if kind.hexes == 1:
        return Arrange((Placement(kind.id, at),))
    grid, tails = lens.state.board.grid, ground.tails(at)
    directions = [lens.direction(grid.cell(at), grid.cell(tail)) for tail in tails]
    return [leaves(lens.layout.tail, directions, [Arrange((Placement(kind.id, at, tail),)) for tail in tails])]
