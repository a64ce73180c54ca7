"""Games by number, and their sums. A game depends only on its fixture and number, so any worker may play it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import Struct, field

from soldatiki.bots import find_bot
from soldatiki.bots.bot import Bot
from soldatiki.core.dice import seeded
from soldatiki.core.errors import InputError
from soldatiki.lab.armies import Army, Lists, Supplied, Trial, book_of
from soldatiki.lab.casualties import Service, casualties
from soldatiki.lab.estimates import Estimate, Sums, share
from soldatiki.lab.play import Played, play
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

SETS_A_BATCH = 4
DRAW = -1


@dataclass(frozen=True, eq=False)
class Fixture:
    """Who plays what. A *set* of consecutive games shares a seed while the bots take each side in turn."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int | str
    armies: Lists | Trial | None = None
    records: Path | None = None
    digits: int = 1

    def __post_init__(self) -> None:
        sides = len(self.setup.variant.side_sizes())
        if len(self.bots) != sides:
            raise InputError(f"{self.setup.name} has {sides} sides, so it needs {sides} bots, not {len(self.bots)}")
        for name in self.bots:
            find_bot(self.setup.game.name, name)

    def batches(self, games: int, first: int = 0) -> Iterator["Batch"]:
        size, end = SETS_A_BATCH * len(self.bots), first + games
        return (Batch(self, range(start, min(start + size, end))) for start in range(first, end, size))

    def bot_of_side(self, number: int) -> list[int]:
        return [(side - number) % len(self.bots) for side in range(len(self.bots))]

    def play(self, number: int) -> tuple[Match, Played, float]:
        """Also returns the figure that its armies were raised with."""
        seed = seeded(self.seed, f"pair {number // len(self.bots)}").key
        makers = [find_bot(self.setup.game.name, name) for name in self.bots]
        figure = 0.0
        if self.armies is not None:
            armies, figure = self.armies.raise_armies(book_of(self.setup), seeded(seed, "armies"))
            makers = [partial(_supplied, make, army) for make, army in zip(makers, armies, strict=True)]
        match = Match.new(self.setup, seed)
        played = play(match, [makers[bot] for bot in self.bot_of_side(number)], seed)
        return match, played, figure


def _supplied(make: Callable[[], Bot], army: Army | None) -> Bot:
    return make() if army is None else Supplied(make(), army)


class Standing(Struct):
    """One bot's results, or those of whoever moved first."""

    wins: int = 0
    points: float = 0.0
    sets: Sums = field(default_factory=Sums)
    turn_times: dict[int, int] = {}


class Tally(Struct):
    """`leads` are the first bot's, a set each. `samples` holds, by winning bot and rounds, the first such game."""

    bots: list[Standing]
    wins_by_side: list[int]
    first_mover: Standing
    leads: Sums
    games: int = 0
    draws: int = 0
    limit_endings: int = 0
    fallbacks: int = 0
    actions: int = 0
    rounds: dict[int, int] = {}
    kinds: dict[str, Service] = {}
    samples: dict[int, dict[int, int]] = {}

    @classmethod
    def empty(cls, sides: int) -> "Tally":
        return cls([Standing() for _ in range(sides)], [0] * sides, Standing(), Sums())

    def score(self, standing: Standing) -> Estimate:
        return share(standing.sets, standing.points, self.games)

    def add(self, other: "Tally") -> None:
        for own, more in zip([*self.bots, self.first_mover], [*other.bots, other.first_mover], strict=True):
            own.wins += more.wins
            own.points += more.points
            own.sets.add(more.sets)
            _count_in(own.turn_times, more.turn_times)
        self.wins_by_side = [a + b for a, b in zip(self.wins_by_side, other.wins_by_side, strict=True)]
        self.leads.add(other.leads)
        for name in ("games", "draws", "limit_endings", "fallbacks", "actions"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        _count_in(self.rounds, other.rounds)
        self.add_kinds(other.kinds)
        for winner, by_rounds in other.samples.items():
            self.samples[winner] = by_rounds | self.samples.get(winner, {})

    def add_kinds(self, kinds: dict[str, Service]) -> None:
        for kind, service in kinds.items():
            self.kinds.setdefault(kind, Service()).add(service)

    def note(self, number: int, bot_of_side: list[int], played: Played) -> None:
        winner = played.outcome.side
        for side, standing in [
            *((side, self.bots[bot]) for side, bot in enumerate(bot_of_side)),
            (played.first, self.first_mover),
        ]:
            standing.wins += winner == side
            standing.points += played.score(side)
        for side, bot in enumerate(bot_of_side):
            _count_in(self.bots[bot].turn_times, played.turn_times[side])
            self.wins_by_side[side] += winner == side
        self.games += 1
        self.draws += winner is None
        self.limit_endings += played.outcome.by_limit
        self.fallbacks += played.fallbacks
        self.actions += played.actions
        _count_in(self.rounds, {played.rounds: 1})
        self.add_kinds(casualties(played))
        self.samples.setdefault(DRAW if winner is None else bot_of_side[winner], {}).setdefault(played.rounds, number)


def _count_in(total: dict[int, int], more: dict[int, int] | Counter[int]) -> None:
    for key, count in more.items():
        total[key] = total.get(key, 0) + count


@dataclass(frozen=True)
class Batch:
    fixture: Fixture
    numbers: range

    def play(self) -> Tally:
        sides = len(self.fixture.bots)
        total = Tally.empty(sides)
        for start in range(0, len(self.numbers), sides):
            total.add(self._play_set(self.numbers[start : start + sides]))
        return total

    def _play_set(self, numbers: range) -> Tally:
        fixture, tally, lead = self.fixture, Tally.empty(len(self.fixture.bots)), 0.0
        for number in numbers:
            match, played, figure = fixture.play(number)
            tally.note(number, fixture.bot_of_side(number), played)
            lead += played.lead() * (-1 if number % 2 else 1) / len(numbers)
            if fixture.records is not None:
                match.save(fixture.records / f"game-{number + 1:0{fixture.digits}}.jsonl")
        tally.leads.note(lead, figure)
        for standing in [*tally.bots, tally.first_mover]:
            standing.sets.note(standing.points / len(numbers))
        return tally


def percentile(counts: dict[int, int], share: float) -> int:
    """The least key that so great a share of the counts lies at or below."""
    left = share * sum(counts.values())
    return next((key for key in sorted(counts) if (left := left - counts[key]) <= 0), 0)
