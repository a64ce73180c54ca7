"""What ./play and ./check share: a private environment, renewed when its inputs change. Standard library only."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def environment(name: str, inputs: Iterable[Path], install: list[str], doing: str) -> Path:
    """Returns the folder of the environment's programs."""
    folder = ROOT / ".venv" / name
    programs, stamp = folder / ("Scripts" if os.name == "nt" else "bin"), folder / "installed"
    found = hashlib.sha256(f"{sys.version} {ROOT}".encode())
    for path in sorted(inputs):
        found.update(os.fsencode(path) + path.read_bytes())
    if stamp.exists() and stamp.read_text() == found.hexdigest():
        return programs
    print(doing, flush=True)
    if subprocess.run([sys.executable, "-m", "venv", "--clear", folder]).returncode:
        sys.exit("Python's venv module is missing. On Debian or Ubuntu: sudo apt-get install python3-venv")
    pip = [str(programs / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *install], cwd=ROOT).returncode:
        sys.exit("The installation failed; the cause is above. It needs a connection to the internet.")
    stamp.write_text(found.hexdigest())
    return programs
