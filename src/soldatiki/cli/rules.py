"""`soldatiki rules`."""

from pathlib import Path

import msgspec
import tomli_w
import typer

from soldatiki.cli.output import JsonOption, RulesOption, print_json
from soldatiki.core.settings import read_table
from soldatiki.games import find_game
from soldatiki.match.setup import game_named_in, load_rules, load_setup

app = typer.Typer(help="Show a ruleset, or check a rules or scenario file.", no_args_is_help=True)


@app.command()
def show(game: str, rules: RulesOption = None, json: JsonOption = False) -> None:
    """Print the resolved ruleset, in the shape of a rules file."""
    ruleset = load_rules(find_game(game), rules)
    if json:
        print_json(ruleset)
    else:
        typer.echo(tomli_w.dumps(msgspec.to_builtins(ruleset)).encode(), nl=False)


@app.command()
def check(file: Path) -> None:
    """Check a rules file or a scenario file."""
    table = read_table(file)
    if "game" in table:
        typer.echo(f"{file}: a valid scenario for {load_setup(file).game.name}")
    else:
        game = game_named_in(table, "extends", str(file))
        load_rules(game, file)
        typer.echo(f"{file}: valid rules for {game.name}")
