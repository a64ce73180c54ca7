"""The strokes that diagrams are made of. Only numbers and signs are ever written in one."""

from math import atan2, degrees

Point = tuple[float, float]
INK, PAPER, GRASS, STONE, GOLD = "#33241a", "#fffaec", "#d5e3b0", "#c9c1b2", "#f2c75c"
OWN, ENEMY = "#b5352a", "#2c5aa8"


def sketch(width: int, height: int, *strokes: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="15" font-weight="bold" text-anchor="middle" stroke-linecap="round">'
        f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>{"".join(strokes)}</svg>'
    )


def label(at: Point, text: object, colour: str = INK) -> str:
    return f'<text x="{at[0]:.0f}" y="{at[1] + 5:.0f}" fill="{colour}">{text}</text>'


def box(left: float, top: float, width: float, height: float, fill: str, corner: float = 0) -> str:
    return (
        f'<rect x="{left:.0f}" y="{top:.0f}" width="{width:.0f}" height="{height:.0f}" rx="{corner:.0f}" '
        f'fill="{fill}" stroke="{INK}"/>'
    )


def disc(at: Point, radius: float, fill: str) -> str:
    return f'<circle cx="{at[0]:.0f}" cy="{at[1]:.0f}" r="{radius:.0f}" fill="{fill}" stroke="{INK}"/>'


def line(start: Point, end: Point, colour: str = INK, width: int = 2) -> str:
    ends = f"M{start[0]:.0f} {start[1]:.0f} {end[0]:.0f} {end[1]:.0f}"
    return f'<path d="{ends}" stroke="{colour}" stroke-width="{width}"/>'


def arrow(start: Point, end: Point) -> str:
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    place = f"translate({end[0]:.0f} {end[1]:.0f}) rotate({round(turn)})"
    return line(start, end) + f'<path d="M2 0-8-5v10z" fill="{INK}" transform="{place}"/>'


def man(at: Point, text: object = "") -> str:
    return disc(at, 13, OWN) + label(at, text, PAPER)


def foe(at: Point, text: object = "") -> str:
    """Square, so that the sides differ in print too."""
    return box(at[0] - 12, at[1] - 12, 24, 24, ENEMY, 5) + label(at, text, PAPER)


def die(at: Point, pips: int = 3) -> str:
    spots = {3: [(-5, -5), (0, 0), (5, 5)], 4: [(-5, -5), (5, -5), (-5, 5), (5, 5)]}[pips]
    dots = [disc((at[0] + x, at[1] + y), 1, INK) for x, y in spots]
    return box(at[0] - 10, at[1] - 10, 20, 20, "#fff", 4) + "".join(dots)
