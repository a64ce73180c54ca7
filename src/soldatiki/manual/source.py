"""The text of the rules, and how a setup's numbers get into it.

`{board.rows}` is a value of the ruleset, and `{scenario.budget}` one of the scenario. `{options.break_at%}` writes a
share as a percentage. `{board.rows|row|rows}` adds the noun in the right form; Russian gives three: for 1, 2 and 5.
"""

import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from soldatiki.core.data import Data, Text
from soldatiki.manual.pages import Chart, Origin
from soldatiki.match.setup import Setup

Language = Literal["en", "ru"]
BLANK = re.compile(r"\{(?P<path>[\w.]+)(?P<share>%?)(?:\|(?P<forms>[^}]+))?\}")
ABSENT = "—"


class RuleSource(Data, frozen=True):
    id: str
    origin: Origin
    text: Text
    options: tuple[str, ...] = ()
    diagram: str = ""
    caption: Text = Text("", "")


class ChapterSource(Data, frozen=True):
    title: Text
    rules: tuple[RuleSource, ...]
    charts: tuple[str, ...] = ()


class Source(Data, frozen=True):
    """`scenario` is the book's own game, `scenarios` describe the shipped ones in docs/, and `words` are for charts."""

    scenario: str
    title: Text
    preface: Text
    afterword: Text
    scenarios: dict[str, Text]
    words: dict[str, Text]
    chapters: tuple[ChapterSource, ...]


@cache
def source_of(game: str) -> Source:
    return msgspec.toml.decode((Path(__file__).parent / f"{game}.toml").read_bytes(), type=Source)


def _form(count: int, language: Language) -> int:
    if language == "en":
        return int(count != 1)
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    return 0 if last == 1 else 1 if 2 <= last <= 4 else 2


class Author:
    """Words one setup in one language. Each game adds its charts and diagrams."""

    def __init__(self, setup: Setup, language: Language) -> None:
        self.language = language
        self.facts: dict[str, Any] = {**msgspec.structs.asdict(setup.ruleset), "scenario": setup.scenario}
        self._words = source_of(setup.game.name).words

    def charts(self, name: str) -> list[Chart]:
        raise NotImplementedError

    def diagram(self, name: str) -> str:
        """An SVG with no words, so that it serves both languages."""
        raise NotImplementedError

    def fact(self, path: str) -> Any:
        value: Any = self.facts
        for key in path.split("."):
            value = value[int(key)] if key.isdigit() else value[key] if isinstance(value, dict) else getattr(value, key)
        return value

    def own(self, text: Text | str) -> str:
        """As it stands: a name from a mod has no blanks to fill."""
        return text if isinstance(text, str) else str(getattr(text, self.language))

    def say(self, text: Text) -> str:
        return BLANK.sub(self._filled, self.own(text))

    def word(self, key: str) -> str:
        return self.say(self._words[key])

    def words(self, *keys: str) -> list[str]:
        return [self.word(key) for key in keys]

    def number(self, value: float | None) -> str:
        if value is None:
            return ABSENT
        return f"{value:g}".replace("-", "−").replace(".", "," if self.language == "ru" else ".")

    def chance(self, share: Fraction) -> str:
        return f"{float(share):.0%}" if share else ABSENT

    def _filled(self, blank: re.Match[str]) -> str:
        value = self.fact(blank["path"])
        if isinstance(value, tuple):
            return ", ".join(map(self.number, value)) or ABSENT
        if blank["share"]:
            return f"{self.number(value * 100)}%"
        noun = f" {blank['forms'].split('|')[_form(value, self.language)]}" if blank["forms"] else ""
        return self.number(value) + noun
