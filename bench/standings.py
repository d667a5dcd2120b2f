"""The time that standings take with 100,000 stored tournaments: `python -m bench.standings`."""

import asyncio
import time
from datetime import UTC, date, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.club.core import Core
from bot.club.standings.periods import Periods
from bot.rules.games import Game
from bot.rules.standings import Scoring
from bot.store.periods import PeriodKind

TOURNAMENTS, MEMBERS = 100_000, 1000
_UP_TO = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
_FILL = {
    """INSERT INTO members (guild_id, pseudonym, likeness, registered_at)
       SELECT 1, 'Player ' || i, i, '2020-01-01' FROM n""": MEMBERS,
    """INSERT INTO events (guild_id, game, starts_at, channel_id, options, seed, stage, told)
       SELECT 1, 'blackjack', '2020-06-01', 1, '{}', '', 'finished', 'finished' FROM n""": (
        TOURNAMENTS
    ),
    f"""INSERT INTO results (guild_id, event_id, member_id, place, score)
        SELECT 1, id, (id + 37 * i) % {MEMBERS} + 1, i, 0 FROM events CROSS JOIN n""": 7,
}


async def measure(folder: str) -> None:
    core = Core(Path(folder, "sabot.db"), lambda: datetime(2020, 7, 1, tzinfo=UTC))
    await core.open()
    async with core.database.transaction() as tx:
        for statement, count in _FILL.items():
            await tx.run(f"{_UP_TO} {statement}", count)
    periods, days = Periods(core), (date(2020, 1, 1), date(2020, 12, 31))
    start = time.process_time()
    contest = await periods.create(1, PeriodKind.CONTEST, "Cup", days, Scoring(best=10), 1)
    print(f"creating a contest over them all: {time.process_time() - start:.1f} s of CPU")
    for name, period in (("all time", None), ("contest", contest)):
        times = []
        for _ in range(15):
            start = time.process_time()
            table = await periods.table(1, Game.BLACKJACK, period)
            times.append(time.process_time() - start)
        print(f"{name}: {len(table)} rows in {median(times) * 1000:.0f} ms of CPU")
    await core.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(measure(temporary))
