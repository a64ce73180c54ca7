"""Running the real `soldatiki` command as a server."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def hosted(data, *options, command=(sys.executable, "-m", "soldatiki"), **popen):
    """Yields the server's address and its process."""
    arguments = [*command, "--no-browser", "--port", "0", "--data", str(data), *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            address = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            yield address, process
        finally:
            process.kill()
