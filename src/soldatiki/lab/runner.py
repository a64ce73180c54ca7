"""Playing batches: here, on every core, or on a Dask cluster. Results come in order, so they never depend on which."""

import hashlib
import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib import metadata
from itertools import islice
from pathlib import Path

import msgspec

from soldatiki.bots.weights import fitted
from soldatiki.core.errors import InputError
from soldatiki.lab.batches import Batch, Tally
from soldatiki.lab.journal import Journal
from soldatiki.match.setup import Setup

BATCHES_AHEAD = 6
MOST_RESTARTS = 3
CONNECT_SECONDS = 10

_packed = lru_cache(32)(pickle.dumps)
_unpacked = lru_cache(32)(pickle.loads)


@dataclass(frozen=True)
class Runner:
    """How to run a study; it changes nothing in the results.

    `jobs` is the number of processes, by default one a core, and `cluster` a Dask scheduler's address. With `journals`,
    a folder, a run that was cut short can `resume`. `progress` is told the games played and expected; if it raises,
    the run is cancelled. A run `in_background` leaves this process free, and yields the processor to others.
    """

    jobs: int | None = None
    cluster: str | None = None
    journals: Path | None = None
    resume: bool = False
    progress: Callable[[int, int], None] | None = None
    in_background: bool = False

    @contextmanager
    def start(self, setup: Setup, study: object) -> Iterator["Run"]:
        """`study` is whatever, with the setup, decides the results."""
        facts = (metadata.version("soldatiki"), fitted(setup.game.name), setup.ruleset, setup.scenario, study)
        fingerprint = hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:24]
        journal = None if self.journals is None else Journal(self.journals, fingerprint, self.resume)
        run, is_finished = Run(self, journal), False
        try:
            yield run
            is_finished = True
        finally:
            run.close()
            if journal is not None:
                journal.close(is_finished)


def _play_packed(fixture: bytes, numbers: range) -> Tally:
    return Batch(_unpacked(fixture), numbers).play()


def _prepare_worker(in_background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then stops its workers
    if in_background and hasattr(os, "nice"):
        os.nice(10)


class Run:
    def __init__(self, runner: Runner, journal: Journal | None) -> None:
        self.played = self.expected = 0
        self._runner = runner
        self._journal = journal
        self._earlier = iter(()) if journal is None else journal.earlier()
        self._workers: tuple[Executor, int] | None = None
        self._cleanup = ExitStack()

    def close(self) -> None:
        self._workers = None
        self._cleanup.close()

    def results(self, batches: Iterable[Batch]) -> Iterator[tuple[Batch, Tally]]:
        for batch, tally in self._recalled_or_played(iter(batches)):
            if self._journal is not None:
                self._journal.write(tally)
            self.played += tally.games
            if self._runner.progress is not None:
                self._runner.progress(self.played, max(self.expected, self.played))
            yield batch, tally

    def _recalled_or_played(self, batches: Iterator[Batch]) -> Iterator[tuple[Batch, Tally]]:
        runner, waiting = self._runner, deque[Batch]()
        for batch in batches:
            if (tally := next(self._earlier, None)) is not None:
                yield batch, tally
            elif runner.jobs == 1 and runner.cluster is None and not runner.in_background:
                yield batch, batch.play()
            else:
                waiting.append(batch)
                break
        restarts = 0
        while waiting:
            try:
                for result in self._play_on_workers(waiting, batches):
                    restarts = 0
                    yield result
            except BrokenExecutor:
                self.close()
                if (restarts := restarts + 1) > MOST_RESTARTS:
                    raise InputError("the workers keep dying: a bot crashes them, or memory has run out") from None

    def _play_on_workers(self, waiting: deque[Batch], batches: Iterator[Batch]) -> Iterator[tuple[Batch, Tally]]:
        """Only a few are handed out at a time, so that memory does not grow with the size of the run."""
        executor, size = self._workers = self._workers or self._hire()
        futures: deque[Future[Tally]] = deque()
        while waiting:
            waiting.extend(islice(batches, size * BATCHES_AHEAD - len(waiting)))
            for batch in list(waiting)[len(futures) :]:
                futures.append(executor.submit(_play_packed, _packed(batch.fixture), batch.numbers))
            tally = futures.popleft().result()
            batch = waiting.popleft()
            waiting.extend(islice(batches, 1))
            yield batch, tally

    def _hire(self) -> tuple[Executor, int]:
        runner = self._runner
        if runner.cluster is not None:
            return self._connect(runner.cluster)
        import loky

        size = runner.jobs or loky.cpu_count()
        pool = loky.ProcessPoolExecutor(size, initializer=_prepare_worker, initargs=(runner.in_background,), timeout=60)
        self._cleanup.callback(pool.shutdown, kill_workers=True)
        return pool, size

    def _connect(self, address: str) -> tuple[Executor, int]:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("a cluster needs Dask: install Soldatiki with its `cluster` extra") from None
        try:
            client = self._cleanup.enter_context(Client(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except (OSError, ValueError) as error:
            raise InputError(f"cluster {address}: cannot reach a Dask scheduler there ({error})") from None
        with suppress(TimeoutError):  # an adaptive cluster starts its workers only when it has tasks
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        return client.get_executor(pure=False), max(sum(client.nthreads().values()), 4)
