import gc
import logging
from datetime import UTC, datetime
from itertools import count

import pytest

from bot.club.core import Core
from bot.language import Language
from bot.settings import Settings
from tests.world import World

START = datetime(2027, 3, 1, 12, tzinfo=UTC)  # A Monday.


def pytest_collection_finish():
    """Scenarios make much garbage, and collecting it need not walk every module each time."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture
def settings(tmp_path):
    return Settings(database=tmp_path / "sabot.db", _env_file=None)


@pytest.fixture
def start():
    """Override or parametrise this to begin at another time."""
    return START


@pytest.fixture
def language():
    return Language.ENGLISH


@pytest.fixture
async def world(settings, start, language, caplog, monkeypatch):
    """The whole bot on a simulated server. Any error that it logs fails the test."""
    seeds = count(1)
    monkeypatch.setattr(Core, "new_seed", lambda _: f"{next(seeds):064x}")
    async with World.running(settings, start, language) as world:
        world.settings = settings
        yield world
        world.env.raise_errors()
    records = caplog.get_records("setup") + caplog.get_records("call")
    errors = [record for record in records if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
def stack_the_shoe(monkeypatch):
    """Every blackjack hand is then dealt from these cards, followed by nines."""

    def stack(cards):
        shoe = (*cards.split(), *["9c"] * 60)
        monkeypatch.setattr("bot.club.blackjack.dealer.shoe", lambda *_: shoe)

    return stack
