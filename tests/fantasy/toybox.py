"""Small positions for tests."""

from soldatiki import load_setup
from soldatiki.core.dice import ScriptedDice
from soldatiki.games.fantasy import spots, turns
from soldatiki.games.fantasy.actions import Move, Step
from soldatiki.games.fantasy.advice.aiming import aim_at_point
from soldatiki.games.fantasy.enums import Phase, Status
from soldatiki.games.fantasy.referee import FantasyReferee
from soldatiki.games.fantasy.shooting import SCATTER_FACES
from soldatiki.match.match import with_dice

TRUE = (SCATTER_FACES // 2 + 1,) * 3  # the dice of a shot with no scatter
WALL = {"kind": "wall", "at": [900, 600], "length": 400}  # x from 880 to 920, y from 400 to 800
TOWER = {"kind": "tower", "at": [900, 845]}  # x from 855 to 945, y from 800 to 890
GUNS = ("cannon", "ballista", "catapult")
ZONES = [[[0, 0], [400, 1200]], [[1400, 0], [1800, 1200]], [[700, 0], [1100, 100]]]


def toybox(*pieces, dice=(), phase="manoeuvre", left=6, buildings=(), rules=None, sides=(1, 1), spares=True, **state):
    """Seat 0's turn, with `left` steps or shots. After `dice`, every die shows 2, which does no magic.

    A piece is (kind, seat, x, y), then any attributes as a dictionary; ids follow the order given. With `spares`,
    each seat also has a warrior in a far corner, so that one loss does not end the game.
    """
    seats = range(sum(sides))
    settings = {
        "sides": list(sides),
        "armies": [{"warriors": 1} for _ in seats],
        "buildings": list(buildings),
        "zones": [{"start": start, "end": end} for start, end in ZONES],
    }
    setup = load_setup("fantasy/field", rules, settings=settings)
    game, book = setup.variant.first.copy(), setup.variant.book
    models, game.pieces = game.pieces, []
    for kind, seat, x, y, *changes in [
        *pieces,
        *(("warrior", seat, 20 + 580 * seat, 1180) for seat in seats if spares),
    ]:
        piece = type(models[0])(
            len(game.pieces), (book.guns | book.figures)[kind], seat, book.side_of[seat], book.table.ground
        )
        attributes = {"shells": 5 if kind in GUNS else 0, **dict(*changes)}
        piece.become(Status(attributes.pop("status", "field")))
        spots.put(game, piece, (x, y))
        for name, value in attributes.items():
            setattr(piece, name, value)
        game.pieces.append(piece)
    game.phase, game.order, game.waiting, game.round = Phase(phase), tuple(seats), (0,), 1
    game.steps_left, game.shots_left = (left * (phase == name) for name in ("manoeuvre", "shooting"))
    for name, value in state.items():
        setattr(game, name, value)
    return with_dice(setup, ScriptedDice([*dice, *[2] * 3000]), FantasyReferee(game))


def magic(face, *pieces, card=None, dice=(), **how):
    """Seat 0 rolls this on the magic die, and on a 5 draws `card`. Returns the match and the events."""
    match = toybox(*pieces, phase="shooting", left=0, dice=[face, *([1] if card else []), *dice], **how)
    state, events = match.referee.state, []
    if card:
        state.unseen_cards = (card,)
    turns.carry_on(state, match._dice, events)
    match._dice.rolled.clear()
    return match, events


def walk(piece, *points):
    return Move(tuple(Step(piece, point) for point in points))


def shot(match, gun, x, y, height=40):
    state = match.referee.state
    return aim_at_point(state, state.pieces[gun], x, y, height)


def piece(match, number):
    return match.view(None).pieces[number]


def status(match, number):
    return piece(match, number).status.value


def told(events, kind):
    return [event for event in events if type(event).__name__ == kind]
