"""The processes that keep heavy work off the event loop, and out from under its GIL."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from bot.rules.coach.advice import warm_up

THINKERS = 2


@contextmanager
def workers() -> Iterator[tuple[Executor, Executor]]:
    """A painter for pictures, and thinkers for the coach and computer players."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our matrices are too small to gain.
    fresh = multiprocessing.get_context("spawn")  # Forking a process that has threads can hang.
    with (
        ProcessPoolExecutor(1, fresh, _leave_ctrl_c_to_the_parent) as painter,
        ProcessPoolExecutor(THINKERS, fresh, _start_thinker) as thinker,
    ):
        painter.submit(
            int
        )  # A process starts with its first job, so give it one before a member does.
        thinker.submit(int)
        yield painter, thinker


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _start_thinker() -> None:
    _leave_ctrl_c_to_the_parent()
    if hasattr(os, "nice"):
        os.nice(10)  # Live tables come first.
    warm_up()
