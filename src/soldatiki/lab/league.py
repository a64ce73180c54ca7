"""Everyone against everyone, whether they are bots or armies."""

from collections import defaultdict
from itertools import chain

from soldatiki.lab import tables
from soldatiki.lab.batches import Fixture, Tally
from soldatiki.lab.estimates import Estimate, Sums, share
from soldatiki.lab.findings import Cell, Phrase, Sample, Table
from soldatiki.lab.runner import Run


class League:
    def __init__(self, fixtures: dict[tuple[str, str], Fixture]) -> None:
        self.fixtures = fixtures
        self.tallies = {fixture: Tally.empty(2) for fixture in fixtures.values()}
        self.total = Tally.empty(2)

    def play(self, run: Run, games: int) -> None:
        run.expected = games * len(self.fixtures)
        for batch, tally in run.results(chain.from_iterable(fixture.batches(games) for fixture in self.tallies)):
            self.tallies[batch.fixture].add(tally)
            self.total.add(tally)

    def against(self) -> dict[str, dict[str, Estimate]]:
        found: dict[str, dict[str, Estimate]] = defaultdict(dict)
        for (first, second), fixture in self.fixtures.items():
            tally = self.tallies[fixture]
            found[first][second], found[second][first] = map(tally.score, tally.bots)
        return dict(found)

    def scores(self) -> dict[str, Estimate]:
        """Over all of each one's games, the best first."""
        sets: dict[str, Sums] = defaultdict(Sums)
        points, games = defaultdict[str, float](float), defaultdict[str, int](int)
        for pair, fixture in self.fixtures.items():
            for name, standing in zip(pair, self.tallies[fixture].bots, strict=True):
                sets[name].add(standing.sets)
                points[name] += standing.points
                games[name] += self.tallies[fixture].games
        scores = {name: share(sets[name], points[name], games[name]) for name in sets}
        return dict(sorted(scores.items(), key=lambda item: -item[1].value))

    def headlines(self, games: int) -> list[Phrase]:
        return [Phrase("league", {"games": games, "total": self.total.games}), *tables.doubts(self.total)]

    def tables(self, heading: Phrase, names: dict[str, Cell]) -> list[Table]:
        against = self.against()
        ranking: list[list[Cell]] = [[names[name], score] for name, score in self.scores().items()]
        grid: list[list[Cell]] = [[names[row], *(against[row].get(column) for column in names)] for row in names]
        return [
            Table("ranking", [heading, Phrase("score")], ranking, "scores", 0.5),
            Table("against", [heading, *names.values()], grid, "heat"),
        ]

    def closest_games(self, names: dict[str, Cell]) -> list[Sample]:
        against = self.against()
        pair = min(self.fixtures, key=lambda pair: abs(against[pair[0]][pair[1]].value - 0.5))
        first, second = (names[name] for name in pair)
        beat: list[Cell] = [Phrase("versus", {"first": a, "second": b}) for a, b in ((first, second), (second, first))]
        return tables.typical(self.fixtures[pair], self.tallies[self.fixtures[pair]], beat)
