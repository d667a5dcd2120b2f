"""`python -m tests.release.make` writes this version's folder, by driving the real bot.

Run it for each release. A released version's folder is never made again.
"""

import asyncio
import json
import logging
import shutil
import sqlite3
import sys
import tomllib
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.cli import records
from bot.club.core import Core
from bot.club.preferences import Topic
from bot.language import Language
from bot.rules.games import Game
from bot.rules.sanctions import Measure
from bot.settings import Settings
from bot.store import audit, cases, entries, events, outbox, periods, tables
from bot.store.ladder.rounds import Phase
from tests.mailbox import Mailbox
from tests.release.folder import RELEASES, Club, Discord, Release
from tests.release.story import Story
from tests.release.views import VIEWS, commands, look
from tests.world import World

START = datetime(2027, 3, 1, 12, tzinfo=UTC)
VERSION = tomllib.loads((RELEASES.parents[1] / "pyproject.toml").read_text())["project"]["version"]

KINDS = {
    "preferences.topic": [topic.topic for topic in Topic.__subclasses__()],
    "events.game": Game,
    "events.stage": events.Stage,
    # A promotion is stored only until its ping has gone out.
    "entries.standing": set(entries.Standing) - {entries.Standing.PROMOTED},
    "tables.game": [Game.BLACKJACK, Game.POKER],
    "tables.status": tables.Status,
    "seats.presence": tables.Presence,
    "periods.kind": periods.PeriodKind,
    "outbox.kind": outbox.Kind,
    "audit.means": [audit.Means.COMMAND, audit.Means.CONTROL],
    "cases.measure": Measure,
    "cases.state": cases.State,
    "cases.appeal": cases.Appeal,
    "ladder_rounds.phase": Phase,
    "ladder_seasons.is_over": [0, 1],
    "leagues.is_open": [0, 1],
    "periods.is_closed": [0, 1],
    "members.is_erased": [0, 1],
}


def gaps(database):
    """The tables that are empty, and the kinds of row that are absent."""
    with closing(sqlite3.connect(database)) as sql:
        for (table,) in sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            if not sql.execute(f"SELECT 1 FROM {table}").fetchone():
                yield f"{table} is empty"
        for place, kinds in KINDS.items():
            table, column = place.split(".")
            stored = {value for (value,) in sql.execute(f"SELECT {column} FROM {table}")}
            yield from (f"{place} is never {kind}" for kind in kinds if kind not in stored)


async def make(release, scratch, mailbox):
    settings = Settings(database=scratch / "sabot.db", _env_file=None, **mailbox.settings)
    async with World.running(settings, START, Language.ENGLISH) as world:
        world.settings = settings
        story = Story(world, mailbox)
        await story.play()
        copy = scratch / "copy.db"
        with closing(sqlite3.connect(settings.database)) as sql:
            sql.execute("VACUUM INTO ?", [str(copy)])
        release.keep(copy, scratch / "sabot.db.erased", Discord.of(world.env.backend))
        club = Club(world.env, "Club")
        release.write("views.json", [view | await look(club, view) for view in VIEWS])
        release.write("commands.json", await commands(world.bot))
        release.write("settings.json", list(Settings.model_fields))
        world.env.raise_errors()
    (release.path / "records").mkdir()
    for name, record in story.records.items():
        (release.path / "records" / f"{name}.json").write_bytes(record)
    results = {name: json.loads(records.result(r.decode())) for name, r in story.records.items()}
    release.write("results.json", results)
    return list(gaps(copy))


def main():
    errors, mailbox, seeds = BufferingHandler(sys.maxsize), Mailbox(), count(1)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    mailbox.start()
    with (
        TemporaryDirectory() as scratch,
        patch.object(Core, "new_seed", lambda _: f"{next(seeds):064x}"),
    ):
        draft = Release(Path(scratch, VERSION))
        draft.path.mkdir()
        try:
            faults = asyncio.run(make(draft, Path(scratch), mailbox))
        finally:
            mailbox.stop()
        if faults := faults + [errors.format(record) for record in errors.buffer]:
            sys.exit("\n".join(["Nothing was written:", *faults]))
        shutil.rmtree(RELEASES / VERSION, ignore_errors=True)
        print("Wrote", shutil.copytree(draft.path, RELEASES / VERSION))


if __name__ == "__main__":
    main()
