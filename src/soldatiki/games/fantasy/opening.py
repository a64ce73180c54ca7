"""The first position of a scenario (F1 to F3)."""

from soldatiki.core.data import Event
from soldatiki.core.dice import Dice
from soldatiki.core.errors import InputError, unknown
from soldatiki.games.fantasy import deployment, shooting, turns
from soldatiki.games.fantasy.advice import layouts
from soldatiki.games.fantasy.piece import Piece
from soldatiki.games.fantasy.rulebook import Kind, Rulebook
from soldatiki.games.fantasy.state import Player, State


def _kind(kinds: dict[str, Kind], what: str, name: str, seat: int) -> Kind:
    if name not in kinds:
        raise InputError(f"armies.{seat + 1}: {unknown(what, name, kinds)}")
    return kinds[name]


def before_any_roll(book: Rulebook) -> State:
    """Raises InputError for a scenario that cannot be played with this ruleset."""
    state = State(book, [Player(seat, side) for seat, side in enumerate(book.side_of)], [])
    for seat, army in enumerate(book.scenario.armies):
        kinds = [_kind(book.guns, "gun", name, seat) for name in army.guns]
        for name, count in [*army.figures.items(), ("warrior", army.warriors)]:
            kinds += [_kind(book.figures, "figure", name, seat)] * count
        for kind in kinds:
            state.pieces.append(Piece(len(state.pieces), kind, seat, book.side_of[seat], book.table.ground))
        shooting.deal(state.guns(seat), army.shells)
        if not layouts.lay_out(state, seat, "line"):
            raise InputError(f"armies.{seat + 1}: the army does not fit into its zone")
    return state


def begin(state: State, dice: Dice, events: list[Event]) -> None:
    if state.book.scenario.placed:
        turns.begin_battle(state, dice, events)
        turns.carry_on(state, dice, events)
    else:
        state.waiting = deployment.next_to_deploy(state, None)
