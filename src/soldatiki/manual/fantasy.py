"""The charts of Битвы Fantasy. Every result and chance comes from the engine."""

from fractions import Fraction

from soldatiki.core.dice import FACES, Dice, chances
from soldatiki.games.fantasy.melee import Bout
from soldatiki.games.fantasy.odds import duel_odds
from soldatiki.games.fantasy.referee import FantasyVariant
from soldatiki.games.fantasy.ruleset import BOOK_FACES
from soldatiki.manual.fantasy_diagrams import DIAGRAMS
from soldatiki.manual.pages import Chart
from soldatiki.manual.source import Author, Language
from soldatiki.match.setup import Setup

DIE = range(1, FACES + 1)
MOST_ATTACKERS = 4


class ToyAuthor(Author):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language)
        assert isinstance(setup.variant, FantasyVariant)
        self._book = setup.variant.book
        self._rules = self._book.ruleset
        self._warrior = self._book.figures["warrior"]
        self.facts["deck"] = sum(card.copies for card in self._rules.cards.values())

    def diagram(self, name: str) -> str:
        return DIAGRAMS[name](self._rules)

    def charts(self, name: str) -> list[Chart]:
        makers = {"figures": self._figures, "duel": self._duel, "melee": self._melee, "guns": self._guns}
        head, *rows = {**makers, "magic": self._magic}[name]()
        return [Chart(self.word(name), head, rows)]

    def _figures(self) -> list[list[str]]:
        return [self.words("figure", "width", "height", "melee_bonus")] + [
            [self.own(figure.name), *map(self.number, (figure.width, figure.height, figure.melee_bonus))]
            for figure in self._rules.figures.values()
        ]

    def _bout(self, dice: Dice) -> tuple[int, int, str]:
        bout = Bout(self._book, self._warrior, self._warrior, 0, dice)
        return bout.attacker_dice[0], bout.defender_die, bout.result.value

    def _duel(self) -> list[list[str]]:
        # A defender who gets no roll has a die of 0.
        results = {(own, other): result for own, other, result in chances(self._bout)}
        return [[self.word("die"), *map(str, DIE)]] + [
            [str(own), *(self.word(results.get((own, other)) or results[own, 0]) for other in DIE)] for own in DIE
        ]

    def _melee(self) -> list[list[str]]:
        fates = ("killed", "wounded", "captured")
        rows = [self.words("attackers", *fates)]
        for count in range(1, MOST_ATTACKERS + 1):
            defender = duel_odds(self._book, self._warrior, self._warrior, count).defender
            rows.append([str(count), *(self.chance(Fraction(defender[fate])) for fate in fates)])
        return rows

    def _guns(self) -> list[list[str]]:
        return [self.words("gun", "control", "speed", "elevation", "scatter")] + [
            [
                self.own(gun.name),
                self.word("sets_speed" if gun.speed[0] < gun.speed[1] else "sets_elevation"),
                *("…".join(map(self.number, dict.fromkeys(span))) for span in (gun.speed, gun.elevation)),
                self.number(gun.scatter.bearing),
            ]
            for gun in self._rules.guns.values()
        ]

    def _magic(self) -> list[list[str]]:
        return [self.words("die", "result")] + [
            [face, self.word(result) if result in BOOK_FACES else self.own(self._rules.cards[result].name)]
            for face, result in sorted(self._rules.magic_die.items())
        ]
