"""The `soldatiki` command with fixed dice, so that a browser test plays the same game each time.

Set TEST_SEED to play other games.
"""

import os
from functools import partial

from soldatiki.cli.main import main
from soldatiki.server import launch

if __name__ == "__main__":
    launch.Hall = partial(launch.Hall, seed=int(os.environ.get("TEST_SEED", "1")))
    main()
