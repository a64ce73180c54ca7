"""What a study found, as data and as tables that the terminal, CSV and HTML all show."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, json

from soldatiki.core.data import Text
from soldatiki.core.settings import as_toml
from soldatiki.lab.batches import Fixture
from soldatiki.lab.estimates import Estimate
from soldatiki.match.setup import FilePath, Setup, differences, shipped_scenarios, shipped_setup

Summary = TypeVar("Summary", bound=Struct, covariant=True)
Language = Literal["en", "ru"]


@dataclass(frozen=True)
class Phrase:
    """A key of words.toml, and what goes in its gaps. Any other text is the user's, and is shown as it is."""

    key: str
    values: dict[str, "Cell"] = field(default_factory=dict)


Cell = Phrase | Text | str | int | float | Estimate | None


@dataclass(frozen=True)
class Table:
    """The first cell of a row names it. An `Estimate` is a share, unless the plot is of `prices`."""

    key: str
    columns: list[Cell]
    rows: list[list[Cell]]
    plot: Literal["scores", "prices", "bars", "heat", "curve"] | None = None
    mark: float | None = None


@dataclass(frozen=True)
class Sample:
    """A typical game. It is played again when it is wanted."""

    about: Phrase
    fixture: Fixture
    number: int


@dataclass(frozen=True)
class Findings(Generic[Summary]):
    """`summary` is what `--json` prints. `command` reproduces it, given `files` in the current folder."""

    summary: Summary
    title: Phrase
    headlines: list[Phrase]
    tables: list[Table]
    samples: list[Sample]
    command: str
    files: dict[str, str]

    def __str__(self) -> str:
        from soldatiki.lab.rendering import as_text

        return as_text(self)

    def save_report(self, path: FilePath, language: Language = "en") -> None:
        from soldatiki.lab.report import as_html

        Path(path).write_text(as_html(self, language), encoding="utf-8")

    def save_csv(self, path: FilePath, language: Language = "en") -> None:
        from soldatiki.lab.rendering import as_csv

        Path(path).write_bytes(as_csv(self, language))


def command_line(*words: object, **options: object) -> str:
    given = [part for name, value in options.items() if value is not None for part in (f"--{name}", value)]
    return shlex.join(["soldatiki", *map(str, [*words, *given])])


def _as_toml(table: dict[str, Any]) -> str:
    def given(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: given(item) for key, item in value.items() if item is not None}
        return [given(item) for item in value] if isinstance(value, list) else value

    return as_toml(given(json.decode(json.encode(table))))


def rules_files(setup: Setup) -> dict[str, str]:
    changes = differences(setup)
    return {"rules.toml": _as_toml({"extends": setup.game.name, **changes})} if changes else {}


def scenario_files(setup: Setup) -> dict[str, str]:
    """None is needed for a scenario just as it ships."""
    shipped = shipped_setup(setup.name) if setup.name in shipped_scenarios() else None
    if shipped is not None and (shipped.ruleset, shipped.scenario) == (setup.ruleset, setup.scenario):
        return {}
    scenario = json.decode(json.encode(setup.scenario))
    return {"scenario.toml": _as_toml({"game": setup.game.name, **scenario, "rules": differences(setup)})}
