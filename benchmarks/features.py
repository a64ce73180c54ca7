"""Each feature of the Python API, in CPU time."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.engine import bot_game
from benchmarks.inputs import TIMES, as_file, decisions, fresh_seed, played, small_and_large
from benchmarks.timing import cpu_time, scaling_table
from soldatiki import Action, Match, Refusal, Setup, lab, load_setup
from soldatiki.bots import find_bot
from soldatiki.bots.bot import Driver
from soldatiki.core.dice import seeded
from soldatiki.games.fantasy.actions import Fire
from soldatiki.games.wargame.actions import Battle
from soldatiki.manual import manual_of
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference

STEPS, GAMES = 500, 10
Decision = tuple[Match, int, Action]


def _mean_time(among: Iterable[Decision], call: Callable[[Match, int, Action], object]) -> float:
    """Once in each position of a running game: asking twice in one would time only what the engine keeps."""
    times = []
    for decision in among:
        started = time.process_time()
        call(*decision)
        times.append(time.process_time() - started)
    return statistics.mean(times)


def _undoable(setup: Setup) -> Iterable[Decision]:
    for match, seat, action in decisions(setup, "random"):
        if match.can_undo(seat):
            yield match.copy(), seat, action


def _undo(match: Match, seat: int, _: Action) -> None:
    with suppress(Refusal):  # an ally has since built on the action
        match.undo(seat)


def _turn(match: Match, bot: str) -> None:
    game = match.copy()
    Driver(game, game.to_act[0], find_bot(game.setup.game.name, bot)(), seeded(fresh_seed())).play_turn()


def _by_pieces(setup: Setup, folder: Path) -> dict[str, float]:
    def along(call: Callable[[Match, int, Action], object]) -> float:
        in_battle = (decision for decision in decisions(setup, "random") if decision[0].round)
        return _mean_time(islice(in_battle, STEPS), call)

    fights = (decision for decision in decisions(setup, "random") if isinstance(decision[2], Battle | Fire))
    match = next(match for match, _, _ in decisions(setup, "recruit") if match.round == 2)
    return {
        "Load the scenario and its rules": cpu_time(partial(load_setup, as_file(setup, folder))),
        "`Match.new`": cpu_time(partial(Match.new, setup)),
        "`copy`": cpu_time(match.copy),
        "`view`": along(lambda match, seat, _: match.view(seat)),
        "`options`": along(lambda match, seat, _: match.options(seat)),
        "`legal_actions`": cpu_time(partial(match.legal_actions, match.to_act[0])),
        "`preview` of any action": along(Match.preview),
        "Exact odds of a battle, or a shot's arc": _mean_time(islice(fights, 10), Match.preview),
        "`undo`": _mean_time(islice(_undoable(setup), STEPS), _undo),
        "The board as SVG": cpu_time(lambda: match.board().svg()),
        "The manual": cpu_time(partial(manual_of, setup, "en")),
        "A veteran's turn, in round 2": cpu_time(partial(_turn, match, "veteran")),
        "A general's turn, in round 2": cpu_time(partial(_turn, match, "general")),
        "A game of recruits": cpu_time(partial(bot_game, setup, "recruit")),
        "Veterans' first 100 actions": cpu_time(lambda: list(islice(decisions(setup, "veteran"), 100))),
    }


def _by_length(times: int, folder: Path) -> dict[str, float]:
    setup, file = load_setup("wargame/mirror"), folder / "game.jsonl"
    match = played(setup, STEPS * times)

    def study() -> lab.Findings:
        return lab.simulate(setup, ["recruit"] * 2, GAMES * times, fresh_seed(), runner=lab.Runner(jobs=1))

    return {
        "`save`": cpu_time(partial(match.save, file)),
        "`Match.load`": cpu_time(partial(Match.load, file)),
        "Read and verify": cpu_time(lambda: first_difference(Record.read(file))),
        "`lab.simulate` of recruits": cpu_time(study),
        "Its HTML report": cpu_time(partial(study().save_report, folder / "report.html")),
    }


def report() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for pair in small_and_large():
            sizes = [f"`{pair[0].name}`", "Ten times the pieces"]
            scaling_table(f"Python: {pair[0].game.name}", sizes, *(_by_pieces(setup, folder) for setup in pair))
        sizes = [f"{STEPS * times:,} steps, or {GAMES * times} games" for times in (1, TIMES)]
        scaling_table("Python: records and the lab", sizes, _by_length(1, folder), _by_length(TIMES, folder))
