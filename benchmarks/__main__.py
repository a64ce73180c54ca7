"""Times every feature through every interface, and prints Markdown. Run it from a checkout, with a compiled install.

Each part runs on a small input and on one ten times as large, made from fresh seeds. Peers that are installed
(open_spiel, catanatron, and chess with pygame-ce for PettingZoo) are measured in the same run.
"""

import argparse
import os
import platform
import time
from importlib import import_module

from benchmarks.timing import figure, table
from soldatiki.core import dice

PARTS = ("engine", "features", "environment", "commands", "server", "browser")


def run(part: str, options: argparse.Namespace) -> None:
    try:
        module = import_module(f"benchmarks.{part}")
    except ModuleNotFoundError as error:
        print(f"\nThe {part} part is left out: it needs {error.name}.")
        return
    if part == "browser":
        table(
            "Browser", ["", "Measured"], [(what, f"{figure(value)} {unit}") for what, value, unit in module.measure()]
        )
    elif part == "server":
        module.report(options.boardgameio)
    else:
        module.report()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument(
        "--boardgameio",
        metavar="COMMAND",
        help="loads a boardgame.io server with 200 games of 150 units, and prints per_cpu_s=MOVES",
    )
    options = parser.parse_args()
    for unknown in set(options.parts) - set(PARTS):
        parser.error(f"no part is called {unknown}; choose from {', '.join(PARTS)}")
    mode, started = "interpreted" if dice.__file__.endswith(".py") else "compiled", time.monotonic()
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {mode}."
    )
    for part in options.parts or PARTS:
        run(part, options)
    print(f"\nThe run took {time.monotonic() - started:.0f} s.")
