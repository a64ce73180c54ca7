"""The lab's commands."""

import sys
from collections.abc import Callable
from functools import partial
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from soldatiki.cli.output import JsonOption, RulesOption, names, print_json
from soldatiki.core.errors import InputError
from soldatiki.match.setup import load_setup

if TYPE_CHECKING:
    from soldatiki.lab import Findings, Runner

app = typer.Typer()

Language = Literal["en", "ru"]
Scenario = Annotated[str, typer.Argument(help="A shipped name, such as wargame/mirror, or a file.")]
Games = Annotated[int, typer.Option(min=1, max=100_000_000)]
Budget = Annotated[int, typer.Option(min=20, max=2000, help="Points for each army.")]
Study = Callable[["Runner"], "Findings[Any]"]


def _run(
    study: Study,
    jobs: Annotated[int | None, typer.Option(min=1, max=1024, help="Processes. Default: one a core.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from where the same command was stopped.")] = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report with plots.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write the tables.")] = None,
    language: Annotated[Language, typer.Option(case_sensitive=False, help="Of the report and the tables.")] = "en",
    json: JsonOption = False,
) -> None:
    from tqdm import tqdm

    from soldatiki.lab import Runner
    from soldatiki.lab.journal import default_folder

    for path in filter(None, (report, csv)):
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{path}: {'is a folder' if path.is_dir() else 'its folder does not exist'}")
    with tqdm(unit=" games", leave=False, disable=None, delay=0.5) as bar:

        def progress(played: int, expected: int) -> None:
            bar.total = expected
            bar.update(played - bar.n)

        try:
            findings = study(Runner(jobs, cluster, default_folder(), resume, progress))
        except KeyboardInterrupt:
            bar.close()
            typer.echo("Stopped. To go on, run the same command with --resume.", err=True)
            sys.exit(130)
    if json:
        print_json(findings.summary)
    else:
        typer.echo(str(findings))
    if report:
        findings.save_report(report, language)
    if csv:
        findings.save_csv(csv, language)


def _command(prepare: Callable[..., Study]) -> None:
    """Makes a command that has the options of `prepare`, and then those of `_run`."""
    own, shared = signature(prepare).parameters, list(signature(_run).parameters.values())[1:]

    def command(**given: Any) -> None:
        _run(prepare(**{name: given.pop(name) for name in own}), **given)

    vars(command)["__signature__"] = Signature([*own.values(), *shared])
    app.command(prepare.__name__, help=prepare.__doc__)(command)


@_command
def simulate(
    scenario: Scenario,
    bots: Annotated[str, typer.Option(metavar="A,B", help="One bot a side: a name, or your own as module:Class.")],
    games: Games = 100,
    seed: int = 0,
    rules: RulesOption = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game here.")] = None,
) -> Study:
    """Play bots against each other. They swap sides on paired seeds."""
    from soldatiki import lab

    return partial(lab.simulate, load_setup(scenario, rules), names(bots), games, seed, records)


@_command
def tournament(
    scenario: Scenario,
    bots: Annotated[str, typer.Option(metavar="A,B,C", help="Two or more bots.")],
    games: Games = 100,
    seed: int = 0,
    rules: RulesOption = None,
) -> Study:
    """A round-robin: every two of the bots play so many games."""
    from soldatiki import lab

    return partial(lab.tournament, load_setup(scenario, rules), names(bots), games, seed)


@_command
def matrix(
    units: Annotated[str, typer.Option(metavar="A,B,C", help="Default: every kind, and the bot's own `mixed`.")] = "",
    against: Annotated[str | None, typer.Option(metavar="UNIT", help="Play each against this one only.")] = None,
    bot: str = "veteran",
    budget: Budget = 400,
    games: Games = 40,
    seed: int = 0,
    rules: RulesOption = None,
) -> Study:
    """WAR GAME armies of one kind each, against each other at equal price."""
    from soldatiki import lab

    return partial(lab.matrix, names(units), rules, against, bot, budget, games, seed)


@_command
def price(
    unit: str,
    bots: Annotated[str, typer.Option(metavar="A,B", help="The styles of play to measure with.")] = "veteran,daredevil",
    budget: Budget = 400,
    precision: Annotated[float, typer.Option(min=0.001, max=1, help="Stop within this share of the price.")] = 0.05,
    most_games: Games = 10_000,
    seed: int = 0,
    rules: RulesOption = None,
) -> Study:
    """Measure the price at which a WAR GAME unit breaks even."""
    from soldatiki import lab

    return partial(lab.price, unit, rules, names(bots), budget, precision, most_games, seed)
