"""`soldatiki odds`: one subcommand a game."""

from fractions import Fraction
from typing import Annotated

import typer

from soldatiki.cli.output import JsonOption, RulesOption, names, print_json
from soldatiki.core.errors import InputError, unknown
from soldatiki.core.settings import keyword
from soldatiki.games.fantasy.odds import duel_odds
from soldatiki.games.fantasy.referee import FantasyVariant
from soldatiki.games.wargame import odds
from soldatiki.games.wargame.clash import Clash
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.referee import WarVariant
from soldatiki.match.setup import load_setup

app = typer.Typer(help="Exact odds of a battle or a shot.", no_args_is_help=True)

Chances = dict[str, dict[str, str]]


def _report(chances: Chances, heading: str, json: bool) -> None:
    if json:
        print_json(chances)
        return
    typer.echo(heading)
    for who, results in chances.items():
        for result, chance in results.items():
            typer.echo(f"  {who} {result:<9}{chance:>9} {float(Fraction(chance)):>7.1%}")


def _fighter(kinds: dict[str, Kind], name: str) -> Kind:
    if keyword(name) not in kinds:
        raise InputError(unknown("unit", name, kinds))
    kind = kinds[keyword(name)]
    if not kind.fights:
        raise InputError(f"an empty {kind.id} does not fight (W34); name a rider, as in {kind.id}+spearman")
    return kind


@app.command()
def wargame(
    defender: Annotated[str, typer.Option(metavar="UNIT")],
    attackers: Annotated[str | None, typer.Option(metavar="UNIT,UNIT", help="A rider is chariot+spearman.")] = None,
    shooter: Annotated[str | None, typer.Option(metavar="UNIT")] = None,
    distance: Annotated[int | None, typer.Option("--range", min=1, max=1000, help="In hexes.")] = None,
    rules: RulesOption = None,
    json: JsonOption = False,
) -> None:
    """A battle (--attackers) or a shot (--shooter and --range)."""
    variant = load_setup("wargame/classic", rules).variant
    assert isinstance(variant, WarVariant)
    book = variant.book
    target = _fighter(book.kinds, defender)
    if attackers and shooter is None and distance is None:
        kinds = [_fighter(book.kinds, name) for name in names(attackers)]
        room = 4 + 2 * target.hexes
        if not 1 <= len(kinds) <= room:
            raise InputError(f"--attackers: 1 to {room} units can touch one {target.id}")
        battle = odds.battle_odds(Clash(book, kinds, target))
        risks = {"defender": battle.defender, "attacker": battle.attacker}
        chances = {who: {"killed": risk.killed, "stunned": risk.stunned} for who, risk in risks.items()}
        _report(chances, f"Attack {battle.attack} against defence {battle.defence.value}", json)
    elif shooter and distance and attackers is None:
        kind = _fighter(book.kinds, shooter)
        if not (kind.has_bow or kind.has_cannon):
            raise InputError(f"--shooter: {kind.id} cannot shoot")
        if kind.hit_on(distance) == 0:
            ranges = [number for number, face in enumerate(kind.hit, 1) if face]
            raise InputError(f"--range: {kind.id} shoots at {ranges[0]} to {ranges[-1]} hexes, not {distance}")
        shot = odds.shot_odds(kind, distance, target)
        heading = f"Hits on {shot.hit_on} or less" + (f"; saved on {shot.save_on} or less" if shot.save_on else "")
        _report({"defender": {"killed": shot.killed}}, heading, json)
    else:
        raise InputError("give either --attackers, or --shooter with --range")


@app.command()
def fantasy(
    attackers: Annotated[int, typer.Option(min=1, max=100, help="They duel one defender in turn.")] = 1,
    rules: RulesOption = None,
    json: JsonOption = False,
) -> None:
    """A melee. The attacker's chances are those of the first to fight."""
    variant = load_setup("fantasy/field", rules).variant
    assert isinstance(variant, FantasyVariant)
    warrior = variant.book.figures["warrior"]
    melee = duel_odds(variant.book, warrior, warrior, attackers)
    _report({"defender": melee.defender, "attacker": melee.attacker}, f"{attackers} against 1", json)
