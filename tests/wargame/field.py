"""Small positions for tests, drawn as text."""

from pathlib import Path

from soldatiki import load_setup
from soldatiki.core.dice import ScriptedDice
from soldatiki.games.wargame.enums import Phase
from soldatiki.games.wargame.position import Position, StoredPlayer, StoredSide, StoredUnit
from soldatiki.match.match import with_dice

KINDS = {
    "st": "staffman", "ls": "light_swordsman", "sp": "spearman", "ar": "archer", "hs": "heavy_swordsman",
    "ax": "axeman", "ha": "halberdier", "lc": "light_cavalry", "hc": "heavy_cavalry", "el": "elephant",
    "ca": "cannon", "ch": "chariot", "cs": "chariot+spearman", "cb": "chariot+archer",
}  # fmt: skip
FIGURES = Path(__file__).with_name("figures.toml")
ORIGIN = (10, 10)


def at(column, row):
    """The hex at this place in a drawing."""
    return ORIGIN[0] + column, ORIGIN[1] + row


def field(drawing, dice=(), sides=(1, 1), rules=None, origin=ORIGIN, reserves=True):
    """A battle in which side 0 is to move.

    A unit is its kind and seat (`ax0`), with `!` if stunned; `<<<` is the tail of the unit before it. Ids count
    from 0 in reading order. Odd rows lie half a hex to the right. With `reserves`, each seat also has a staffman
    far away, so that one death does not end the game.
    """
    setup = load_setup("wargame/classic", FIGURES, rules, settings={"sides": list(sides)})
    kinds = setup.variant.book.kinds
    side_of = [side for side, size in enumerate(sides) for _ in range(size)]
    placed = []
    for row, line in enumerate(drawing.strip().splitlines()):
        words = line.split()
        for column, word in enumerate(words):
            if word[:2] in KINDS:
                place = (origin[0] + column, origin[1] + row)
                tail = (place[0] + 1, place[1]) if words[column + 1 : column + 2] == ["<<<"] else None
                placed.append((KINDS[word[:2]], int(word[2]), place, tail, word.endswith("!")))
    if reserves:
        placed += [("staffman", seat, (70, 2 + 9 * seat), None, False) for seat in range(len(side_of))]
    units = {
        number: StoredUnit(
            kind, seat, place, tail, kinds[kind].move, stunned=stunned, chariot_id=50 + number if "+" in kind else None
        )
        for number, (kind, seat, place, tail, stunned) in enumerate(placed)
    }
    prices = [sum(kinds[u.kind].price for u in units.values() if side_of[u.seat] == s) for s in range(len(sides))]
    position = Position(
        phase=Phase.BATTLE,
        players={seat: StoredPlayer(side) for seat, side in enumerate(side_of)},
        sides={side: StoredSide(True, price, 0) for side, price in enumerate(prices)},
        order=tuple(range(len(sides))),
        waiting=tuple(range(sides[0])),
        round=1,
        turn_side=0,
        last_kill_round=0,
        unit_ids=100,
        units=units,
    )
    return with_dice(setup, ScriptedDice(dice), setup.variant.restore(position))


def begin(dice=(6, 1), options=None, **settings):
    """A game from its very start, with scripted dice. By default seat 0 buys first."""
    setup = load_setup("wargame/classic", FIGURES, {"options": options or {}}, settings=settings)
    script = ScriptedDice(dice)
    referee = setup.variant.begin(script, [])
    script.rolled.clear()
    return with_dice(setup, script, referee)


def unit(match, number):
    """None once it has left the board."""
    return next((found for found in match.view(None).units if found.id == number), None)
