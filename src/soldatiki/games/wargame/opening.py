"""The first position of a scenario."""

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.errors import Refusal
from soldatiki.core.faults import Fault, unknown_name
from soldatiki.games.wargame import purchase, teams, turns
from soldatiki.games.wargame.actions import Placement
from soldatiki.games.wargame.advice import templates
from soldatiki.games.wargame.board import empty_board
from soldatiki.games.wargame.deployment import Ground
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.games.wargame.scenario import MAX_UNITS, ReadyArmy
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
        _muster_ready_armies(state)
    else:
        _check_budget(state)
    return state


def begin(state: State, dice: Dice, events: list[Event]) -> None:
    if state.book.scenario.armies:
        if state.book.scenario.placed:
            turns.begin_battle(state, dice, events)
        else:
            turns.carry_on(state, dice, events)  # nobody is left to buy, so deployment begins
        return
    if state.book.scenario.teams == "before" and state.players[0].side is None:
        teams.form_at_once(state, True, dice, events)
        for player in state.players:
            player.room = state.book.room(player.side)
    turns.begin_purchase(state, dice, events)


def _check_budget(state: State) -> None:
    book = state.book
    if any(purchase.why_not_viable(book, player) for player in state.players):
        cause = f"no fighting unit costs at most {book.scenario.budget} points and fits the zone"
        raise Fault("poor", cause, "budget")
    cheapest = min(kind.price for kind in book.for_sale)
    if sum(min(player.room, player.points // cheapest) for player in state.players) > MAX_UNITS:
        raise Fault("rich", f"it could buy more than the limit of {MAX_UNITS} units", "budget", most=MAX_UNITS)


def _muster_ready_armies(state: State) -> None:
    """All ranks come first, so that lists are laid out around them."""
    book = state.book
    ground = Ground(book, book.zones[0])
    for player, army in zip(state.players, book.scenario.armies, strict=True):
        ground.zone = Zone(0, 0, book.grid.columns - 1, book.grid.rows - 1, book.zones[player.team()].south)
        player.layout = _in_ranks(ground, army, f"armies.{player.seat + 1}")
    for player, army in zip(state.players, book.scenario.armies, strict=True):
        key = f"armies.{player.seat + 1}"
        _enlist(book, player, army, key)
        if book.scenario.placed and player.army:
            ground.zone = book.zones[player.team()]
            try:
                player.layout += templates.in_formation(state, player, ground, army.formation)
            except Refusal:
                raise Fault("crowded", "the army does not fit into its zone", key) from None


def _in_ranks(ground: Ground, army: ReadyArmy, key: str) -> tuple[Placement, ...]:
    layout: list[Placement] = []
    for rank in army.ranks:
        if rank.unit not in ground.book.kinds:
            raise unknown_name("unit", rank.unit, ground.book.kinds, key)
        column, row = rank.at
        for east in range(rank.count):
            try:
                layout.append(ground.place(Placement(rank.unit, (column + east, row))))
            except Refusal:
                at = f"[{column + east}, {row}]"
                raise Fault("no-room", f"no room for {rank.unit} at {at}", key, at=at) from None
    return tuple(layout)


def _enlist(book: Rulebook, player: Player, army: ReadyArmy, key: str) -> None:
    for_sale = [kind.id for kind in book.for_sale]
    for unit in army.units:
        if unit not in for_sale:
            raise unknown_name("unit", unit, for_sale, f"{key}.units")
    player.army = {unit: army.units[unit] for unit in sorted(army.units) if army.units[unit]}
    if sum([book.kinds[unit].hexes * count for unit, count in player.army.items()]) > player.room:
        raise Fault("crowded", f"the army does not fit into its zone, which takes {player.room} hexes (W8)", key)
    if not (purchase.has_fighter(book, player) or any(book.kinds[rank.unit].fights for rank in army.ranks)):
        raise Fault("no-fighter", "an army needs a fighting unit", key)
