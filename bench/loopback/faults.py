"""Trouble that a test asks for in the REST API."""

import re
from dataclasses import dataclass, field

from bench.loopback.limits import rate_limited
from bench.loopback.wire import Refused


@dataclass
class Failure:
    status: int
    code: int
    pattern: str
    times: int
    after_effect: bool
    retry_after: float


@dataclass
class Faults:
    latency: float = 0
    """Seconds added to a round trip: half before the request takes effect, and half after."""
    is_down: bool = False
    _failures: list[Failure] = field(default_factory=list)

    def fail(
        self,
        status: int,
        pattern: str = "",
        *,
        times: int = 1,
        code: int = 0,
        after_effect: bool = False,
        retry_after: float = 0.2,
    ) -> Failure:
        """Fails the next requests whose "METHOD /path" the pattern finds.

        With `after_effect`, a request does its work and only the answer is an error.
        """
        self._failures.append(Failure(status, code, pattern, times, after_effect, retry_after))
        return self._failures[-1]

    def strike(self, request_line: str, *, after_effect: bool) -> None:
        if self.is_down:
            raise Refused(503, 0, "Service Unavailable")
        for failure in self._failures:
            is_due = failure.times > 0 and failure.after_effect == after_effect
            if is_due and re.search(failure.pattern, request_line):
                failure.times -= 1
                if failure.status == 429:
                    raise rate_limited(failure.retry_after, is_global=False)
                raise Refused(failure.status, failure.code, "A fault that the test asked for")
