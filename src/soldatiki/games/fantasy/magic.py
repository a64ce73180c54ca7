"""The magic die and the cards (F28 to F31)."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import FACES, Dice
from soldatiki.games.fantasy import fates, refusals, spots
from soldatiki.games.fantasy.actions import Choose, Fly
from soldatiki.games.fantasy.enums import Status
from soldatiki.games.fantasy.events import Appeared, CardPlayed, Gathered, Hindered, Rolled
from soldatiki.games.fantasy.geometry import length
from soldatiki.games.fantasy.rulebook import Card
from soldatiki.games.fantasy.state import Player, State


def roll_die(state: State, dice: Dice, events: list[Event]) -> None:
    mover = state.mover()
    die = dice.roll()
    events.append(Rolled(mover.seat, "magic", die, die))
    result = state.book.magic_die[die]
    if result in ("sickness", "healing"):
        wounded = state.warriors(mover.seat, Status.WOUNDED)
        if not wounded:
            _hinder(state, 1 if result == "sickness" else -1, events)
        elif result == "sickness":
            fates.harm(state, wounded[0], True, "hospital", events)
        else:
            fates.bring_back(state, wounded[0], events)
    elif result == "card":
        if state.book.deck:
            play(state, _draw(state, dice), events)
    elif result != "nothing":
        play(state, state.book.cards[result], events)


def _draw(state: State, dice: Dice) -> Card:
    """The top card is chosen only now, so there is no secret order to leak. Once all are seen, they recur."""
    unseen, seen = state.unseen_cards, state.seen_cards
    if unseen:
        index = dice.roll(len(unseen)) - 1
        state.unseen_cards = unseen[:index] + unseen[index + 1 :]
        state.seen_cards = (*seen, unseen[index])
    else:
        state.seen_cards = seen[1:] + seen[:1]
    return state.book.cards[state.seen_cards[-1]]


def opponent(state: State) -> Player:
    """F30: the next enemy to move."""
    mover = state.mover()
    place = state.order.index(mover.seat)
    later = [state.players[seat] for seat in state.order[place:] + state.order[:place]]
    return next(player for player in later if player.in_play and player.side != mover.side)


def _hinder(state: State, change: i64, events: list[Event]) -> None:
    victim = opponent(state)
    victim.modifier += change
    events.append(Hindered(victim.seat, change))


def play(state: State, card: Card, events: list[Event]) -> None:
    """Carries the card out, or leaves it in `state.card` for the player to go on with."""
    mover, effect, amount = state.mover(), card.effect, card.amount
    events.append(CardPlayed(mover.seat, card.id))
    if effect in ("heal", "revive"):
        for warrior in state.warriors(mover.seat, Status.WOUNDED if effect == "heal" else Status.KILLED)[:amount]:
            fates.bring_back(state, warrior, events)
    elif effect == "free_prisoners":
        for warrior in state.warriors(mover.seat, Status.PRISONER) + state.warriors(mover.seat, Status.SERVING):
            fates.bring_back(state, warrior, events)
    elif effect == "fever":
        for player in state.players:
            for warrior in state.warriors(player.seat, Status.WOUNDED)[:amount]:
                fates.harm(state, warrior, True, "hospital", events)
    elif effect == "stone_skin":
        mover.stone_skin = True
    elif effect == "fury":
        mover.fury = amount
    elif effect == "gale":
        mover.gale = amount
    elif effect == "hinder":
        _hinder(state, -amount, events)
    else:
        state.card = card
        state.steps_left = amount if effect in ("march", "panic") else 0
        state.shots_left = amount if effect == "volley" else 0


def choices(state: State) -> list[Choose]:
    mover, effect = state.mover(), state.effect()
    own, theirs = state.guns(mover.seat), state.enemy_guns(mover.side)
    if effect == "strike":
        return [Choose(foe.id) for foe in state.foes(mover.side)]
    if effect in ("damage_enemy_gun", "damage_own_gun"):
        return [Choose(gun.id) for gun in (own if effect == "damage_own_gun" else theirs) if fates.can_be_damaged(gun)]
    if effect == "gather" and state.spent_shells:
        return [Choose(gun.id) for gun in own]
    if effect == "steal_shells" and state.book.counts_shells:
        return [Choose(gun.id, source.id) for gun in own for source in theirs if source.shells > 0]
    return []


def choose(state: State, action: Choose, dice: Dice, events: list[Event]) -> None:
    card = state.card
    if card is None or action not in choices(state):
        raise refusals.BAD_CHOICE.refusal()
    state.card = None
    seat, piece = state.mover().seat, state.pieces[action.piece]
    if card.effect == "strike":
        die = dice.roll()
        events.append(Rolled(seat, "strike", die, die))
        if die >= card.amount or die == FACES:
            fates.harm(state, piece, die == FACES, "magic", events)
        return
    if card.effect in ("damage_enemy_gun", "damage_own_gun"):
        fates.damage(state, piece, events)
        return
    if action.source is None:
        # Those furthest from home: the nearer ones he may gather anyway.
        zone = state.book.table.zones[piece.side]
        by_distance = sorted(state.spent_shells, key=lambda spot: -zone.distance_squared(spot[0], spot[1]))
        count = min(card.amount, i64(len(by_distance)))
        state.spent_shells = tuple(by_distance[count:])
    else:
        count = min(card.amount, state.pieces[action.source].shells)
        state.pieces[action.source].shells -= count
    piece.shells += count
    events.append(Gathered(seat, count))


def flight_range(state: State) -> float:
    return 0.0 if state.card is None else float(state.card.amount) * state.book.step


def fly(state: State, action: Fly, events: list[Event]) -> None:
    if state.effect() != "fly":
        raise refusals.WRONG_PHASE.refusal()
    warrior = state.piece(action.warrior)
    if warrior.seat != state.mover().seat or not warrior.is_fighter():
        raise refusals.NOT_YOUR_PIECE.refusal()
    if length(float(action.to[0]) - warrior.x, float(action.to[1]) - warrior.y) > flight_range(state):
        raise refusals.TOO_FAR_TO_FLY.refusal()
    if not spots.has_room(state, warrior, action.to, state.book.table.ground.rect):
        raise refusals.NO_ROOM.refusal()
    spots.put(state, warrior, action.to)
    state.card = None
    events.append(Appeared(warrior.seat, warrior.id, warrior.spot(), "flew"))
