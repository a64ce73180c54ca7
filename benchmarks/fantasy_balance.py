"""The figures that the shot model (F27) and the scenarios of Битвы Fantasy must keep. Best run compiled."""

import statistics
from collections.abc import Callable
from typing import Any

from soldatiki import Match, load_setup
from soldatiki.bots.bot import Bot, Driver
from soldatiki.bots.fantasy.recruit import Recruit
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy import shooting, spots
from soldatiki.games.fantasy.advice.aiming import aim_at_point
from soldatiki.games.fantasy.enums import Status
from soldatiki.match.setup import shipped_scenarios

WALL = {"kind": "wall", "at": [1300, 600], "length": 600}


def hit_rates(gun: str, gun_x: int, man_x: int, wall: bool = False, rules: Any = None, shots: int = 20_000) -> Any:
    """The share of shots that hit a lone man, aimed 40 above his feet, and the share of hits that kill."""
    armies = [{"warriors": 1, "guns": [gun]}, {"warriors": 1}]
    setup = load_setup("fantasy/field", rules, settings={"armies": armies, "buildings": [WALL] if wall else []})
    state = setup.variant.first.copy()
    weapon, crew, man = state.pieces
    crew.become(Status.GONE)
    spots.put(state, weapon, (gun_x, 600))
    spots.put(state, man, (man_x, 600))
    aim, dice = aim_at_point(state, weapon, man.x, man.y, man.surface.height + 40.0), seeded(1)
    hits = kills = 0
    for _ in range(shots):
        shell = shooting.scattered(state, weapon, aim.bearing, aim.setting, dice)
        shell.follow()
        hits += man in shell.hit
        kills += man in shell.toppled
    return hits / shots, kills / max(hits, 1)


def shot_figures(shots: int = 20_000) -> dict[str, float]:
    # The lowest parapet allowed, which stands in for none.
    on_wall, exposed = (
        hit_rates("cannon", 300, 1300, True, rules, shots)[0] for rules in (None, {"sizes": {"parapet_height": 4}})
    )
    return {
        "cannon hits at 400": hit_rates("cannon", 300, 700, shots=shots)[0],
        "cannon hits at 1,200": hit_rates("cannon", 300, 1500, shots=shots)[0],
        "cannon's hits that kill at 1,000": hit_rates("cannon", 300, 1300, shots=shots)[1],
        "ballista's hits that kill at 1,000": hit_rates("ballista", 300, 1300, shots=shots)[1],
        "hits that a parapet stops": 1 - on_wall / exposed,
        "catapult hits 150 behind a wall": hit_rates("catapult", 470, 1470, True, shots=shots)[0],
    }


def play(scenario: str, makers: list[Callable[[], Bot]], seed: int) -> Match:
    match = Match.new(scenario, seed)
    drivers = [Driver(match, seat, makers[seat % len(makers)](), seeded(seed, "bot")) for seat in match.setup.seats]
    while match.outcome is None:
        drivers[match.to_act[0]].play_turn()
    assert not any(driver.fallbacks for driver in drivers)
    return match


def wins(scenario: str, first: Callable[[], Bot], second: Callable[[], Bot], games: int = 1000) -> float:
    orders = ([first, second], [second, first])
    return statistics.fmean(play(scenario, orders[n % 2], n // 2).outcome.side == n % 2 for n in range(games))


def stayer() -> Bot:
    return Recruit(marches=False)


def hauler() -> Bot:
    return Recruit(marches=False, hauls=True)


if __name__ == "__main__":
    for label, share in shot_figures().items():
        print(f"{label:<44}{share:>7.1%}")
    print(f"{'first-battle: marching against staying put':<44}{wins('fantasy/first-battle', Recruit, stayer):>7.1%}")
    print(f"{'field: hauling against staying put':<44}{wins('fantasy/field', hauler, stayer):>7.1%}")
    print(f"{'field: hauling against the recruit':<44}{wins('fantasy/field', hauler, Recruit):>7.1%}")
    for name in [name for name in shipped_scenarios() if name.startswith("fantasy/")]:
        played = [play(name, [Recruit], seed) for seed in range(1000)]
        sides = [
            sum(match.outcome.side == side for match in played) for side in range(len(played[0].setup.scenario.sides))
        ]
        limits = sum(match.outcome.by_limit for match in played)
        rounds = statistics.median(match.referee.round() for match in played)
        print(f"{name:<24} wins by side {sides}, by F38 {limits}, median rounds {rounds:g}", flush=True)
