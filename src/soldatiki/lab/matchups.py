"""Bot against bot: one match-up, or a round-robin."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from msgspec import Struct

from soldatiki.core.errors import InputError
from soldatiki.lab import tables
from soldatiki.lab.batches import Fixture, Tally, percentile
from soldatiki.lab.casualties import Service
from soldatiki.lab.estimates import Estimate
from soldatiki.lab.findings import Cell, Findings, Phrase, Table, command_line, scenario_files
from soldatiki.lab.league import League
from soldatiki.lab.play import TIME_STEP
from soldatiki.lab.runner import Runner
from soldatiki.match.setup import FilePath, Setup, load_setup


class Matchup(Struct):
    """`wins`, `scores` and `turn_seconds_p95` are in the order of the bots."""

    scenario: str
    bots: tuple[str, ...]
    seed: int
    games: int
    wins: list[int]
    wins_by_side: list[int]
    draws: int
    scores: list[Estimate]
    first_mover: Estimate
    limit_endings: int
    fallbacks: int
    rounds_median: float
    actions: int
    kinds: dict[str, dict[str, float]]
    turn_seconds_p95: list[float]


class Tournament(Struct):
    """`against[a][b]` is bot a's score against bot b."""

    scenario: str
    seed: int
    games: int
    scores: dict[str, Estimate]
    against: dict[str, dict[str, Estimate]]
    fallbacks: int


def _resolved(scenario: FilePath | Setup, games: int) -> Setup:
    if games < 1:
        raise InputError("games: at least 1 is needed")
    return scenario if isinstance(scenario, Setup) else load_setup(scenario)


def simulate(
    scenario: FilePath | Setup,
    bots: Sequence[str],
    games: int = 100,
    seed: int = 0,
    records: FilePath | None = None,
    runner: Runner = Runner(),
) -> Findings[Matchup]:
    """One bot a side. With `records`, a folder, every game is saved there."""
    setup, folder = _resolved(scenario, games), None if records is None else Path(records).absolute()
    fixture = Fixture(setup, tuple(bots), seed, records=folder, digits=len(str(games)))
    if folder is not None:
        if runner.cluster is not None:
            raise InputError("records would be saved on the cluster's machines; run without one of the two")
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("game-*.jsonl")) and not runner.resume:
            raise InputError(f"{records}: already holds records; choose another folder")
    total = Tally.empty(len(bots))
    with runner.start(setup, ("simulate", bots, games, seed, str(folder))) as run:
        run.expected = games
        for _, tally in run.results(fixture.batches(games)):
            total.add(tally)
    summary, files = _summary(fixture, seed, total), scenario_files(setup)
    names: list[Cell] = [
        name if bots.count(bots[place]) == 1 else Phrase("numbered", {"name": name, "number": place + 1})
        for place, name in enumerate(map(tables.bot_name, bots))
    ]
    rows: list[list[Cell]] = [[*row] for row in zip(names, summary.wins, summary.scores, strict=True)]
    rows.append([Phrase("first-mover"), total.first_mover.wins, summary.first_mover])
    sides: list[list[Cell]] = [[str(side), wins] for side, wins in enumerate(total.wins_by_side, 1)]
    facts: dict[str, Cell] = {"games": games, "draws": total.draws, "limits": total.limit_endings}
    return Findings(
        summary,
        Phrase("matchup", {"scenario": setup.scenario.title or setup.name}),
        [Phrase("played", {**facts, "rounds": summary.rounds_median}), *tables.doubts(total)],
        [
            Table("scores", [Phrase("bot"), Phrase("wins"), Phrase("score")], rows, "scores", 1 / len(bots)),
            Table("sides", [Phrase("side"), Phrase("wins")], sides, "bars"),
            tables.lengths(total),
            tables.service(setup, total),
        ],
        tables.typical(fixture, total, names),
        command_line("simulate", *files or [setup.name], bots=",".join(bots), games=games, seed=seed),
        files,
    )


def _summary(fixture: Fixture, seed: int, total: Tally) -> Matchup:
    middles = (percentile(total.rounds, share) for share in (0.5, 0.5 + 0.25 / total.games))
    return Matchup(
        fixture.setup.name,
        fixture.bots,
        seed,
        total.games,
        [standing.wins for standing in total.bots],
        total.wins_by_side,
        total.draws,
        [total.score(standing) for standing in total.bots],
        total.score(total.first_mover),
        total.limit_endings,
        total.fallbacks,
        sum(middles) / 2,
        total.actions,
        {kind: {name: getattr(it, name) for name in Service.__struct_fields__} for kind, it in total.kinds.items()},
        [
            float(f"{TIME_STEP ** percentile(standing.turn_times, 0.95):.3g}") if standing.turn_times else 0.0
            for standing in total.bots
        ],
    )


def tournament(
    scenario: FilePath | Setup, bots: Sequence[str], games: int = 100, seed: int = 0, runner: Runner = Runner()
) -> Findings[Tournament]:
    """Every two of the bots play `games` games of a scenario with two sides."""
    setup = _resolved(scenario, games)
    if len(set(bots)) < max(len(bots), 2) or len(setup.variant.side_sizes()) != 2:
        raise InputError("a round-robin needs a scenario with two sides, and at least two bots, each named once")
    league = League({pair: Fixture(setup, pair, seed) for pair in combinations(bots, 2)})
    with runner.start(setup, ("tournament", bots, games, seed)) as run:
        league.play(run, games)
    files, names = scenario_files(setup), {bot: tables.bot_name(bot) for bot in bots}
    return Findings(
        Tournament(setup.name, seed, league.total.games, league.scores(), league.against(), league.total.fallbacks),
        Phrase("tournament", {"scenario": setup.scenario.title or setup.name}),
        league.headlines(games),
        [*league.tables(Phrase("bot"), names), tables.lengths(league.total), tables.service(setup, league.total)],
        league.closest_games(names),
        command_line("tournament", *files or [setup.name], bots=",".join(bots), games=games, seed=seed),
        files,
    )
