"""Spreading CPU-bound work over the machine's cores."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
_MAX_WORKERS = 8
_CHUNKS_PER_WORKER = 16

# Is told how many jobs are done, and of how many.
Progress = Callable[[int, int], object]

_worker_function: Callable[[Any], Any]


def map_on_all_cores(
    function: Callable[[_Job], _Result],
    jobs: Sequence[_Job],
    jobs_per_worker: int = 150,
    progress: Progress | None = None,
) -> list[_Result]:
    """`map`, in forked workers when each would get `jobs_per_worker` and forking is safe.

    Workers inherit `function`, so it may be a closure. Forking is not safe beside a thread.
    """
    results = []
    for result in _map(function, jobs, min(len(jobs) // jobs_per_worker, _MAX_WORKERS)):
        results.append(result)
        if progress:
            progress(len(results), len(jobs))
    return results


def _map(
    function: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int
) -> Iterator[_Result]:
    if workers < 2 or (workers := min(workers, _usable_cores())) < 2:
        yield from map(function, jobs)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # The first job runs here, so that what it imports and builds is inherited by every worker.
    first = function(jobs[0])
    with ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (function,)) as pool:
        rest = pool.map(_work, jobs[1:], chunksize=len(jobs) // (workers * _CHUNKS_PER_WORKER) + 1)
        yield first
        yield from rest


def _usable_cores() -> int:
    import multiprocessing
    import threading

    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return 1 if multiprocessing.current_process().daemon else len(os.sched_getaffinity(0))


def _start_worker(function: Callable[[Any], Any]) -> None:
    global _worker_function
    _worker_function = function


def _work(job: Any) -> Any:
    return _worker_function(job)
