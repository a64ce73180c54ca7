"""A picture as a list of plain shapes, in pixels, which is written as SVG or painted."""

import math
from dataclasses import dataclass, field

Point = tuple[float, float]

INK = "#33241c"
PAPER = "#fbf3dc"


@dataclass(frozen=True)
class Polygon:
    points: list[Point]
    fill: str
    outline: str | None = None
    width: float = 1.0


@dataclass(frozen=True)
class Line:
    """With round ends."""

    points: list[Point]
    colour: str
    width: float = 1.0


@dataclass(frozen=True)
class Disc:
    at: Point
    radius: float
    fill: str
    outline: str | None = None
    width: float = 1.0


@dataclass(frozen=True)
class Label:
    """`at` is the middle of its height, at its left end or its centre."""

    at: Point
    text: str
    size: float
    colour: str = INK
    is_centred: bool = False


Shape = Polygon | Line | Disc | Label


@dataclass
class Drawing:
    width: int
    height: int
    title: str = ""
    shapes: list[Shape] = field(default_factory=list)


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def regular(at: Point, radius: float, corners: int, turn: float = 0.0) -> list[Point]:
    """With no `turn`, in degrees, a corner points up."""
    angles = [math.radians(turn + 360 * corner / corners) for corner in range(corners)]
    return [(at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle)) for angle in angles]


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(first + (second - first) * share) for first, second in pairs).hex()
