import json
import socket

from PIL import Image
from typer.testing import CliRunner

from bot.cli import app


def sabot(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_autoplay_leaves_pictures_and_a_record_that_replays(tmp_path):
    assert sabot("demo", "--autoplay", tmp_path).exit_code == 0
    result = json.loads(sabot("replay", "--json", tmp_path / "record.json").stdout)
    assert result["finished"]
    assert result["deal_verified"]
    for path in (tmp_path / "podium.png", min(tmp_path.glob("hand-01-*-settled.png"))):
        with Image.open(path) as picture:
            assert picture.format == "PNG"


def test_an_unusable_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    result = sabot("demo", "--autoplay", tmp_path / "file")
    assert result.exit_code == 1
    assert "Cannot write" in result.stderr


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = sabot("demo", "--no-browser", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr
