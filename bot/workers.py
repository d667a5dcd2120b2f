"""The processes that keep heavy work off the event loop, and out from under its GIL.

Each of them imports this module, so it must stay light: all of `bot.app` would cost 90 MB apiece.
"""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import ParamSpec, TypeVar

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

THINKERS = 2
"""The second starts only when the first is found busy."""


class Pool(Executor):
    """Processes that are replaced if one dies. Only the jobs that they had in hand fail."""

    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        fresh = multiprocessing.get_context("spawn")  # Forking a process with threads can hang.
        self._new = partial(ProcessPoolExecutor, size, fresh, prepare)
        self._processes = self._new()
        self.submit(
            int
        )  # A process starts with its first job, so give it one before a member does.

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        try:
            return self._processes.submit(work, *args, **kwargs)
        except BrokenExecutor:
            log.warning("A worker process has died, and is replaced")
            self._processes = self._new()
            return self._processes.submit(work, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._processes.shutdown(wait, cancel_futures=cancel_futures)


@contextmanager
def workers() -> Iterator[tuple[Executor, Executor]]:
    """A painter for pictures, and thinkers for the coach and computer players."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our matrices are too small to gain.
    with Pool(1, _follow_the_parent) as painter, Pool(THINKERS, _start_thinker) as thinker:
        yield painter, thinker


def _follow_the_parent() -> None:
    """Ctrl+C is the parent's to handle, and a parent that is killed cannot stop its workers."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _start_thinker() -> None:
    from bot.rules.coach.advice import warm_up  # The painter has no use for NumPy.

    _follow_the_parent()
    if hasattr(os, "nice"):
        os.nice(10)  # Live tables come first.
    warm_up()
