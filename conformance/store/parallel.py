"""The same work for many groups, in several processes."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Is told how many steps of how many are done."""


def _serve_parent() -> None:
    def die_with_it() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=die_with_it, daemon=True).start()


def each_group(
    work: Callable[[str], T], groups: Sequence[str], jobs: int, progress: Progress
) -> Iterator[tuple[str, T]]:
    """Do the work for each name, in as many processes, and give the results in order."""
    with contextlib.ExitStack() as stack:
        results: Iterator[T] = map(work, groups)
        if min(jobs, len(groups)) > 1:
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
            stack.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(work, groups)
        for done, pair in enumerate(zip(groups, results, strict=True), 1):
            progress(done, len(groups))
            yield pair
