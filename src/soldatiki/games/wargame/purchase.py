"""Buying (W4, W5, W7, W8)."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import refusals
from soldatiki.games.wargame.actions import Goods
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.events import Bought, Passed
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.state import Player, State


def buyers(state: State) -> tuple[int, ...]:
    return state.waiting if state.book.secret_purchase else state.waiting[:1]


def after_exchange(player: Player, give: Goods, take: Goods) -> Player:
    """A copy of the player as he would be. What he lacks shows as a negative count."""
    after = player.copy()
    after.points += take.points - give.points
    army = dict(player.army)
    for kind_id, count in take.units.items():
        army[kind_id] = army.get(kind_id, 0) + count
    for kind_id, count in give.units.items():
        army[kind_id] = army.get(kind_id, 0) - count
    after.army = {kind_id: army[kind_id] for kind_id in sorted(army) if army[kind_id]}
    return after


def has_fighter(book: Rulebook, player: Player) -> bool:
    for kind_id, count in player.army.items():
        if count and book.kinds[kind_id].fights:
            return True
    return False


def _room_left(book: Rulebook, player: Player) -> i64:
    room = player.room
    for kind_id, count in player.army.items():
        room -= book.kinds[kind_id].hexes * count
    return room


def why_not_viable(book: Rulebook, player: Player) -> Reason | None:
    return _why_not_viable_with(book, _room_left(book, player), has_fighter(book, player), player.points, player.done)


def _why_not_viable_with(book: Rulebook, room: i64, fights: bool, points: i64, done: bool) -> Reason | None:
    if room < 0:
        return refusals.ARMY_TOO_BIG
    if fights:
        return None
    for kind in book.for_sale:
        if kind.fights and kind.price <= points and kind.hexes <= room and not done:
            return None
    return refusals.NEEDS_FIGHTER


def why_not_exchange(book: Rulebook, player: Player, give: Goods, take: Goods) -> Reason | None:
    if give.points > player.points or any(count > player.army.get(kind, 0) for kind, count in give.units.items()):
        return refusals.GOODS_MISSING
    return why_not_viable(book, after_exchange(player, give, take))


def why_not_settle_for(book: Rulebook, after: Player) -> Reason | None:
    """An open offer binds its maker. If it lapsed instead, that would betray a secret purchase."""
    offer = after.offer
    if offer is not None and why_not_exchange(book, after, offer.give, offer.take) is not None:
        return refusals.GOODS_PROMISED
    return why_not_viable(book, after)


def _why_not_pick_now(state: State, player: Player) -> Reason | None:
    if state.phase is not Phase.PURCHASE:
        return refusals.PURCHASE_OVER
    if player.done:
        return refusals.PASSED
    return None if player.seat in buyers(state) else refusals.NOT_YOUR_PICK


def _after_buying(player: Player, kind: Kind, count: i64) -> Player:
    return after_exchange(player, Goods({}, kind.price * count), Goods({kind.id: count}, 0))


def why_not_buy(state: State, player: Player, kind: Kind, count: int) -> Reason | None:
    return _why_not_add(state, player, kind, count, _room_left(state.book, player), has_fighter(state.book, player))


def _why_not_add(state: State, player: Player, kind: Kind, count: int, room: i64, fights: bool) -> Reason | None:
    """`room` and `fights` are those of the army so far, which `picks` works out once for all kinds."""
    reason = _why_not_pick_now(state, player)
    if reason is not None:
        return reason
    if not 1 <= count <= kind.per_pick:
        return refusals.PICK_SIZE
    if kind.price * count > player.points:
        return refusals.TOO_DEAR
    if player.offer is not None:
        return why_not_settle_for(state.book, _after_buying(player, kind, count))
    points = player.points - kind.price * count
    return _why_not_viable_with(state.book, room - kind.hexes * count, fights or kind.fights, points, player.done)


def picks(state: State, player: Player) -> dict[str, int]:
    """The most that the player may buy of each kind in this pick."""
    most: dict[str, int] = {}
    room, fights = _room_left(state.book, player), has_fighter(state.book, player)
    for kind in state.book.for_sale:
        count = 0
        while _why_not_add(state, player, kind, count + 1, room, fights) is None:
            count += 1
            most[kind.id] = count
    return most


def buy(state: State, player: Player, kind_id: str, count: int, events: list[Event]) -> None:
    kind = state.book.kinds.get(kind_id)
    if kind is None or kind.is_ridden:
        raise refusals.UNKNOWN_KIND.refusal()
    forbid(why_not_buy(state, player, kind, count))
    state.players[player.seat] = _after_buying(player, kind, count)
    secret = state.book.secret_purchase
    events.append(Bought(player.seat, kind_id, count, audience=state.team_of(player) if secret else None))
    if not secret:
        state.waiting = state.waiting[1:] + state.waiting[:1]


def why_not_pass(state: State, player: Player) -> Reason | None:
    after = player.copy()
    after.done = True
    return _why_not_pick_now(state, player) or why_not_settle_for(state.book, after)


def stop_buying(state: State, player: Player, events: list[Event]) -> None:
    forbid(why_not_pass(state, player))
    player.done = True
    state.stop_waiting_for(player.seat)
    events.append(Passed(player.seat))
