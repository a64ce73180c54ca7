"""The order of play: from the purchase through deployment to the turns of the battle (W3, W11, W17)."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.wargame import deployment, ending, purchase, refusals, teams, trade
from soldatiki.games.wargame.actions import Offer
from soldatiki.games.wargame.battle import owes_a_fight
from soldatiki.games.wargame.enums import Effort, Phase
from soldatiki.games.wargame.events import PhaseBegan, Rose, TurnBegan
from soldatiki.games.wargame.state import State
from soldatiki.games.wargame.unit import Unit


def to_act(state: State, known_offers: list[Offer | None] | None = None) -> tuple[int, ...]:
    """A view passes the offers that it shows: owing an answer to a secret offer is as secret as the offer."""
    if state.phase is Phase.PURCHASE:
        offers = [player.offer for player in state.players] if known_offers is None else known_offers
        asked = [offer.to for offer in offers if offer is not None]
        return tuple(dict.fromkeys([*asked, *purchase.buyers(state)]))
    if state.phase is Phase.TEAMS or (state.phase is Phase.BATTLE and not state.book.allies_together):
        return state.waiting[:1]
    return state.waiting


def begin_purchase(state: State, dice: Dice, events: list[Event]) -> None:
    _enter(state, Phase.PURCHASE, events)
    if not state.book.secret_purchase:
        state.waiting = state.order = tuple(teams.roll_for_order(state, "buying", dice, events))


def _enter(state: State, phase: Phase, events: list[Event]) -> None:
    state.phase = phase
    state.waiting = tuple([player.seat for player in state.players if not player.resigned])
    for player in state.players:
        player.done = False
    events.append(PhaseBegan(phase))


def carry_on(state: State, dice: Dice, events: list[Event]) -> bool:
    """Begin the next phase or turn if nobody is left to wait for. Returns whether one began."""
    if state.phase is Phase.BATTLE and not state.sides[state.turn_side].in_play:
        state.waiting = ()
    if state.waiting or state.phase is Phase.OVER:
        return False
    if state.phase is Phase.PURCHASE:
        _end_purchase(state, dice, events)
    elif state.phase is Phase.TEAMS:
        _begin_deployment(state, events)
    elif state.phase is Phase.DEPLOYMENT:
        begin_battle(state, dice, events)
    else:
        _next_turn(state, events)
    return True


def _end_purchase(state: State, dice: Dice, events: list[Event]) -> None:
    for player in state.players:
        trade.close(state, player, "lapsed", events)
    if any(player.side is None for player in state.players):
        if state.book.scenario.teams_by == "choice":
            _enter(state, Phase.TEAMS, events)
            return
        teams.form_at_once(state, True, dice, events)
    _begin_deployment(state, events)


def _begin_deployment(state: State, events: list[Event]) -> None:
    _enter(state, Phase.DEPLOYMENT, events)
    for side in ending.sides_in_play(state):
        if state.outcome is None and not state.seats_of(side):
            ending.beat(state, side, "resigned", events)


def begin_battle(state: State, dice: Dice, events: list[Event]) -> None:
    deployment.reveal(state)
    _enter(state, Phase.BATTLE, events)
    first = teams.highest_roller(ending.sides_in_play(state), "first_turn", dice, events)
    count = len(state.sides)
    state.order = tuple([(first + later) % count for later in range(count)])
    state.round = 1
    _begin_turn(state, first, events)


def _next_turn(state: State, events: list[Event]) -> None:
    index = state.order.index(state.turn_side)
    while True:
        index = (index + 1) % len(state.order)
        if index == 0:
            if state.round - state.last_kill_round >= state.book.quiet_rounds:
                ending.end_by_losses(state, events)
                return
            state.round += 1
        if state.sides[state.order[index]].in_play:
            _begin_turn(state, state.order[index], events)
            return


def _begin_turn(state: State, side: i64, events: list[Event]) -> None:
    state.turn_side = side
    events.append(TurnBegan(side, state.round))
    has_fighters = [False] * len(state.players)
    for unit in state.board.units:
        if unit.side == side:
            has_fighters[unit.seat] = has_fighters[unit.seat] or unit.kind.fights
            if unit.stunned:
                events.append(Rose(unit.who()))
            refresh(state, unit)
    state.waiting = tuple([seat for seat in state.seats_of(side) if has_fighters[seat]])


def refresh(state: State, unit: Unit) -> None:
    if unit.stunned:
        state.board.set_stunned(unit, False)  # W23, W24
    unit.moves_left = unit.kind.move if unit.kind.fights else 0
    unit.driven = 0
    unit.effort = Effort.FRESH
    unit.has_shot = False
    unit.reload = max(unit.reload - 1, i64(0))


def why_not_end_turn(state: State, seat: i64) -> Reason | None:
    for unit in state.board.units:
        if unit.seat == seat and owes_a_fight(state, unit):
            return refusals.MUST_FIGHT
    return None


def end_turn(state: State, seat: i64) -> None:
    forbid(why_not_end_turn(state, seat))
    state.stop_waiting_for(seat)
