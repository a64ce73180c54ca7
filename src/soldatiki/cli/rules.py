"""`soldatiki rules`."""

from pathlib import Path

import msgspec
import typer

from soldatiki.cli.output import JsonOption, RulesOption, print_json
from soldatiki.core.settings import as_toml
from soldatiki.games import find_game
from soldatiki.match.mods import game_of, kind_of, read_mod
from soldatiki.match.setup import load_rules

app = typer.Typer(help="Show a ruleset, or check or pack the files of a mod.", no_args_is_help=True)


@app.command()
def show(game: str, rules: RulesOption = None, json: JsonOption = False) -> None:
    """Print the resolved ruleset, in the shape of a rules file."""
    ruleset = load_rules(find_game(game), rules)
    if json:
        print_json(ruleset)
    else:
        typer.echo(as_toml(msgspec.to_builtins(ruleset)).encode(), nl=False)


@app.command()
def check(file: Path) -> None:
    """Check a rules file, a scenario file or an army list."""
    mod = read_mod(file)
    what = {"extends": "valid rules", "game": "a valid scenario", "army": "a valid army list"}[kind_of(mod)]
    typer.echo(f"{file}: {what} for {game_of(mod).name}")


@app.command()
def pack(file: Path) -> None:
    """Print a file with all the files that it names folded in, ready to share or to import into the workshop."""
    typer.echo(as_toml(read_mod(file)).encode(), nl=False)
