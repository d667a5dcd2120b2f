import os

import pytest


@pytest.fixture(autouse=True)
def no_host_settings(monkeypatch, tmp_path):
    """Neither the environment nor the `.env` of whoever runs the tests."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("SABOT_", "DISCORD_")):
            monkeypatch.delenv(name)
