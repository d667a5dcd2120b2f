import shutil
import sqlite3
from contextlib import closing

import pytest
from filelock import FileLock
from typer.testing import CliRunner

from bot.cli import app
from bot.club.backups import Backups, Occasion
from bot.store.schema import migrate
from tests.mailbox import mailbox  # noqa: F401


@pytest.fixture
def sabot(tmp_path):
    migrate(tmp_path / "sabot.db")
    return lambda *words, **env: CliRunner().invoke(app, words, env=env)


def count(path, table="preferences"):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_restore_keeps_what_it_replaces_with_its_log_and_spares_the_ledger(sabot, tmp_path):
    assert sabot("backup", "copy.db").exit_code == 0
    with closing(sqlite3.connect("sabot.db", isolation_level=None)) as live:
        live.execute("INSERT INTO preferences VALUES (1, 'setup', '{}')")
        for end in ("", "-wal"):
            shutil.copy(f"sabot.db{end}", f"crashed.db{end}")
    ledger = tmp_path / "crashed.db.erased"
    ledger.write_text("kept")

    result = sabot("restore", "copy.db", SABOT_DATABASE="crashed.db")
    assert (count("crashed.db"), count(result.output.split()[-1])) == (0, 1)
    assert ledger.read_text() == "kept"


def test_a_restore_with_no_file_lists_the_backups(sabot):
    taken = sabot("backup").output.split()[-1]
    listing = sabot("restore")
    assert (listing.exit_code, listing.stdout.splitlines()[-1]) == (0, taken)


def test_a_restore_is_refused_while_the_bot_runs_or_from_a_bad_file(sabot, tmp_path):
    sabot("backup", "copy.db")
    with FileLock("sabot.db.lock"):
        assert "Stop it" in sabot("restore", "copy.db").output
    whole = (tmp_path / "copy.db").read_bytes()
    for content, cause in [
        (b"", "not a Sabot"),
        (b"text" * 99, "damaged"),
        (whole[:9000], "damaged"),
    ]:
        (tmp_path / "bad.db").write_bytes(content)
        assert cause in sabot("restore", "bad.db").output
    assert not list(tmp_path.glob("*replaced*"))


def test_the_doctor_checks_settings_database_and_mail(sabot, mailbox, tmp_path):  # noqa: F811
    env = {f"SABOT_{name.upper()}": str(value) for name, value in mailbox.settings.items()}
    well = sabot("doctor", SABOT_TOKEN="a.b.c", SABOT_SMPT_USER="x", **env)
    assert well.exit_code == 0
    assert "accepts the connection" in well.output
    assert "SABOT_SMPT_USER is not a setting" in well.output
    mailbox.stop()
    (tmp_path / "sabot.db").write_bytes(b"text" * 99)
    ill = sabot("doctor", SABOT_TOKEN="a.b.c", **env)
    assert (ill.exit_code, ill.output.count("FAULT")) == (1, 2)


async def test_daily_backups_rotate_and_keep_their_pace_over_a_restart(world):
    world.settings.backups_kept = 2
    await world.restart()
    await world.wait(hours=2)
    await world.restart()
    for _ in range(3):
        await world.wait(days=1)
    assert [backup.at.day for backup in Backups(world.settings).listed(Occasion.DAILY)] == [3, 4]


def test_a_split_keeps_the_clubs_of_its_own_shard(sabot):
    with closing(sqlite3.connect("sabot.db", isolation_level=None)) as live:
        for shard in (0, 1, 1):
            club = count("sabot.db") + (shard << 22)
            live.execute("INSERT INTO preferences VALUES (?, 'setup', '{}')", [club])
    env = {"SABOT_SHARD_COUNT": "2", "SABOT_SHARD_IDS": "1", "SABOT_DATABASE": "b.db"}
    assert sabot("split", "sabot.db", **env).exit_code == 0
    assert (count("sabot.db"), count("b.db")) == (3, 2)
    assert "already exists" in sabot("split", "sabot.db", **env).output
