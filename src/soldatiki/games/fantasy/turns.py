"""The order of play (F3, F7). A phase with nothing to decide passes by itself."""

from mypy_extensions import i64

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice, roll_off
from soldatiki.core.reasons import Reason, forbid
from soldatiki.games.fantasy import capture, deployment, ending, magic, manoeuvre, melee, prisoners, refusals, shooting
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.events import Readied, Rolled, RolledOff, TurnBegan
from soldatiki.games.fantasy.state import Player, State


def begin_battle(state: State, dice: Dice, events: list[Event]) -> None:
    sides = state.book.side_of
    # Each side's first player, then each side's second, and so on.
    seats = sorted(range(len(sides)), key=lambda seat: (seat - sides.index(sides[seat]), seat))
    first, rounds = roll_off([seat for seat in seats if state.players[seat].in_play], dice)
    events += [RolledOff(among, faces) for among, faces in rounds]
    state.order = tuple(seats[seats.index(first) :] + seats[: seats.index(first)])
    state.round = 1
    _begin_turn(state, state.players[first], dice, events)


def _begin_turn(state: State, player: Player, dice: Dice, events: list[Event]) -> None:
    state.phase = Phase.MANOEUVRE
    state.waiting = (player.seat,)
    state.card = None
    state.shots_left = 0
    state.has_offered = False
    state.duels_fought = state.storms_paid = ()
    player.stone_skin = False
    player.gale = 1
    events.append(TurnBegan(player.seat, state.round))
    capture.take_unguarded_guns(state, events)
    die = dice.roll()
    state.steps_left = max(die + player.modifier, i64(0))  # F30
    player.modifier = 0
    events.append(Rolled(player.seat, "manoeuvre", die, state.steps_left))


def _next_turn(state: State, dice: Dice, events: list[Event]) -> None:
    prisoners.recall_strays(state)
    index = state.order.index(state.mover().seat)
    while True:
        index = (index + 1) % len(state.order)
        if index == 0:
            if ending.is_out_of_time(state):
                ending.end_by_shares(state, events)
                return
            state.round += 1
        if state.players[state.order[index]].in_play:
            _begin_turn(state, state.players[state.order[index]], dice, events)
            return


def _end_phase(state: State, dice: Dice, events: list[Event]) -> None:
    mover = state.mover()
    if state.phase is Phase.MANOEUVRE:
        for offerer in prisoners.offerers_to(state, mover.seat):
            prisoners.close(offerer, "lapsed", events)
        state.phase = Phase.MELEE
        state.steps_left = 0
    elif state.phase is Phase.MELEE:
        state.phase = Phase.SHOOTING
        if shooting.load(state, events):
            state.shots_left = dice.roll()
            events.append(Rolled(mover.seat, "shooting", state.shots_left, state.shots_left))
    elif state.phase is Phase.SHOOTING:
        shooting.end_phase(state)
        state.phase = Phase.MAGIC
        magic.roll_die(state, dice, events)
    elif state.card is not None:
        state.card = None
        state.steps_left = state.shots_left = 0
        capture.take_unguarded_guns(state, events)
    else:
        _next_turn(state, dice, events)


def _has_decision(state: State, events: list[Event]) -> bool:
    if state.returning() is not None:
        return True
    if state.phase is Phase.MELEE:
        return bool(melee.duels(state))
    if state.shots_left > 0:
        return shooting.load(state, events)
    if manoeuvre.has_a_move(state):
        return True
    if state.phase is Phase.MANOEUVRE:
        return bool(prisoners.posts(state) or prisoners.offers(state) or prisoners.answers(state, state.mover().seat))
    if state.effect() == "fly":
        return bool(state.warriors(state.mover().seat, Status.FIELD))
    return state.card is not None and len(magic.choices(state)) > 1


def carry_on(state: State, dice: Dice, events: list[Event]) -> bool:
    """Play on until someone has a decision to make. Returns whether a turn ended."""
    mover = state.waiting
    while state.phase is not Phase.OVER and state.phase is not Phase.DEPLOYMENT:
        ending.remove_beaten_sides(state, "last_standing", events)
        if state.outcome is not None:
            break
        prisoners.drop_empty_offers(state, events)
        if not state.mover().in_play:
            _next_turn(state, dice, events)
        elif _has_decision(state, events):
            break
        elif state.card is not None and (only := magic.choices(state)):
            magic.choose(state, only[0], dice, events)
            capture.take_unguarded_guns(state, events)
        else:
            _end_phase(state, dice, events)
    return state.waiting != mover


def why_not_finish(state: State) -> Reason | None:
    if state.shots_left > 0:
        return None if state.book.hold_fire else refusals.MUST_FIRE
    return refusals.MUST_CHOOSE if state.phase is Phase.MAGIC and not manoeuvre.is_stepping(state) else None


def finish(state: State, player: Player, dice: Dice, events: list[Event]) -> None:
    if state.phase is Phase.DEPLOYMENT:
        events.append(Readied(player.seat))
        stop_deploying(state, player, dice, events)
    else:
        forbid(why_not_finish(state))
        _end_phase(state, dice, events)


def stop_deploying(state: State, player: Player, dice: Dice, events: list[Event]) -> None:
    others = tuple([seat for seat in state.waiting if seat != player.seat])
    state.waiting = others or deployment.next_to_deploy(state, player.side)
    if not state.waiting:
        begin_battle(state, dice, events)
