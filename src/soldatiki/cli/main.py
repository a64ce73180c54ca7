"""The top-level commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from soldatiki.cli import lab, odds, rules
from soldatiki.cli.output import RulesOption
from soldatiki.core import dice
from soldatiki.core.errors import InputError
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(lab.app)
app.add_typer(odds.app, name="odds")
app.add_typer(rules.app, name="rules")

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8642, or any free one if that is taken.")]
DataFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="Where games are kept.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address that a proxy serves the game at.")]
OwnBots = Annotated[list[str] | None, typer.Option(metavar="MODULE:CLASS", help="Offer a bot of your own.")]
LOOPBACK = "127.0.0.1"


@app.callback(invoke_without_command=True)
def without_command(
    context: typer.Context,
    host: Host = LOOPBACK,
    port: Port = None,
    data: DataFolder = None,
    no_browser: NoBrowser = False,
    rules: RulesOption = None,
    public_url: PublicUrl = None,
    bot: OwnBots = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version and the engine's mode.")] = False,
) -> None:
    """Tabletop wargames in the browser. With no command, opens the game."""
    if version:
        from importlib import metadata

        mode = "interpreted" if dice.__file__.endswith(".py") else "compiled"
        typer.echo(f"soldatiki {metadata.version('soldatiki')} ({mode})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(host, port, data, no_browser, rules, public_url, bot)
    elif (host, port, data, no_browser, rules, public_url) != (LOOPBACK, None, None, False, None, None) or bot:
        raise InputError(f"put the options after the command: soldatiki {context.invoked_subcommand} ...")


@app.command()
def serve(
    host: Host = LOOPBACK,
    port: Port = None,
    data: DataFolder = None,
    no_browser: NoBrowser = False,
    rules: RulesOption = None,
    public_url: PublicUrl = None,
    bot: OwnBots = None,
) -> None:
    """Run the server and open the game."""
    from soldatiki.server.launch import run

    run(host, port, data, rules, public_url, bot or [], open_browser=not no_browser)


@app.command()
def verify(
    record: Path,
    commitment: Annotated[str | None, typer.Option(help="As shown when the game began.")] = None,
    digest: Annotated[str | None, typer.Option(help="As shown when it ended.")] = None,
) -> None:
    """Run a record's actions again, and name the first step that differs."""
    stored = Record.read(record)
    if difference := first_difference(stored):
        raise InputError(f"{record}: step {difference.step} differs: {difference.what}")
    found = {"commitment": stored.header.dice_source.commitment(), "digest": stored.digest()}
    for name, shown in (("commitment", commitment), ("digest", digest)):
        if shown is not None and shown.strip().lower() != found[name]:
            raise InputError(f"{record}: its {name} is {found[name]}, so it is not the game that you were shown")
    ending = "the game is over" if stored.last_position().get("outcome") else "the game is not finished"
    typer.echo(f"{record}: all {len(stored.lines)} steps and {len(stored.rolls())} dice verify; {ending}")
    for name, value in found.items():
        typer.echo(f"{name:<11}{value}")


@app.command()
def backup(target: Path, data: DataFolder = None) -> None:
    """Copy all games to a new file. The server may be running."""
    from soldatiki.server.storage import back_up

    typer.echo(f"{target}: {back_up(data, target)} games")


def main() -> None:
    try:
        app(prog_name="soldatiki")
    except InputError as error:
        sys.exit(f"soldatiki: {error}")
    except OSError as error:
        sys.exit(f"soldatiki: {error.filename}: {error.strerror}" if error.filename else f"soldatiki: {error}")
