"""WAR GAME's diagrams, by the names that wargame.toml gives them."""

from collections.abc import Callable, Iterable

from soldatiki.games.wargame.clash import Clash, attack_of
from soldatiki.games.wargame.rulebook import Rulebook
from soldatiki.manual.sketch import (
    ENEMY,
    GOLD,
    GRASS,
    OWN,
    PAPER,
    Point,
    arrow,
    box,
    die,
    disc,
    foe,
    label,
    line,
    man,
    sketch,
)

Hex = tuple[int, int]
RANGES_DRAWN = 8


def _at(column: int, row: int) -> Point:
    return 28 + (column + row % 2 / 2) * 36, 30 + row * 31


def _around(column: int, row: int) -> list[Hex]:
    """Clockwise from east."""
    east = column + row % 2
    below, above = [(east, row + 1), (east - 1, row + 1)], [(east - 1, row - 1), (east, row - 1)]
    return [(column + 1, row), *below, (column - 1, row), *above]


def _hexes(cells: Iterable[Hex], fill: str = GRASS) -> str:
    outlines = "".join("M{:.0f} {:.0f}m0-21 18 11v20l-18 11-18-11v-20z".format(*_at(*cell)) for cell in cells)
    return f'<path d="{outlines}" fill="{fill}" stroke="#7d8a58"/>'


def _field(columns: int, rows: int = 3) -> str:
    return _hexes((column, row) for column in range(columns) for row in range(rows))


def _horse(head: Hex, tail: Hex, colour: str) -> str:
    return line(_at(*head), _at(*tail), colour, 24) + disc(_at(*head), 5, PAPER)


def _between(start: Hex, end: Hex, skipped: float, reached: float) -> str:
    (x, y), (to_x, to_y) = _at(*start), _at(*end)
    first, last = [(x + (to_x - x) * share, y + (to_y - y) * share) for share in (skipped, reached)]
    return arrow(first, last)


def _zones(book: Rulebook) -> str:
    columns, rows = book.ruleset.board.columns, book.ruleset.board.rows
    scale = min(320 / columns, 160 / rows)
    left, top = 170 - columns * scale / 2, 90 - rows * scale / 2
    strokes = [box(left, top, columns * scale, rows * scale, GRASS)]
    for number, zone in enumerate(book.zones, 1):
        x, y = left + zone.left * scale, top + zone.top * scale
        width, height = (zone.right - zone.left + 1) * scale, (zone.bottom - zone.top + 1) * scale
        strokes += [box(x, y, width, height, OWN if zone.south else ENEMY)]
        strokes += [label((x + width / 2, y + height / 2), number, PAPER)]
    return sketch(340, 180, *strokes)


def _control(_: Rulebook) -> str:
    held = [*_around(3, 1), *_around(6, 1), *_around(7, 1)]
    pieces = [foe(_at(3, 1)), _horse((6, 1), (7, 1), ENEMY), man(_at(0, 1)), _between((0, 1), (2, 1), 0.25, 1)]
    return sketch(
        362, 122, _field(9), _hexes(held, GOLD), *(label(_at(*cell), "×") for cell in held[:3] + held[4:]), *pieces
    )


def _horse_move(_: Rulebook) -> str:
    before = _horse((1, 1), (0, 1), OWN) + _between((1, 1), (2, 0), 0.4, 1)
    return sketch(326, 122, _field(8), before, arrow(_at(3, 1), _at(4, 1)), _horse((7, 0), (6, 1), OWN))


def _joint_attack(book: Rulebook) -> str:
    light, heavy = book.kinds["light_swordsman"], book.kinds["heavy_swordsman"]
    clash = Clash(book, [light] * 3, heavy)
    strength = attack_of(light, heavy)
    men = [man(_at(*cell), strength) for cell in _around(1, 1)[1:4]]
    terms = " + ".join(map(str, [strength] * 3 + [clash.crowd_bonus]))
    sums = [label((228, 44), f"{terms} +", OWN), die((312, 44)), label((278, 80), f"{clash.defence} +", ENEMY)]
    return sketch(340, 122, _field(3), foe(_at(1, 1), clash.defence), *men, *sums, die((312, 80), 4))


def _bowshot(book: Rulebook) -> str:
    hit = book.kinds["archer"].source.hit
    faces = [f"≤{face}" if face else "×" for face in hit[:RANGES_DRAWN]] + ["…" if len(hit) > RANGES_DRAWN else "×"]
    marks = [label(_at(column, 0), face) for column, face in enumerate(faces, 1)]
    ranges = [label((_at(column, 0)[0], 66), column, "#675541") for column in range(1, len(faces))]
    return sketch(56 + 36 * len(faces), 82, _field(len(faces) + 1, 1), man(_at(0, 0)), *marks, *ranges)


def _stray_ball(_: Rulebook) -> str:
    ring = _around(5, 1)
    faces = [label(_at(*cell), face) for face, cell in enumerate(ring, 1)]
    shot = man(_at(0, 1)) + _between((0, 1), (4, 1), 0.12, 0.85)
    return sketch(290, 122, _field(7), _hexes(ring, GOLD), *faces, foe(_at(5, 1)), shot)


DIAGRAMS: dict[str, Callable[[Rulebook], str]] = {
    "zones": _zones,
    "control": _control,
    "horse": _horse_move,
    "joint-attack": _joint_attack,
    "bowshot": _bowshot,
    "stray-ball": _stray_ball,
}
