"""What both environments offer besides stepping: the match, its record and its picture."""

from typing import Any

from numpy.typing import NDArray

from soldatiki.core.errors import InputError, unknown
from soldatiki.encoding import encoding_of
from soldatiki.env.arrays import Legend
from soldatiki.env.episode import Episode, Terms
from soldatiki.env.painting import paint
from soldatiki.match.arguments import as_setup
from soldatiki.match.match import Match
from soldatiki.match.setup import Changes, FilePath, Setup

RENDER_MODES = ["ansi", "rgb_array"]
METADATA = {"name": "soldatiki_v0", "render_modes": RENDER_MODES, "render_fps": 8, "is_parallelizable": False}


class Arena:
    _episode: Episode

    def __init__(
        self, scenario: FilePath | Setup, rules: Changes | None, render_mode: str | None, terms: Terms
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise InputError(unknown("render_mode", render_mode, RENDER_MODES))
        self.setup = as_setup(scenario, rules)
        self.legend = Legend(encoding_of(self.setup).layout)
        self.render_mode = render_mode
        self._terms = terms

    @property
    def match(self) -> Match:
        """This episode's game, secrets included. Read it or copy it, but act only through `step`."""
        return self._episode.match

    def save(self, path: FilePath) -> None:
        """Write the episode so far as a record, which the browser can open."""
        self.match.save(path)

    def _picture(self, seat: int | None) -> str | NDArray[Any] | None:
        if self.render_mode is None:
            return None
        board = self.match.board(seat)
        return str(board) if self.render_mode == "ansi" else paint(board.drawing(whole=True))
