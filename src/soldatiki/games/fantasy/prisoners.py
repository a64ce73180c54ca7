"""Prisoners as crew, and ransom (F32, F34, F35)."""

from typing import Literal

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.games.fantasy import fates, refusals, spots
from soldatiki.games.fantasy.actions import Answer, Offer, Post
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Appeared, OfferClosed, Offered
from soldatiki.games.fantasy.piece import NOBODY, Piece
from soldatiki.games.fantasy.state import Player, State


def posts(state: State) -> list[Post]:
    seat = state.mover().seat
    waiting = [piece for piece in state.pieces if piece.captor == seat and not piece.on_table]
    if state.phase is not Phase.MANOEUVRE or not waiting:
        return []
    prisoner = waiting[0]
    return [Post(prisoner.id, gun.id) for gun in state.guns(seat) if spots.beside(state, prisoner, gun) is not None]


def post(state: State, action: Post, events: list[Event]) -> None:
    if state.phase is not Phase.MANOEUVRE:
        raise refusals.WRONG_PHASE.refusal()
    seat, prisoner, gun = state.mover().seat, state.piece(action.prisoner), state.piece(action.gun)
    if prisoner.captor != seat or prisoner.on_table:
        raise refusals.NOT_YOUR_PRISONER.refusal()
    if not gun.is_gun or gun.seat != seat:
        raise refusals.NOT_YOUR_PIECE.refusal()
    at = action.to or spots.beside(state, prisoner, gun)
    if at is None or not spots.has_room(state, prisoner, at, state.book.table.ground.rect):
        raise refusals.NO_ROOM.refusal()
    if not spots.would_be_near(state, prisoner, at, gun):
        raise refusals.LEAVES_HIS_GUN.refusal()
    spots.put(state, prisoner, at)
    prisoner.become(Status.SERVING)
    prisoner.serves = gun.id
    events.append(Appeared(seat, prisoner.id, prisoner.spot(), "posted"))


def recall_strays(state: State) -> None:
    for piece in state.pieces:
        if piece.serves != NOBODY and not state.within_a_step(piece, state.pieces[piece.serves]):
            piece.become(Status.PRISONER)


def _ransomed(state: State, offer: Offer) -> list[Piece]:
    """The men whom the offer would free, idle ones first; none if any of its goods are gone."""
    book, seats = state.book, range(len(state.players))
    if offer.captor not in seats or offer.payer not in seats or not state.players[offer.payer].in_play:
        return []
    held = [piece for piece in state.pieces if piece.captor == offer.captor and piece.seat == offer.payer]
    count: i64 = 1 if offer.gun is None else book.ransom_prisoners
    if len(held) < count:
        return []
    guns = state.guns(offer.payer)
    if offer.gun is None:
        has_shells = book.counts_shells and sum(gun.shells for gun in guns) >= book.ransom_shells
        can_pay = has_shells and bool(state.guns(offer.captor))
    else:
        can_pay = any(gun.id == offer.gun for gun in guns)
    return sorted(held, key=lambda piece: piece.on_table)[:count] if can_pay else []


def offers(state: State) -> list[Offer]:
    if state.phase is not Phase.MANOEUVRE or state.has_offered:
        return []
    seat = state.mover().seat
    pairs = [(int(piece.captor), int(piece.seat)) for piece in state.pieces if piece.captor != NOBODY]
    found: list[Offer] = []
    for captor, payer in sorted(set(pairs)):
        if seat in (captor, payer):
            found += [Offer(captor, payer), *[Offer(captor, payer, gun.id) for gun in state.guns(payer)]]
    return [offer for offer in found if _ransomed(state, offer)]


def make_offer(state: State, offer: Offer, events: list[Event]) -> None:
    if state.phase is not Phase.MANOEUVRE or state.has_offered:
        raise refusals.ONE_OFFER.refusal()
    if offer not in offers(state):
        raise refusals.BAD_RANSOM.refusal()
    mover = state.mover()
    mover.offer = offer
    state.has_offered = True
    events.append(Offered(mover.seat, offer))


def offerers_to(state: State, seat: i64) -> list[Player]:
    return [
        player
        for player in state.players
        if player.offer is not None and player.seat != seat and seat in (player.offer.captor, player.offer.payer)
    ]


def answers(state: State, seat: i64) -> list[Answer]:
    return [
        Answer(player.offer, accept)
        for player in offerers_to(state, seat)
        for accept in (True, False)
        if player.offer is not None
    ]


def close(player: Player, how: Literal["accepted", "declined", "lapsed"], events: list[Event]) -> None:
    player.offer = None
    events.append(OfferClosed(player.seat, how))


def drop_empty_offers(state: State, events: list[Event]) -> None:
    for player in state.players:
        if player.offer is not None and not _ransomed(state, player.offer):
            close(player, "lapsed", events)


def answer(state: State, seat: i64, action: Answer, events: list[Event]) -> None:
    offer = action.offer
    offerers = [player for player in offerers_to(state, seat) if player.offer == offer]
    if not offerers:
        raise refusals.NO_OFFER.refusal()
    close(offerers[0], "accepted" if action.accept else "declined", events)
    if not action.accept:
        return
    freed = _ransomed(state, offer)
    if offer.gun is None:
        for _ in range(state.book.ransom_shells):
            max(state.guns(offer.payer), key=lambda gun: gun.shells).shells -= 1
            min(state.guns(offer.captor), key=lambda gun: gun.shells).shells += 1
    else:
        _hand_over_gun(state, state.pieces[offer.gun], state.players[offer.captor], events)
    for warrior in freed:
        fates.bring_back(state, warrior, events)


def _hand_over_gun(state: State, gun: Piece, receiver: Player, events: list[Event]) -> None:
    if state.book.counts_shells:
        state.spent_shells += (gun.spot(),) * gun.shells
        gun.shells = 0
    for piece in state.pieces:
        if piece.serves == gun.id:
            piece.become(Status.PRISONER)
    gun.seat, gun.side = receiver.seat, receiver.side
    spots.put(state, gun, spots.home_spot(state, gun) or gun.point())
    events.append(Appeared(receiver.seat, gun.id, gun.spot(), "traded"))
