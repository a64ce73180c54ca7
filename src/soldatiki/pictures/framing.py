"""What every board has around its field: a headline, a line for each seat, and a key to the letters."""

import textwrap
from abc import ABC, abstractmethod

from soldatiki.core.data import Outcome
from soldatiki.pictures.drawing import PAPER, Drawing, Label, Polygon, Shape, blend, box
from soldatiki.pictures.tokens import Livery

WIDTH = 960
MARGIN = 16
LINE = 22
TEXT_WIDTH = 80
KEY_WIDTH = 150


class Scene(ABC):
    """One game's view, ready to be drawn. `kinds` are all of them, by letter, and `shown` those on the field."""

    headline: str
    liveries: list[Livery]
    seat_lines: list[str]
    kinds: dict[str, str]
    shown: set[str]
    notes: str

    @abstractmethod
    def text(self) -> list[str]: ...

    @abstractmethod
    def shapes(self, left: float, top: float, width: float, whole: bool) -> tuple[list[Shape], float]:
        """The field, within that width, and its height."""


def headline(phase: str, round_number: int, to_act: tuple[int, ...], outcome: Outcome | None) -> str:
    if outcome is not None:
        result = "a draw" if outcome.side is None else f"side {outcome.side} won"
        return f"Round {round_number}: {result} ({outcome.reason.replace('_', ' ')})"
    stage = f"Round {round_number}, {phase}" if round_number else phase.capitalize()
    return f"{stage}: {'seat' if len(to_act) == 1 else 'seats'} {', '.join(map(str, to_act))} to act"


def _key(scene: Scene, whole: bool, width: int) -> list[str]:
    """Whole entries stay together, as their spaces are put in after wrapping."""
    entries = [f"{letter}\0{kind}" for kind, letter in scene.kinds.items() if whole or kind in scene.shown]
    return [line.replace("\0", " ") for line in textwrap.wrap(", ".join(entries), width)]


def as_text(scene: Scene) -> str:
    field = scene.text()
    key = _key(scene, False, TEXT_WIDTH) + ([scene.notes] if field else [])
    return "\n".join(line.rstrip() for line in [scene.headline, *field, *scene.seat_lines, *key])


def framed(scene: Scene, whole: bool) -> Drawing:
    top = MARGIN + LINE + 8
    field, height = scene.shapes(MARGIN, top, WIDTH - 2 * MARGIN, whole)
    shapes = [Label((MARGIN, MARGIN + LINE / 2), scene.headline, 18), *field]
    y = top + height + 8
    for livery, line in zip(scene.liveries, scene.seat_lines, strict=True):
        shapes += [*livery.token((MARGIN + 8, y + LINE / 2), 7), Label((MARGIN + 24, y + LINE / 2), line, 14)]
        y += LINE
    for line in _key(scene, whole, KEY_WIDTH):
        shapes.append(Label((MARGIN, y + LINE / 2), line, 12, blend(PAPER, "#000000", 0.62)))
        y += LINE - 4
    bottom = 16 * round((y + MARGIN) / 16)  # video encoders want whole blocks
    return Drawing(WIDTH, bottom, scene.headline, [Polygon(box(0, 0, WIDTH, bottom), PAPER), *shapes])
