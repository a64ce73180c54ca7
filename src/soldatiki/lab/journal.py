"""A run's results so far, on disk, so that it can be resumed."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from soldatiki.lab.batches import Tally

KEPT_SECONDS = 30 * 86_400


def default_folder() -> Path:
    return platformdirs.user_cache_path("soldatiki", appauthor=False) / "lab"


class Journal:
    """A line for each batch, in order. Every run writes a file of its own, so two at once cannot spoil each other."""

    def __init__(self, folder: Path, fingerprint: str, resume: bool) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob("*.journal"):
            with suppress(FileNotFoundError):
                if time.time() - stale.stat().st_mtime > KEPT_SECONDS:
                    stale.unlink()
        self._others = list(folder.glob(f"{fingerprint}-*.journal")) if resume else []
        self._path = folder / f"{fingerprint}-{secrets.token_hex(4)}.journal"
        self._file = self._path.open("wb", buffering=0)

    def earlier(self) -> Iterator[Tally]:
        """From the run that got furthest, up to any line that was cut off."""
        if self._others:
            furthest = max(self._others, key=lambda path: path.stat().st_size)
            with furthest.open("rb") as file, suppress(msgspec.DecodeError):
                yield from (msgspec.json.decode(line, type=Tally) for line in file)

    def write(self, tally: Tally) -> None:
        self._file.write(msgspec.json.encode(tally) + b"\n")

    def close(self, is_finished: bool) -> None:
        self._file.close()
        for path in [self._path, *self._others] if is_finished else []:
            path.unlink(missing_ok=True)
