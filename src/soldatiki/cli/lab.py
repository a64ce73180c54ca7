"""The lab's commands."""

import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from soldatiki.cli.output import JsonOption, RulesOption, names, print_json
from soldatiki.core.errors import InputError
from soldatiki.match.setup import load_setup

if TYPE_CHECKING:
    from soldatiki.lab import Findings, Runner

app = typer.Typer()


class Tongue(StrEnum):
    EN = "en"
    RU = "ru"


Scenario = Annotated[str, typer.Argument(help="A shipped name, such as wargame/mirror, or a file.")]
Games = Annotated[int, typer.Option(min=1, max=100_000_000)]
Budget = Annotated[int, typer.Option(min=20, max=2000, help="Points for each army.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, help="Processes. Default: one a core.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was stopped.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report with plots and typical games.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write the tables.")]
Language = Annotated[Tongue, typer.Option(case_sensitive=False, help="Of the report and the tables.")]


def _run(study: "Callable[[Runner], Findings[Any]]", options: dict[str, Any]) -> None:
    """`options` are the command's own, of which these are the same for all."""
    from tqdm import tqdm

    from soldatiki.lab import Runner
    from soldatiki.lab.journal import default_folder

    for path in filter(None, (options["report"], options["csv"])):
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{path}: {'is a folder' if path.is_dir() else 'its folder does not exist'}")
    with tqdm(unit=" games", leave=False, disable=None, delay=0.5) as bar:

        def progress(played: int, expected: int) -> None:
            bar.total = expected
            bar.update(played - bar.n)

        try:
            findings = study(Runner(options["jobs"], options["cluster"], default_folder(), options["resume"], progress))
        except KeyboardInterrupt:
            bar.close()
            typer.echo("Stopped. To go on, run the same command with --resume.", err=True)
            sys.exit(130)
    if options["json"]:
        print_json(findings.summary)
    else:
        typer.echo(str(findings))
    if options["report"]:
        findings.save_report(options["report"], options["language"].value)
    if options["csv"]:
        findings.save_csv(options["csv"], options["language"].value)


@app.command()
def simulate(
    scenario: Scenario,
    bots: Annotated[str, typer.Option(metavar="A,B", help="One bot a side: a name, or your own as module:Class.")],
    games: Games = 100,
    seed: int = 0,
    rules: RulesOption = None,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save every game here.")] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = False,
    report: Report = None,
    csv: Csv = None,
    language: Language = Tongue.EN,
    json: JsonOption = False,
) -> None:
    """Play bots against each other. They swap sides on paired seeds."""
    from soldatiki import lab

    _run(lambda runner: lab.simulate(load_setup(scenario, rules), names(bots), games, seed, records, runner), locals())


@app.command()
def tournament(
    scenario: Scenario,
    bots: Annotated[str, typer.Option(metavar="A,B,C", help="Two or more bots.")],
    games: Games = 100,
    seed: int = 0,
    rules: RulesOption = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = False,
    report: Report = None,
    csv: Csv = None,
    language: Language = Tongue.EN,
    json: JsonOption = False,
) -> None:
    """A round-robin: every two of the bots play so many games."""
    from soldatiki import lab

    _run(lambda runner: lab.tournament(load_setup(scenario, rules), names(bots), games, seed, runner), locals())


@app.command()
def matrix(
    units: Annotated[str, typer.Option(metavar="A,B,C", help="Default: every kind, and the bot's own `mixed`.")] = "",
    against: Annotated[str | None, typer.Option(metavar="UNIT", help="Play each against this one only.")] = None,
    bot: str = "veteran",
    budget: Budget = 400,
    games: Games = 40,
    seed: int = 0,
    rules: RulesOption = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = False,
    report: Report = None,
    csv: Csv = None,
    language: Language = Tongue.EN,
    json: JsonOption = False,
) -> None:
    """WAR GAME armies of one kind each, against each other at equal price."""
    from soldatiki import lab

    _run(lambda runner: lab.matrix(names(units), rules, against, bot, budget, games, seed, runner), locals())


@app.command()
def price(
    unit: str,
    bots: Annotated[str, typer.Option(metavar="A,B", help="The styles of play to measure with.")] = "veteran,daredevil",
    budget: Budget = 400,
    precision: Annotated[float, typer.Option(min=0.001, max=1, help="Stop within this share of the price.")] = 0.05,
    most_games: Games = 10_000,
    seed: int = 0,
    rules: RulesOption = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    resume: Resume = False,
    report: Report = None,
    csv: Csv = None,
    language: Language = Tongue.EN,
    json: JsonOption = False,
) -> None:
    """Measure the price at which a WAR GAME unit breaks even."""
    from soldatiki import lab

    _run(lambda runner: lab.price(unit, rules, names(bots), budget, precision, most_games, seed, runner), locals())
