"""The tables and warnings that several studies share."""

from soldatiki.core.data import Text
from soldatiki.core.settings import keyword
from soldatiki.lab.batches import DRAW, Fixture, Tally, percentile
from soldatiki.lab.findings import Cell, Phrase, Sample, Table
from soldatiki.match.setup import Setup

MOST_BARS = 12
MANY_LIMIT_ENDINGS = 0.2


def bot_name(bot: str) -> Cell:
    """A user's own bot, `module:Class`, stands as it is."""
    return bot if ":" in bot else Phrase(f"bot-{keyword(bot)}")


def name_of(setup: Setup, kind: str) -> Cell:
    """A kind's name in its ruleset; a ridden chariot is named by both its parts."""
    if "+" in kind:
        vehicle, rider = kind.split("+")
        return Phrase("ridden", {"vehicle": name_of(setup, vehicle), "rider": name_of(setup, rider)})
    for group in ("units", "guns", "figures"):
        name = getattr(getattr(setup.ruleset, group, {}).get(kind), "name", None)
        if isinstance(name, Text | str):
            return name
    return kind


def lengths(tally: Tally) -> Table:
    shortest, longest = min(tally.rounds), max(tally.rounds)
    width = (longest - shortest) // MOST_BARS + 1
    rows: list[list[Cell]] = [
        [
            f"{start}–{start + width - 1}" if width > 1 else str(start),
            sum(tally.rounds.get(rounds, 0) for rounds in range(start, start + width)),
        ]
        for start in range(shortest, longest + 1, width)
    ]
    return Table("lengths", [Phrase("rounds"), Phrase("games")], rows, "bars")


def service(setup: Setup, tally: Tally) -> Table:
    rows: list[list[Cell]] = [
        [name_of(setup, kind), it.fielded, *(round(n / it.fielded, 2) for n in (it.fought, it.kills, it.lost))]
        for kind, it in sorted(tally.kinds.items(), key=lambda item: -item[1].kills / item[1].fielded)
    ]
    return Table("service", [Phrase(key) for key in ("kind", "fielded", "fought", "kills", "lost")], rows)


def doubts(tally: Tally) -> list[Phrase]:
    found = [Phrase("fallbacks", {"count": tally.fallbacks})] if tally.fallbacks else []
    if tally.limit_endings > MANY_LIMIT_ENDINGS * tally.games:
        found.append(Phrase("many-limits", {"count": tally.limit_endings, "games": tally.games}))
    return found


def typical(fixture: Fixture, tally: Tally, names: list[Cell]) -> list[Sample]:
    """For each result, the game nearest to the median length."""
    median, samples = percentile(tally.rounds, 0.5), []
    for winner, by_rounds in sorted(tally.samples.items(), reverse=True):
        rounds = min(by_rounds, key=lambda length: (abs(length - median), length))
        about = Phrase("drawn" if winner == DRAW else "won", {"winner": names[winner], "rounds": rounds})
        samples.append(Sample(about, fixture, by_rounds[rounds]))
    return samples
