"""Битвы Fantasy's observation: the figures of its view, which is the same for all, read straight from the state."""

from typing import Final

from mypy_extensions import i64

from soldatiki.encoding.fantasy.lens import PHASES, STATUSES, Lens
from soldatiki.encoding.fantasy.prisoner_menus import other_party
from soldatiki.encoding.sheet import Sheet
from soldatiki.games.fantasy import ending
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import Player

MANY: Final = 12  # steps or shots; the dice and cards seldom give more


def sheet_of(lens: Lens) -> Sheet:
    layout, state, book = lens.layout, lens.state, lens.state.book
    ground = book.table.ground.rect
    sheet = Sheet(layout, ground.x1 / book.step, ground.y1 / book.step, lens.sign)
    sheet.seek(layout.game, 0)
    sheet.one_of(PHASES.index(state.phase), len(PHASES))
    sheet.share(state.steps_left, MANY)
    sheet.share(state.shots_left, MANY)
    sheet.share(ending.rounds_left(state), book.quiet_rounds)
    sheet.share(len(state.spent_shells), layout.shells)
    sheet.one_of(-1 if state.card is None else layout.cards.index(state.card.id), len(layout.cards))
    for player in state.players:
        _write_player(sheet, lens, player)
    sheet.seek(layout.obstacles, 0)
    for obstacle in book.table.obstacles:
        sheet.point(obstacle.rect.x0 / book.step, obstacle.rect.y0 / book.step)
        sheet.point(obstacle.rect.x1 / book.step, obstacle.rect.y1 / book.step)
        sheet.share(obstacle.height, layout.tallest)
        sheet.flag(obstacle.parapet > 0)
    for piece in state.pieces:
        _write_piece(sheet, lens, piece)
    return sheet


def _write_seat(sheet: Sheet, lens: Lens, seat: i64) -> None:
    """0 for nobody, and then evenly up to 1, from the observer on."""
    sheet.share(0 if seat == NOBODY else lens.later(seat) + 1, lens.layout.players.rows)


def _write_player(sheet: Sheet, lens: Lens, player: Player) -> None:
    sheet.seek(lens.layout.players, lens.later(player.seat))
    sheet.flag(player.seat in lens.state.waiting)
    sheet.flag(player.side == lens.side)
    sheet.flag(player.in_play)
    sheet.share(player.modifier, MANY)
    sheet.flag(player.stone_skin)
    sheet.flag(player.fury > 0)
    sheet.flag(player.gale > 1)
    offer = player.offer
    if offer is not None:
        _write_seat(sheet, lens, other_party(offer, player.seat))
        sheet.flag(offer.captor == player.seat)
        sheet.share(0 if offer.gun is None else lens.row(offer.gun) + 1, lens.layout.pieces.rows)


def _write_piece(sheet: Sheet, lens: Lens, piece: Piece) -> None:
    layout, step, row = lens.layout, lens.state.book.step, lens.row(piece.id)
    is_enemy = piece.seat != NOBODY and piece.side != lens.side
    if piece.on_table:
        sheet.begin_piece(row, piece.x / step, piece.y / step, is_enemy and piece.is_fighter())
    else:
        sheet.begin_absent_piece(row)
    sheet.share(piece.surface.height if piece.on_table else 0, layout.tallest)
    sheet.flag(piece.seat == lens.seat)
    sheet.flag(piece.seat != lens.seat and piece.side == lens.side)
    sheet.flag(is_enemy)
    _write_seat(sheet, lens, piece.seat)
    _write_seat(sheet, lens, piece.captor)
    sheet.share(piece.shells, layout.shells)
    sheet.flag(piece.damage > 0)
    sheet.flag(piece.is_gun and lens.state.is_crewed(piece))
    sheet.one_of(STATUSES.index(piece.status), len(STATUSES))
    sheet.one_of(layout.kind_numbers[piece.id], 0)
