"""WAR GAME's observation.

Whatever can be secret is read from the seat's view. The battle is open to all, and there the same figures are read
straight from the state, because building a view would take longer than the rest of a step.
"""

from typing import Final

from mypy_extensions import i64

from soldatiki.encoding.sheet import Sheet
from soldatiki.encoding.wargame.lens import PHASES, Lens
from soldatiki.games.wargame import ending, showing, turns
from soldatiki.games.wargame.album import Album
from soldatiki.games.wargame.enums import Effort
from soldatiki.games.wargame.unit import Unit
from soldatiki.games.wargame.view import PlayerView

ROW_HEIGHT: Final = 0.866  # in hexes' widths
MAY_JOIN: Final = 5  # the first of the game's own columns


def sheet_of(lens: Lens) -> Sheet:
    state, grid = lens.state, lens.state.board.grid
    sheet = Sheet(lens.layout, float(grid.columns) - 0.5, float(grid.rows - 1) * ROW_HEIGHT, float(lens.sign))
    sheet.seek(lens.layout.game, 0)
    sheet.one_of(PHASES.index(state.phase), len(PHASES))
    sheet.share(ending.quiet_rounds_left(state), state.book.quiet_rounds)
    if state.round == 0:
        _write_muster(sheet, lens)
        return sheet
    to_act = turns.to_act(state)
    for later in range(len(state.players)):
        _write_player(sheet, lens, later, to_act)
    for row, unit in enumerate(lens.units):
        _write_unit(sheet, lens, row, unit, state.board.is_engaged(unit))
    return sheet


def _write_player(sheet: Sheet, lens: Lens, later: i64, to_act: tuple[int, ...]) -> None:
    state = lens.state
    player = state.players[lens.seat_after(later)]
    side = None if player.side is None else state.sides[player.side]
    sheet.seek(lens.layout.players, later)
    sheet.flag(player.seat in to_act)
    sheet.flag(player.done)
    sheet.flag(not player.resigned and (side is None or side.in_play))
    sheet.share(0 if side is None else side.lost, 0 if side is None else side.price)
    sheet.one_of(-1 if player.side is None else player.side, len(state.sides))


def _write_muster(sheet: Sheet, lens: Lens) -> None:
    book, view = lens.state.book, showing.view(lens.state, lens.seat, Album())
    row: i64 = 0
    for later in range(len(view.players)):
        seat = lens.seat_after(later)
        _write_player(sheet, lens, later, view.to_act)
        _write_holdings(sheet, lens, view.players[seat])
        for placed in view.players[seat].layout:
            head, tail = book.grid.cell(placed.at), book.grid.cell(placed.tail or placed.at)
            unit = Unit(row, book.kinds[placed.unit], seat, lens.player.team(), head, tail)
            _write_unit(sheet, lens, row, unit, False)
            row += 1


def _write_holdings(sheet: Sheet, lens: Lens, player: PlayerView) -> None:
    book, holdings = lens.state.book, player.holdings
    if holdings is not None:
        sheet.flag(True)
        sheet.share(holdings.points, book.scenario.budget)
        for kind in book.for_sale:
            sheet.share(holdings.units.get(kind.id, 0) * kind.price, book.scenario.budget)


def _write_unit(sheet: Sheet, lens: Lens, row: i64, unit: Unit, is_engaged: bool) -> None:
    layout, state, grid = lens.layout, lens.state, lens.state.board.grid
    is_enemy, seats = unit.side != lens.player.team(), len(state.players)
    down = float(grid.row[unit.head])
    across = float(grid.axis[unit.head]) + down / 2
    sheet.begin_piece(row, across, down * ROW_HEIGHT, is_enemy and unit.kind.fights)
    sheet.flag(False)
    tail_down = float(grid.row[unit.tail])
    sheet.put(sheet.sign * (float(grid.axis[unit.tail]) + tail_down / 2 - across))
    sheet.put(sheet.sign * (tail_down - down))
    sheet.flag(unit.seat == lens.seat)
    sheet.flag(unit.seat != lens.seat and not is_enemy)
    sheet.flag(is_enemy)
    sheet.share((unit.seat - lens.seat + seats) % seats, seats - 1)
    sheet.share(unit.kind.attack, layout.strongest)
    sheet.share(unit.kind.defence, layout.strongest)
    sheet.share(unit.moves_left, layout.fastest)
    sheet.flag(unit.stunned)
    sheet.flag(is_engaged)
    sheet.flag(unit.effort is Effort.TRAMPLING)
    sheet.flag(unit.effort is Effort.FOUGHT)
    sheet.flag(unit.has_shot)
    sheet.flag(showing.is_reloading(state, unit))
    sheet.one_of(unit.kind.index, 0)
