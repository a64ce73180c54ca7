"""Lab studies that a browser has asked for, each run in a thread that hands its games to other processes."""

import logging
import secrets
import threading
from typing import Annotated, Any, Literal

from msgspec import Meta, to_builtins

from soldatiki import lab
from soldatiki.core.data import Data, Text
from soldatiki.core.errors import InputError
from soldatiki.lab.findings import Phrase
from soldatiki.lab.journal import default_folder
from soldatiki.lab.rendering import worded
from soldatiki.lab.report import sample_records
from soldatiki.match.setup import Setup

MOST_GAMES = 10_000
Study = Literal["matchup", "tournament", "matrix", "price"]
State = Literal["running", "stopped", "done", "failed"]


class NewExperiment(Data, frozen=True):
    """`games` are for each pair. `matrix` and `price` take only the rules of the scenario."""

    study: Study
    scenario: str
    bots: list[str]
    games: Annotated[int, Meta(ge=2, le=MOST_GAMES)] = 100
    unit: str = ""
    seed: Annotated[int, Meta(ge=0, le=10**9)] = 0


class ExperimentCard(Data, frozen=True):
    """Once it is done, `title` and `headlines` are its report's, and `samples` its typical games."""

    id: str
    wish: NewExperiment
    state: State
    played: int
    expected: int
    title: Text | None
    headlines: list[Text]
    samples: list[Text]
    fault: str


class _StoppedError(Exception):
    pass


def _in_both(phrase: Phrase) -> Text:
    return Text(worded(phrase, "en"), worded(phrase, "ru"))


class Experiment:
    def __init__(self, wish: NewExperiment, setup: Setup, owner: str) -> None:
        self.id = secrets.token_urlsafe(12)
        self.wish, self.setup, self.owner = wish, setup, owner
        self.state: State = "stopped"
        self.findings: lab.Findings[Any] | None = None
        self.records: list[bytes] = []
        self._played = self._expected = 0
        self._fault = ""
        self._is_wanted = False

    def card(self) -> ExperimentCard:
        found = self.findings
        return ExperimentCard(
            self.id, self.wish, self.state, self._played, self._expected,
            _in_both(found.title) if found else None,
            [_in_both(headline) for headline in found.headlines] if found else [],
            [_in_both(sample.about) for sample in found.samples] if found else [],
            self._fault,
        )  # fmt: skip

    def start(self) -> None:
        """Or go on from where it was stopped, even by a restart of the server."""
        self.state, self._is_wanted = "running", True
        threading.Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._is_wanted = False

    def _note_progress(self, played: int, expected: int) -> None:
        self._played, self._expected = max(played, self._played), expected
        if not self._is_wanted:
            raise _StoppedError

    def _study(self) -> "lab.Findings[Any]":
        wish, rules = self.wish, to_builtins(self.setup.ruleset)
        runner = lab.Runner(journals=default_folder(), resume=True, progress=self._note_progress, in_background=True)
        match wish.study:
            case "matchup":
                return lab.simulate(self.setup, wish.bots, wish.games, wish.seed, runner=runner)
            case "tournament":
                return lab.tournament(self.setup, wish.bots, wish.games, wish.seed, runner)
            case "matrix":
                return lab.matrix((), rules, None, wish.bots[0], games=wish.games, seed=wish.seed, runner=runner)
            case "price":
                return lab.price(wish.unit, rules, wish.bots, most_games=MOST_GAMES, seed=wish.seed, runner=runner)

    def _run(self) -> None:
        try:
            findings = self._study()
            self.records = sample_records(findings)
            self.findings, self.state = findings, "done"
        except _StoppedError:
            self.state = "stopped"
        except Exception as error:
            if not isinstance(error, InputError):
                logging.getLogger(__name__).exception("An experiment failed")
            self._fault, self.state = str(error) if isinstance(error, InputError) else "", "failed"
