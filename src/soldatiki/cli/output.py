"""Options and printing that the subcommands share."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

RulesOption = Annotated[Path | None, typer.Option(metavar="FILE", help="A rules file that changes the game's numbers.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: object) -> None:
    typer.echo(msgspec.json.format(msgspec.json.encode(value)))


def names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",") if name.strip()]
