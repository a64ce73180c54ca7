"""A WAR GAME unit's fair price: that at which it does as much for a mixed army as other units would for the points."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

from msgspec import Struct

from soldatiki.core.errors import InputError
from soldatiki.lab import tables
from soldatiki.lab.armies import Trial, book_of, drafted, fighting_lots, kind_named
from soldatiki.lab.batches import SETS_A_BATCH, Fixture, Tally
from soldatiki.lab.estimates import Estimate, Sums, crossing
from soldatiki.lab.findings import Cell, Findings, Phrase, Table, command_line, rules_files
from soldatiki.lab.runner import Run, Runner
from soldatiki.match.setup import Changes, Setup, load_setup

# Trial prices are whole powers of this ratio, so that sweeps around different guesses add to each other.
STEP = math.log(1.1)
WIDE_SWEEP = (-12, -6, 0, 6, 12)
NEAR_SWEEP = (-3, -1, 1, 3)
# The lead is close to a straight line in the logarithm of the price only this many steps each way.
STRAIGHT_STEPS = 5
GAMES_A_TRIAL = 2 * SETS_A_BATCH
FEWEST_GAMES = 200
SELDOM = 0.4


class Pricing(Struct):
    """`fair_price` and its 95% `interval` are None if the games cannot tell. `fought` is a share of those fielded."""

    unit: str
    price: int
    fair_price: float | None
    interval: tuple[float, float] | None
    by_bot: dict[str, Estimate | None]
    fought: float
    seldom_fought: bool
    games: int
    seed: int
    fallbacks: int


class Sweep:
    """Games by trial price, as a number of steps, and by bot."""

    def __init__(self, setup: Setup, unit: str, bots: Sequence[str], budget: int, seed: int) -> None:
        @cache
        def fixture(step: int, bot: str) -> Fixture:
            price = math.exp(step * STEP)
            # The trial decides what each army buys, so the draft's own budget only has to be ample.
            points = budget + budget // 2 + 2 * round(price) + max(kind.price for kind in book_of(setup).for_sale)
            rules = drafted(setup, points, {unit: max(round(price), 1)})
            return Fixture(rules, (bot, bot), f"{seed}/{step}/{bot}", Trial(unit, price, budget))

        self.fixture, self.bots, self.highest = fixture, bots, math.floor(math.log(budget) / STEP)
        self.tallies: dict[tuple[int, str], Tally] = {}
        self.total = Tally.empty(2)

    def play(self, run: Run, steps: Iterable[int], games: int) -> None:
        trials = {self.fixture(step, bot): (step, bot) for step in map(self.allowed, steps) for bot in self.bots}
        done = [self.tallies.setdefault(trial, Tally.empty(2)).games for trial in trials.values()]
        batches = (fixture.batches(games, first) for fixture, first in zip(trials, done, strict=True))
        for batch, tally in run.results(chain.from_iterable(batches)):
            self.tallies[trials[batch.fixture]].add(tally)
            self.total.add(tally)

    def allowed(self, step: float) -> int:
        return max(min(round(step), self.highest), 0)

    def near(self, centre: int, steps: float, bots: Sequence[str]) -> Tally:
        total = Tally.empty(2)
        for (step, bot), tally in self.tallies.items():
            if abs(step - centre) <= steps and bot in bots:
                total.add(tally)
        return total

    def fair(self, centre: int, bots: Sequence[str]) -> Estimate | None:
        """None too if it lies outside the prices that were tried, where the line is only a guess."""
        found = crossing(self.near(centre, STRAIGHT_STEPS, bots).leads)
        if found is None or abs(found.value / STEP - centre) > STRAIGHT_STEPS:
            return None
        low, high = (round(math.exp(min(end, 20)), 2) for end in found.interval)
        return Estimate(round(math.exp(found.value), 2), (low, high))

    def next_centre(self, centre: int, steps: int) -> int:
        leads: Sums = self.near(centre, steps, self.bots).leads
        found = crossing(leads)
        wanted = centre + math.copysign(steps / 2, leads.y) if found is None else found.value / STEP
        return self.allowed(max(centre - steps, min(wanted, centre + steps)))

    def search(self, run: Run, listed: int, precision: float, most_games: int) -> int:
        """Sweeps widely, then around the best guess until that is sure enough. Returns where it ended."""
        centre = self.allowed(math.log(listed) / STEP)
        run.expected = min(FEWEST_GAMES * 4, most_games)
        self.play(run, [centre + step for step in WIDE_SWEEP], GAMES_A_TRIAL)
        centre, strays = self.next_centre(centre, max(WIDE_SWEEP)), 0
        a_sweep = len(NEAR_SWEEP) * len(self.bots) * GAMES_A_TRIAL
        while run.played < most_games and strays < 12:
            # Long sweeps keep many workers busy, and short ones waste least past the goal.
            repeats = max((min(run.expected, 2 * run.played, most_games) - run.played) // a_sweep, 1)
            self.play(run, [centre + step for step in NEAR_SWEEP], GAMES_A_TRIAL * repeats)
            centre = self.next_centre(centre, STRAIGHT_STEPS)
            fair, counted = self.fair(centre, self.bots), self.near(centre, STRAIGHT_STEPS, self.bots).games
            if fair is None:
                strays += 1
                run.expected = run.played + a_sweep
                continue
            error = max(fair.interval[1] / fair.value - 1, 1 - fair.interval[0] / fair.value)
            if error <= precision and counted >= FEWEST_GAMES:
                break
            run.expected = min(run.played + max(round(counted * ((error / precision) ** 2 - 1)), a_sweep), most_games)
        return centre


def price(
    unit: str,
    rules: Changes | None = None,
    bots: Sequence[str] = ("veteran", "daredevil"),
    budget: int = 400,
    precision: float = 0.05,
    most_games: int = 10_000,
    seed: int = 0,
    runner: Runner = Runner(),
) -> Findings[Pricing]:
    """Plays until the interval is within `precision` of the fair price, or about `most_games` have been played."""
    setup, bots = load_setup("wargame/classic", rules), list(dict.fromkeys(bots))
    book = book_of(setup)
    kind = kind_named(unit, {kind.id: kind for kind in book.for_sale})
    if not bots or precision <= 0 or all(kind in lot.bought_as() for lot in fighting_lots(book)):
        raise InputError("pricing needs a bot, a precision above 0, and another kind of unit to compare with")
    sweep = Sweep(setup, kind.id, bots, budget, seed)
    with runner.start(setup, ("price", kind.id, bots, budget, precision, most_games, seed)) as run:
        centre = sweep.search(run, kind.price, precision, most_games)
    fair, total, served = sweep.fair(centre, bots), sweep.total, sweep.total.kinds[kind.id]
    by_bot, fought = {bot: sweep.fair(centre, [bot]) for bot in bots}, round(served.fought / served.fielded, 2)
    summary = Pricing(
        kind.id, kind.price, fair.value if fair else None, fair.interval if fair else None,
        by_bot, fought, fought < SELDOM,
        total.games, seed, total.fallbacks,
    )  # fmt: skip
    files, name = rules_files(setup), tables.name_of(setup, kind.id)
    shown = min(sweep.tallies, key=lambda trial: abs(trial[0] - centre))
    options = {"rules": next(iter(files), None), "most-games": most_games, "bots": ",".join(bots)}
    return Findings(
        summary,
        Phrase("pricing", {"unit": name}),
        [*_verdict(summary, fair), *tables.doubts(total)],
        [*_tables(sweep, summary, fair), tables.service(setup, total)],
        tables.typical(
            sweep.fixture(*shown), sweep.tallies[shown], [Phrase("with", {"unit": name}), Phrase("without")]
        ),
        command_line("price", kind.id, **options, budget=budget, precision=precision, seed=seed),
        files,
    )


def _verdict(summary: Pricing, fair: Estimate | None) -> list[Phrase]:
    facts: dict[str, Cell] = {"price": summary.price, "games": summary.games}
    if fair is None:
        verdict = [Phrase("cannot-tell", facts)]
    else:
        low, high = (round(end, 1) for end in fair.interval)
        is_near = abs(summary.price - fair.value) <= max(0.15 * fair.value, 1) or low <= summary.price <= high
        verdict = [
            Phrase("fair", {**facts, "fair": round(fair.value, 1), "low": low, "high": high}),
            Phrase("about-right" if is_near else "too-dear" if summary.price > fair.value else "too-cheap"),
        ]
    return verdict + (
        [Phrase("seldom-fought", {"share": round(100 * summary.fought)})] if summary.seldom_fought else []
    )


def _tables(sweep: Sweep, summary: Pricing, fair: Estimate | None) -> list[Table]:
    prices: list[list[Cell]] = [[Phrase("all-bots"), fair]]
    prices += [[tables.bot_name(bot), estimate] for bot, estimate in summary.by_bot.items()]
    trials: list[list[Cell]] = []
    for step in sorted({step for step, _ in sweep.tallies}):
        tally = sweep.near(step, 0, sweep.bots)
        trials.append([round(math.exp(tally.leads.x / tally.leads.n), 1), tally.games, tally.score(tally.bots[0])])
    return [
        Table("fair-prices", [Phrase("bot"), Phrase("fair-price")], prices, "prices", summary.price),
        Table("sweep", [Phrase("trial-price"), Phrase("games"), Phrase("score")], trials, "curve", summary.fair_price),
    ]
