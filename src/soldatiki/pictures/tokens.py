"""How pieces are marked: a colour for the seat, a shape for the side, and a letter for the kind."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from soldatiki.pictures.drawing import INK, Disc, Label, Point, Polygon, Shape, blend, regular

# The browser's colours, in the order that it gives them to sides.
_PAINTS = ["#c8372d", "#2f62b8", "#f0c02e", "#eeeae0", "#7d43a8", "#3b3a42", "#f08a2c", "#45bfd6"]
_KINDRED = {"#c8372d": "#f08a2c", "#2f62b8": "#45bfd6"}
_PALE = {"#f0c02e", "#eeeae0", "#f08a2c", "#45bfd6"}
# Corners, turn and size of each side's shape after the first, which is round; so greyscale loses nothing.
_SHAPES = [(4, 45, 1.24), (4, 0, 1.25), (5, 0, 1.14), (3, 0, 1.4), (6, 30, 1.1)]


@dataclass(frozen=True)
class Livery:
    colour: str
    side: int | None

    @property
    def dark(self) -> str:
        return blend(self.colour, INK, 0.55)

    @property
    def ink(self) -> str:
        return INK if self.colour in _PALE else "#ffffff"

    def tint(self, ground: str) -> str:
        """For its side's zone."""
        return blend(ground, blend(self.colour, "#ffffff", 0.6), 0.5)

    def token(self, at: Point, radius: float, letter: str = "", is_faded: bool = False) -> list[Shape]:
        fill, width = blend(self.colour, "#ffffff", 0.65 if is_faded else 0), max(radius / 8, 0.8)
        base: Shape = Disc(at, radius, fill, self.dark, width)
        if self.side:
            corners, turn, size = _SHAPES[self.side - 1]
            base = Polygon(regular(at, radius * size, corners, turn), fill, self.dark, width)
        return [base, Label(at, letter, radius * 1.3, INK if is_faded else self.ink, True)] if letter else [base]


NOBODY = Livery("#958873", None)


def liveries(side_sizes: tuple[int, ...], sides: list[int | None]) -> list[Livery]:
    """One a seat. Colours go by where players sat down, and shapes by the sides that they are on now."""
    spare, colours = _PAINTS[len(side_sizes) :], []
    for first, size in zip(_PAINTS, side_sizes, strict=False):
        colours.append(first)
        for _ in range(size - 1):
            colours.append(spare.pop(spare.index(_KINDRED[first]) if _KINDRED.get(first) in spare else 0))
    return [Livery(colour, side) for colour, side in zip(colours, sides, strict=True)]


def letters(kinds: Iterable[str]) -> dict[str, str]:
    """A capital for each kind: its initial if that is free, else another from its id, else any that is left."""
    found: dict[str, str] = {}
    names = list(kinds)
    for is_second_try in (False, True):
        for kind in names:
            own = [letter for letter in kind.upper() if letter in ascii_uppercase]
            wanted = [*own, *ascii_uppercase] if is_second_try else own[:1]
            if kind not in found and (free := [letter for letter in wanted if letter not in found.values()]):
                found[kind] = free[0]
    return {kind: found.get(kind, "?") for kind in names}
