"""Whole games from Python on one core, beside other engines."""

import random
from functools import partial
from importlib.util import find_spec
from itertools import islice

from benchmarks.inputs import decisions, fresh_seed, small_and_large
from benchmarks.timing import Work, by_turns, duration, figure, table
from soldatiki import Match, Setup, load_setup
from soldatiki.games.fantasy.actions import Fire
from soldatiki.lab.batches import Fixture

SCENARIOS = ("wargame/mirror", "wargame/grand", "fantasy/field", "fantasy/general-battle")


def random_game(setup: Setup) -> int:
    match, actions = Match.new(setup, fresh_seed()), 0
    while match.outcome is None:
        seat = match.to_act[0]
        match.act(seat, match.random_action(seat))
        actions += 1
    return actions


def bot_game(setup: Setup, bot: str) -> int:
    Fixture(setup, (bot, bot), fresh_seed()).play(0)
    return 1


def copies(match: Match) -> int:
    for _ in range(1000):
        match.copy()
    return 1000


def shots(setup: Setup) -> Work:
    """Each is a whole `act` on a copy of the game in which a recruit fired it: aim, flight, victims and events."""
    fired = ((match.copy(), seat, shot) for match, seat, shot in decisions(setup, "recruit") if isinstance(shot, Fire))
    kept = list(islice(fired, 1000))
    return lambda: sum(bool(match.copy().act(seat, shot)) for match, seat, shot in kept)


def open_spiel_chess() -> int:
    import pyspiel

    state, actions = pyspiel.load_game("chess").new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        actions += 1
    return actions


def catanatron_game() -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=fresh_seed())
    game.play()
    return len(game.state.actions)


PEERS = {
    "wargame": ("pyspiel", "OpenSpiel's chess", open_spiel_chess),
    "fantasy": ("catanatron", "Catanatron", catanatron_game),
}


def _random_play(small: Setup, large: Setup) -> list[str]:
    module, peer, peer_game = PEERS[small.game.name]
    works = {"small": partial(random_game, small), "large": partial(random_game, large)}
    if find_spec(module):
        works["peer"] = peer_game
        peer_game()  # it imports
    each = by_turns(works, 1)
    ours = [small.name, figure(1 / each["small"]), figure(1 / each["large"]), f"{each['large'] / each['small']:.2f}"]
    if "peer" not in each:
        return [*ours, f"{peer} is not installed", ""]
    return [*ours, f"{peer}, {figure(1 / each['peer'])}", f"{each['peer'] / each['small']:.2f}"]


def _scenario(name: str) -> list[str]:
    setup = load_setup(name)
    works = {bot: partial(bot_game, setup, bot) for bot in ("recruit", "veteran")}
    each = by_turns({"random": partial(random_game, setup), **works, "copy": partial(copies, Match.new(setup))}, 0.4)
    return [name, *(figure(1 / each[what]) for what in ("random", "recruit", "veteran")), duration(each["copy"])]


def report() -> None:
    heads = [
        "Scenario",
        "Actions/s",
        "With ten times the pieces",
        "Ratio of costs",
        "Peer's actions/s",
        "Times the peer",
    ]
    table("Random play, a CPU-second", heads, (_random_play(*pair) for pair in small_and_large()))
    heads = ["Scenario", "Random actions/s", "Recruit games/s", "Veteran games/s", "`copy()` of the first position"]
    table("Shipped scenarios, a CPU-second", heads, map(_scenario, SCENARIOS))
    each = by_turns({"shots": shots(load_setup("fantasy/siege"))}, 0.3)["shots"]
    print(f"\nShots from recruit games of `fantasy/siege`, each an `act` on a copy: {figure(1 / each)} a second.")
