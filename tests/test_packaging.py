from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_fonts_catalogues_and_migrations(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    for pattern in ("assets/fonts/**/*.*", "assets/**/*.ftl", "bot/**/*.sql", "bot/demo/*.*"):
        needed = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert needed
        assert needed <= packed


def test_constraints_are_plain_pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert all("==" in line and "/" not in line for line in lines if not line.startswith("#"))
