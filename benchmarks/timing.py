"""Clocks, and tables in Markdown."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

RUNS = 3
# Does something, and returns how many times it did.
Work = Callable[[], int]


def _seconds_each(work: Work, seconds: float) -> float:
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds or not done:
        done += work()
    return spent / done


def by_turns(works: Mapping[str, Work], seconds: float) -> dict[str, float]:
    """Median CPU seconds for one of each. They take turns, so that a busy moment on the machine falls on all alike."""
    runs = [{name: _seconds_each(work, seconds) for name, work in works.items()} for _ in range(RUNS)]
    return {name: statistics.median(run[name] for run in runs) for name in works}


def cpu_time(call: Callable[[], object]) -> float:
    """Of one call, as the median of three runs; or, if a call takes over a second, of that one."""

    def work() -> int:
        call()
        return 1

    first = _seconds_each(work, 0)
    return first if first > 1 else by_turns({"": work}, 0.05)[""]


def wall_time(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def figure(value: float) -> str:
    """To three digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def duration(seconds: float) -> str:
    unit, size = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{figure(seconds / size)} {unit}"


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def scaling_table(title: str, sizes: Sequence[str], small: Mapping[str, float], large: Mapping[str, float]) -> None:
    rows = [(what, duration(small[what]), duration(large[what]), f"{large[what] / small[what]:.1f}") for what in small]
    table(title, ["", *sizes, "Ratio"], rows)
