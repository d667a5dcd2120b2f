import math
import time
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

BOUNDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, math.inf)


class Histogram:
    """How long something takes, in seconds."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._counts = [0] * len(BOUNDS)

    @property
    def at_most(self) -> dict[float, int]:
        return dict(zip(BOUNDS, accumulate(self._counts), strict=True))

    @contextmanager
    def timing(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            taken = time.perf_counter() - start
            self.seconds += taken
            self._counts[bisect_left(BOUNDS, taken)] += 1
