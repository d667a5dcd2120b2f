"""What a process and all its descendants use, as Linux reports it."""

import os
from collections.abc import Iterator
from pathlib import Path


def family(pid: int) -> Iterator[int]:
    yield pid
    for thread in Path(f"/proc/{pid}/task").iterdir():
        for child in (thread / "children").read_text().split():
            yield from family(int(child))


def cpu_seconds(pid: int) -> list[float]:
    """User and system time of each process, the parent first. Ended children count in theirs."""
    ticks = (sum(map(int, _status(member)[11:15])) for member in family(pid))
    return [count / os.sysconf("SC_CLK_TCK") for count in ticks]


def resident_mb(pid: int) -> list[float]:
    """Pages that the processes share are counted in each."""
    return [int(_status(member)[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6 for member in family(pid)]


def _status(pid: int) -> list[str]:
    """The fields of proc_pid_stat(5), from the third on."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
