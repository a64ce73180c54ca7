"""In battle: a piece, a verb, its object, and last a tail, a party of attackers or the end of a target."""

from mypy_extensions import i64

from soldatiki.core.data import Action
from soldatiki.encoding.menus import Branch, Menu, finish, grouped, leaves
from soldatiki.encoding.wargame.lens import MOVE, Lens
from soldatiki.games.wargame import battle, choices, turns
from soldatiki.games.wargame.actions import Battle, Dismount, EndTurn, FinishOff, Fire, Mount, Move, Shoot
from soldatiki.games.wargame.choices import Choices
from soldatiki.games.wargame.movement import Routes
from soldatiki.games.wargame.unit import Unit


def menu(lens: Lens) -> Menu:
    state = lens.state
    rows: list[int] = [lens.rows[found.unit.id] for found in choices.all_choices(state, lens.seat, summary=True)]
    branches = [Branch(lens.layout.piece, rows, lambda index: _verbs(lens, lens.units[rows[index]]))]
    if turns.why_not_end_turn(state, lens.seat) is None:
        branches.append(finish(lens.layout, EndTurn()))
    return branches


def _verbs(lens: Lens, unit: Unit) -> Menu:
    found = Choices(lens.state, unit)
    verbs: list[int] = [verb for verb in range(MOVE) if found.count > found.moves and found.objects_of(verb)]
    if found.moves > 0:
        verbs.append(MOVE)
    return [Branch(lens.layout.verb, verbs, lambda index: [_objects(lens, found, verbs[index])])]


def _objects(lens: Lens, found: Choices, verb: i64) -> Branch:
    layout, unit, board = lens.layout, found.unit, lens.state.board
    if verb == MOVE:
        assert found.routes is not None
        return _moves(lens, found.routes)
    objects = found.objects_of(verb)
    if verb == choices.FIRE:
        return _aims(lens, unit, objects)
    if verb == choices.DISMOUNT:
        offsets = [lens.offset(unit.head, cell) for cell in objects]
        return leaves(layout.offset, offsets, [Dismount(unit.id, board.grid.hexes[cell]) for cell in objects])
    rows: list[int] = [lens.rows[target] for target in objects]
    if verb == choices.ATTACK:
        return Branch(layout.piece, rows, lambda index: _parties(lens, unit, board.unit(objects[index])))
    deed = FinishOff if verb == choices.FINISH_OFF else Shoot if verb == choices.SHOOT else Mount
    return leaves(layout.piece, rows, [deed(unit.id, target) for target in objects])


def _moves(lens: Lens, routes: Routes) -> Branch:
    unit = routes.unit
    heads: list[int] = list(routes.cells[0 if _tails(routes, unit.head) else 1 :])
    offsets = [lens.offset(unit.head, head) for head in heads]
    return Branch(lens.layout.offset, offsets, lambda index: _move_to(lens, routes, heads[index]))


def _tails(routes: Routes, head: i64) -> list[int]:
    unit = routes.unit
    if unit.kind.hexes == 1:
        return []
    around: list[int] = [head + offset for offset in routes.board.grid.offsets]
    return [tail for tail in around if routes.goes_on_from(tail) and (head != unit.head or tail != unit.tail)]


def _move_to(lens: Lens, routes: Routes, head: i64) -> Menu | Action:
    hexes, tails = routes.board.grid.hexes, _tails(routes, head)
    if not tails:
        return Move(routes.unit.id, hexes[head])
    moves: list[Action] = [Move(routes.unit.id, hexes[head], hexes[tail]) for tail in tails]
    return [leaves(lens.layout.tail, [lens.direction(head, tail) for tail in tails], moves)]


def _aims(lens: Lens, cannon: Unit, cells: list[int]) -> Branch:
    board = lens.state.board
    targets = [board.unit(board.occupant[cell]) for cell in cells]

    def ends(places: list[int]) -> Menu:
        shots: list[Action] = [Fire(cannon.id, board.grid.hexes[cells[place]]) for place in places]
        return [leaves(lens.layout.end, [int(cells[place] != targets[place].head) for place in places], shots)]

    return grouped(lens.layout.piece, [lens.rows[target.id] for target in targets], ends)


def helper_rows(lens: Lens, unit: Unit, target: Unit) -> list[int]:
    others = [other for other in battle.possible_attackers(lens.state, lens.seat, target) if other is not unit]
    return sorted([int(lens.rows[other.id]) for other in others])


def _parties(lens: Lens, unit: Unit, target: Unit) -> Menu:
    """Each bit of the choice leaves one helper out, so 0 is always everybody."""
    rows = helper_rows(lens, unit, target)

    def attack(left_out: int) -> Action:
        party = [unit, *[lens.units[row] for bit, row in enumerate(rows) if not left_out >> bit & 1]]
        return Battle(target.id, tuple([member.id for member in battle.in_id_order(party)]))

    return [Branch(lens.layout.party, list(range(1 << len(rows))), attack)]
