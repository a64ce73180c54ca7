"""P24: one seed gives one game."""

import os
import subprocess
import sys

from tests.playouts import digest


def test_p24_a_seed_gives_one_game_across_processes_and_hash_seeds():
    game = ("wargame/classic", ("recruit", "random"), 9, 700)
    script = f"from tests.playouts import digest; print(digest(*{game!r}))"
    printed = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    }
    assert printed == {digest(*game) + "\n"}
    assert digest(*game) != digest(game[0], game[1], 10, 700)
