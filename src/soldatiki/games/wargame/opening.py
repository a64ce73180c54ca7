"""The first position of a scenario."""

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.errors import InputError, Refusal, unknown
from soldatiki.games.wargame import purchase, teams, turns
from soldatiki.games.wargame.actions import Placement
from soldatiki.games.wargame.board import empty_board
from soldatiki.games.wargame.deployment import Ground
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.scenario import MAX_UNITS
from soldatiki.games.wargame.state import Player, Side, State
from soldatiki.games.wargame.view import Zone


def before_any_roll(book: Rulebook) -> State:
    """Raises InputError for a scenario that cannot be played with this ruleset."""
    scenario = book.scenario
    players = [Player(seat, None, scenario.budget, 0, {}) for seat in range(sum(scenario.sides))]
    state = State(book, empty_board(book.grid), players, [Side(True, 0, 0) for _ in scenario.sides])
    # With one player a side there are no teams to form.
    if (scenario.teams, scenario.teams_by) == ("before", "choice") or max(scenario.sides) == 1:
        teams.form_at_once(state, False, Dice(0), [])
    for player in players:
        player.room = book.room(player.side)
    if scenario.armies:
        _place_ready_armies(state)
    else:
        _check_budget(state)
    return state


def begin(state: State, dice: Dice, events: list[Event]) -> None:
    if state.book.scenario.armies:
        turns.begin_battle(state, dice, events)
        return
    if state.book.scenario.teams == "before" and state.players[0].side is None:
        teams.form_at_once(state, True, dice, events)
        for player in state.players:
            player.room = state.book.room(player.side)
    turns.begin_purchase(state, dice, events)


def _check_budget(state: State) -> None:
    book = state.book
    if any(purchase.why_not_viable(book, player) for player in state.players):
        raise InputError(f"budget: no fighting unit costs at most {book.scenario.budget} points and fits the zone")
    cheapest = min(kind.price for kind in book.for_sale)
    if sum(min(player.room, player.points // cheapest) for player in state.players) > MAX_UNITS:
        raise InputError(f"budget: it could buy more than the limit of {MAX_UNITS} units")


def _place_ready_armies(state: State) -> None:
    book = state.book
    ground = Ground(book, book.zones[0])
    for player, army in zip(state.players, book.scenario.armies, strict=True):
        ground.zone = Zone(0, 0, book.grid.columns - 1, book.grid.rows - 1, book.zones[player.team()].south)
        where = f"armies.{player.seat + 1}"
        layout: list[Placement] = []
        for rank in army.ranks:
            if rank.unit not in book.kinds:
                raise InputError(f"{where}: {unknown('unit', rank.unit, book.kinds)}")
            column, row = rank.at
            for east in range(rank.count):
                try:
                    layout.append(ground.place(Placement(rank.unit, (column + east, row))))
                except Refusal:
                    raise InputError(f"{where}: no room for {rank.unit} at [{column + east}, {row}]") from None
        if not any(book.kinds[placement.unit].fights for placement in layout):
            raise InputError(f"{where}: an army needs a fighting unit")
        player.layout = tuple(layout)
