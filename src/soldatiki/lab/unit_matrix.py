"""WAR GAME armies of one kind each, against each other at equal price."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec import Struct

from soldatiki.core.errors import InputError
from soldatiki.core.settings import keyword
from soldatiki.games.wargame.kinds import Kind
from soldatiki.lab import tables
from soldatiki.lab.armies import Lists, book_of, drafted, fighting_lots, kind_named, listed
from soldatiki.lab.batches import Fixture
from soldatiki.lab.estimates import Estimate
from soldatiki.lab.findings import Findings, Phrase, command_line, rules_files
from soldatiki.lab.league import League
from soldatiki.lab.runner import Runner
from soldatiki.match.setup import Changes, Setup, load_setup

# The army that the bot drafts for itself, seeing what the other buys.
MIXED = "mixed"
BUDGET_SLACK = 0.15


class Matrix(Struct):
    """`against[a][b]` is the score of an army of a against one of b."""

    bot: str
    budget: int
    seed: int
    games: int
    scores: dict[str, Estimate]
    against: dict[str, dict[str, Estimate]]
    fallbacks: int


def _counts(first: Kind, second: Kind | None, budget: int) -> tuple[int, int]:
    """The numbers, costing about the budget, whose prices are nearest to equal."""
    price, other = first.source.price, 1 if second is None else second.source.price
    near = range(max(round(budget * (1 - BUDGET_SLACK) / price), 1), max(budget // price, 1) + 1)
    pairs = [(count, max(round(count * price / other), 1)) for count in reversed(near)]
    return min(pairs, key=lambda pair: abs(pair[0] * price - pair[1] * other))


def matrix(
    units: Sequence[str] = (),
    rules: Changes | None = None,
    against: str | None = None,
    bot: str = "veteran",
    budget: int = 400,
    games: int = 40,
    seed: int = 0,
    runner: Runner = Runner(),
) -> Findings[Matrix]:
    """Every two of `units`, by default all kinds and `mixed`; or with `against`, each against that one alone."""
    setup = load_setup("wargame/classic", rules)
    book = book_of(setup)
    fighters = {name: kind for name, kind in book.kinds.items() if kind.fights}
    wanted = [*(units or [*(kind.id for kind in fighting_lots(book)), MIXED]), *([against] if against else [])]
    names = sorted(
        dict.fromkeys(MIXED if keyword(name) == MIXED else kind_named(name, fighters).id for name in wanted),
        key=lambda name: name == MIXED,
    )
    pairs = [pair for pair in combinations(names, 2) if not against or keyword(against) in pair]
    if not pairs or games < 1:
        raise InputError("a matrix needs at least two different units and one game")

    @cache
    def draft(points: int) -> Setup:
        return drafted(setup, points)

    def fixture(first: Kind, second: Kind | None) -> Fixture:
        count, other = _counts(first, second, budget)
        armies = (listed([first] * count), None if second is None else listed([second] * other))
        if any(sum(book.kinds[kind].hexes for kind in army or []) > book.room(0) for army in armies):
            raise InputError(f"budget: {budget} points buy more units than a zone holds")
        cost = max(count * first.price, 0 if second is None else other * second.price)
        return Fixture(draft(cost), (bot, bot), seed, Lists(armies))

    league = League({(a, b): fixture(fighters[a], None if b == MIXED else fighters[b]) for a, b in pairs})
    with runner.start(setup, ("matrix", pairs, bot, budget, games, seed)) as run:
        league.play(run, games)
    files = rules_files(setup)
    worded = {name: Phrase(MIXED) if name == MIXED else tables.name_of(setup, name) for name in names}
    options = {"units": ",".join(units) or None, "against": against, "rules": next(iter(files), None)}
    return Findings(
        Matrix(bot, budget, seed, league.total.games, league.scores(), league.against(), league.total.fallbacks),
        Phrase("matrix", {"budget": budget}),
        league.headlines(games),
        [*league.tables(Phrase("army"), worded), tables.lengths(league.total), tables.service(setup, league.total)],
        league.closest_games(worded),
        command_line("matrix", **options, bot=bot, budget=budget, games=games, seed=seed),
        files,
    )
