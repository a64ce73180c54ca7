"""The diagrams of Битвы Fantasy, by the names that fantasy.toml gives them."""

from collections.abc import Callable
from itertools import pairwise

from soldatiki.games.fantasy.ruleset import Ruleset
from soldatiki.manual.sketch import ENEMY, GOLD, INK, OWN, STONE, arrow, box, die, disc, foe, label, line, man, sketch

FLOOR = 140


def _standing(x: float, colour: str) -> str:
    return box(x - 7, FLOOR - 24, 14, 24, colour, 3) + disc((x, FLOOR - 30), 6, colour)


def _within_a_step(rules: Ruleset) -> str:
    reach = disc((100, 85), 74, GOLD) + arrow((114, 85), (172, 85)) + label((142, 70), rules.options.step)
    return sketch(300, 170, reach, man((100, 85)), foe((46, 50)), foe((230, 110)), label((258, 110), "×"))


def _steps(_: Ruleset) -> str:
    strokes, count = [die((30, 30), 4)], 0
    for route in ([(80, 50), (145, 35), (210, 45), (275, 30)], [(100, 100), (165, 100)]):
        strokes.append(man(route[0]))
        for (x, y), (to_x, to_y) in pairwise(route):
            count += 1
            strokes += [arrow((x + 16, y), (to_x - 16, to_y)), disc((to_x, to_y), 12, GOLD), label((to_x, to_y), count)]
    return sketch(310, 130, *strokes)


def _climb(rules: Ruleset) -> str:
    heights, step = (rules.sizes.wall_height, rules.sizes.tower_height), rules.options.step
    scale = 110 / max(heights)
    strokes = [line((10, FLOOR), (310, FLOOR))]
    for left, width, height in zip((80, 220), (40, 70), heights, strict=True):
        top = FLOOR - height * scale
        strokes += [box(left, top, width, height * scale, STONE), label((left + width / 2, top - 12), height)]
        for reached in range(0, height, step):
            start, end = FLOOR - reached * scale, FLOOR - min(reached + step, height) * scale
            strokes.append(arrow((left - 12, start - 3), (left - 12, end + 3)))
        strokes.append(_standing(left - 40, OWN))
    return sketch(320, 155, *strokes)


def _flight(_: Ruleset) -> str:
    dashed = f'fill="none" stroke="{INK}" stroke-width="2" stroke-dasharray="2 6"'
    shots = f'<path d="M52 118Q120 104 186 108M44 114Q170-85 284 104" {dashed}/>'
    gun = line((28, 128), (48, 118), OWN, 12) + disc((32, 131), 9, GOLD)
    scenery = line((10, FLOOR), (330, FLOOR)) + box(190, 75, 26, FLOOR - 75, STONE) + _standing(290, ENEMY)
    return sketch(340, 155, scenery, shots, gun, disc((185, 108), 4, INK), disc((282, 100), 4, INK))


DIAGRAMS: dict[str, Callable[[Ruleset], str]] = {
    "within-a-step": _within_a_step,
    "steps": _steps,
    "climb": _climb,
    "flight": _flight,
}
