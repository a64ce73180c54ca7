"""WAR GAME's charts. Every chance comes from the engine."""

from fractions import Fraction
from itertools import groupby

from soldatiki.core.dice import FACES, chances
from soldatiki.games.wargame import cannon, odds
from soldatiki.games.wargame.clash import Blow
from soldatiki.games.wargame.enums import Harm
from soldatiki.games.wargame.kinds import Kind
from soldatiki.games.wargame.referee import WarVariant
from soldatiki.games.wargame.ruleset import UnitRules
from soldatiki.manual.pages import Chart
from soldatiki.manual.source import Author, Language
from soldatiki.manual.wargame_diagrams import DIAGRAMS
from soldatiki.match.setup import Setup

FIGURES = ("price", "move", "attack", "defence", "against_horses", "save", "hexes")


class WarAuthor(Author):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language)
        assert isinstance(setup.variant, WarVariant)
        self._book = setup.variant.book

    def diagram(self, name: str) -> str:
        return DIAGRAMS[name](self._book)

    def charts(self, name: str) -> list[Chart]:
        if name == "shots":
            return [self._shots(kind) for kind in self._book.for_sale if kind.shoots]
        return [{"units": self._units, "blows": self._blows}[name]()]

    def _units(self) -> Chart:
        rows = [
            [self.own(unit.name), *(self._figure(unit, figure) for figure in FIGURES), self.word(unit.unit_class)]
            for unit in self._book.ruleset.units.values()
        ]
        return Chart(self.word("units"), self.words("unit", *FIGURES, "class"), rows)

    def _figure(self, unit: UnitRules, figure: str) -> str:
        is_bonus = unit.unit_class == "vehicle" and figure in ("attack", "defence", "against_horses")
        value = getattr(unit, figure)
        return "+" * (is_bonus and value is not None) + self.number(value)

    def _blows(self) -> Chart:
        """Every edge at which the dice matter, and the first at which they no longer do."""
        margins = (self._book.stun_margin, self._book.kill_margin)
        edges = sorted({margin + lead for margin in margins for lead in range(-FACES, FACES)})
        labels = [f"{edge:+}".replace("-", "−") if edge else "0" for edge in edges]
        labels[0], labels[-1] = f"≤ {labels[0]}", f"≥ {labels[-1]}"
        rows = [[label, *self._harms(edge)] for label, edge in zip(labels, edges, strict=True)]
        return Chart(self.word("blows"), self.words("edge", "killed", "stunned", "none"), rows)

    def _harms(self, edge: int) -> list[str]:
        harms = chances(lambda dice: Blow(self._book, edge, 0, dice).harm)
        return [self.chance(harms.get(harm, Fraction(0))) for harm in (Harm.KILLED, Harm.STUNNED, Harm.NONE)]

    def _shots(self, shooter: Kind) -> Chart:
        saves = sorted({0, *(kind.save for kind in self._book.for_sale)}) if shooter.has_bow else [0]
        rows = []
        for hit_on, band in groupby(enumerate(shooter.source.hit, 1), key=lambda pair: pair[1]):
            ranges = [str(distance) for distance, _ in band]
            if hit_on:
                direct = odds.ball_chances(hit_on)[cannon.ON_TARGET]
                kills = [odds.arrow_chance(hit_on, save) for save in saves] if shooter.has_bow else [direct]
                rows.append(["–".join(dict.fromkeys([ranges[0], ranges[-1]])), f"≤ {hit_on}", *map(self.chance, kills)])
        armour = [f"{self.word('save')} {save}" if save else self.word("no_save") for save in saves]
        title = f"{self.own(shooter.source.name)}: {self.word(shooter.source.weapon)}"
        return Chart(
            title, [*self.words("range", "hits_on"), *(armour if shooter.has_bow else self.words("hit"))], rows
        )
