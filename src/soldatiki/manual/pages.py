"""A manual in one language, ready to show. Its text is plain, except that a rule's *terms* are between stars."""

from typing import Any, Literal

from soldatiki.core.data import Data

Origin = Literal["book", "reading", "house"]


class Diagram(Data, frozen=True):
    name: str
    svg: str
    caption: str


class Rule(Data, frozen=True):
    """`options` are those that the rule speaks of, with their values in this game."""

    id: str
    origin: Origin
    text: str
    options: dict[str, Any]
    diagram: Diagram | None


class Chart(Data, frozen=True):
    title: str
    head: list[str]
    rows: list[list[str]]


class Chapter(Data, frozen=True):
    title: str
    rules: list[Rule]
    charts: list[Chart]


class Manual(Data, frozen=True):
    """The client draws the cards from `briefing`."""

    game: str
    title: str
    preface: str
    chapters: list[Chapter]
    afterword: str
    briefing: Any
