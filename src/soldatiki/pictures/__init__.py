"""Boards as text and as drawings. They are made from a briefing and a view alone, so they can show no secret."""

from collections.abc import Callable
from typing import Any

from soldatiki.core.data import Data
from soldatiki.pictures import fantasy, wargame
from soldatiki.pictures.drawing import Drawing
from soldatiki.pictures.framing import Scene, as_text, framed
from soldatiki.pictures.svg import as_svg

SCENES: dict[str, Callable[[Any, Any], Scene]] = {"wargame": wargame.Field, "fantasy": fantasy.Tabletop}


class Board:
    """One view of one moment. `print` it, or leave it as the last line of a Jupyter cell."""

    def __init__(self, game: str, briefing: Data, view: Data) -> None:
        self._scene = SCENES[game](briefing, view)

    def __repr__(self) -> str:
        return as_text(self._scene)

    def drawing(self, whole: bool = False) -> Drawing:
        """A large field is cropped to its armies unless `whole`, which gives one size throughout a game."""
        return framed(self._scene, whole)

    def svg(self, whole: bool = False) -> str:
        return as_svg(self.drawing(whole))

    def _repr_svg_(self) -> str:
        return self.svg()
