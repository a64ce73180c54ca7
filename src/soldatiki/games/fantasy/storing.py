"""Turning a state into a stored position, and back."""

from soldatiki.core.errors import InputError
from soldatiki.games.fantasy import spots
from soldatiki.games.fantasy.enums import Phase
from soldatiki.games.fantasy.piece import NOBODY
from soldatiki.games.fantasy.position import Position, StoredPiece, StoredPlayer
from soldatiki.games.fantasy.showing import somebody
from soldatiki.games.fantasy.state import State


def store(state: State) -> Position:
    players = {
        int(it.seat): StoredPlayer(it.in_play, it.modifier, it.stone_skin, it.fury, it.gale, it.offer)
        for it in state.players
    }
    pieces = {
        int(it.id): StoredPiece(
            somebody(it.seat),
            it.point(),
            it.status,
            somebody(it.captor),
            somebody(it.serves),
            it.shells,
            it.damage,
            it.respite,
        )
        for it in state.pieces
    }
    return Position(
        phase=state.phase,
        order=state.order,
        waiting=state.waiting,
        round=state.round,
        last_loss_round=state.last_loss_round,
        players=players,
        pieces=pieces,
        unseen_cards=state.unseen_cards,
        seen_cards=state.seen_cards,
        spent_shells=state.spent_shells,
        steps_left=state.steps_left,
        shots_left=state.shots_left,
        has_offered=state.has_offered,
        duels_fought=state.duels_fought,
        storms_paid=state.storms_paid,
        card=None if state.card is None else state.card.id,
        outcome=state.outcome,
    )


def restore(first: State, position: Position) -> State:
    """`first` is the scenario's first state, which gives each piece its kind."""
    state, book = first.copy(), first.book
    _check(state, position)
    for player in state.players:
        kept = position.players[player.seat]
        player.in_play = kept.in_play
        player.modifier = kept.modifier
        player.stone_skin = kept.stone_skin
        player.fury = kept.fury
        player.gale = kept.gale
        player.offer = kept.offer
    for piece in state.pieces:
        stored = position.pieces[piece.id]
        piece.become(stored.status)
        spots.put(state, piece, stored.at)
        piece.seat = NOBODY if stored.seat is None else stored.seat
        piece.side = NOBODY if stored.seat is None else book.side_of[stored.seat]
        piece.captor = NOBODY if stored.captor is None else stored.captor
        piece.serves = NOBODY if stored.serves is None else stored.serves
        piece.shells = stored.shells
        piece.damage = stored.damage
        piece.respite = stored.respite
    state.phase = position.phase
    state.order = position.order
    state.waiting = position.waiting
    state.round = position.round
    state.last_loss_round = position.last_loss_round
    state.unseen_cards = position.unseen_cards
    state.seen_cards = position.seen_cards
    state.spent_shells = position.spent_shells
    state.steps_left = position.steps_left
    state.shots_left = position.shots_left
    state.has_offered = position.has_offered
    state.duels_fought = position.duels_fought
    state.storms_paid = position.storms_paid
    state.card = None if position.card is None else book.cards[position.card]
    state.outcome = position.outcome
    return state


def _check(state: State, position: Position) -> None:
    seats, ids = list(range(len(state.players))), list(range(len(state.pieces)))
    pieces = position.pieces.values()
    named_seats = [*position.waiting, *position.order, *[it.seat for it in pieces], *[it.captor for it in pieces]]
    cards = [*position.unseen_cards, *position.seen_cards, position.card]
    is_sound = (
        sorted(position.players) == seats
        and sorted(position.pieces) == ids
        and all(seat is None or seat in seats for seat in named_seats)
        and all(it.serves is None or it.serves in ids for it in pieces)
        and all(card is None or card in state.book.cards for card in cards)
        and (position.phase is Phase.OVER) == (position.outcome is not None) == (not position.waiting)
    )
    if not is_sound:
        raise InputError("the stored position cannot be played: it does not fit its scenario")
