"""A ruleset and a scenario, worked into the figures that play reads."""

from typing import final

from mypy_extensions import i64

from soldatiki.games.fantasy.ruleset import CardRules, FigureRules, GunRules, Ruleset
from soldatiki.games.fantasy.scenario import Scenario
from soldatiki.games.fantasy.table import Table


@final
class Weapon:
    """`least` and `most` bound the player's control: the speed of a gun that lobs, otherwise its elevation."""

    def __init__(self, rules: GunRules) -> None:
        self.lobs = rules.speed[0] < rules.speed[1]
        self.speed = float(rules.speed[0])
        self.elevation = float(rules.elevation[0])
        self.least = self.speed if self.lobs else self.elevation
        self.most = float(rules.speed[1] if self.lobs else rules.elevation[1])
        self.bearing_scatter = float(rules.scatter.bearing)
        self.elevation_scatter = float(rules.scatter.elevation)
        self.speed_scatter = float(rules.scatter.speed)
        self.shell_mass = float(rules.shell_mass)


@final
class Kind:
    """Of a warrior or, with a `weapon`, of a gun."""

    def __init__(self, kind_id: str, figure: FigureRules, weapon: Weapon | None) -> None:
        self.id = kind_id
        self.radius: float = figure.width / 2
        self.height = float(figure.height)
        self.topples_at = float(figure.topples_at)
        self.melee_bonus: i64 = figure.melee_bonus
        self.weapon = weapon


@final
class Card:
    def __init__(self, card_id: str, rules: CardRules) -> None:
        self.id = card_id
        self.effect: str = rules.effect
        self.amount: i64 = rules.amount


@final
class Rulebook:
    def __init__(self, ruleset: Ruleset, scenario: Scenario) -> None:
        options, physics, sizes = ruleset.options, ruleset.physics, ruleset.sizes
        self.ruleset = ruleset
        self.scenario = scenario
        self.table = Table(ruleset, scenario)
        self.figures = {kind_id: Kind(kind_id, figure, None) for kind_id, figure in ruleset.figures.items()}
        carriage = FigureRules("gun", sizes.gun_width, sizes.gun_height, 0)
        self.guns = {kind_id: Kind(kind_id, carriage, Weapon(gun)) for kind_id, gun in ruleset.guns.items()}
        self.cards = {card_id: Card(card_id, card) for card_id, card in ruleset.cards.items()}
        self.deck = tuple([card_id for card_id, card in ruleset.cards.items() for _ in range(card.copies)])
        self.magic_die: list[str] = [ruleset.magic_die.get(str(face), "nothing") for face in range(7)]
        self.side_of = [side for side, size in enumerate(scenario.sides) for _ in range(size)]

        self.step = float(options.step)
        self.gun_width = float(sizes.gun_width)
        self.defender_wins_sixes = options.six_against_six == "defender"
        self.hold_fire = options.hold_fire
        self.friendly_fire = options.friendly_fire
        self.gun_respite = options.gun_respite
        self.counts_shells = options.shells == "counted"
        self.quiet_rounds: i64 = options.quiet_rounds
        self.max_rounds: i64 = options.max_rounds
        self.ransom_shells: i64 = ruleset.ransom.shells_for_a_prisoner
        self.ransom_prisoners: i64 = ruleset.ransom.prisoners_for_a_gun

        self.gravity = float(physics.gravity)
        self.muzzle_height = float(physics.muzzle_height)
        self.shell_radius = float(physics.shell_radius)
        self.table_rebound = float(physics.table_rebound)
        self.other_rebound = float(physics.other_rebound)
        self.sideways_kept = float(physics.sideways_kept)
        self.rolls_below = float(physics.rolls_below)
        self.rolling_drag = float(physics.rolling_drag)
        self.least_hit_speed = float(physics.least_hit_speed)
