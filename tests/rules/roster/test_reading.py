import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.rules.roster.reading import FaultyRows, read_number, read_roster
from tests.rules.refusals import refused

FRENCH = (
    "Membres 2027;;\r\n;;\r\nCOTE FQE;Nom;Prénom\r\n1\xa0650;Côté;Éloïse\r\n;;\r\nNC;Lebœuf;Léo\r\n"
)
MEMBERS = [("Éloïse Côté", 1650), ("Léo Lebœuf", None)]


def read(content):
    return [(member.name, member.rating) for member in read_roster(content).values()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_list_reads_the_same_however_excel_saved_it(encoding, separator):
    assert read(FRENCH.replace(";", separator).encode(encoding)) == MEMBERS


def test_a_workbook_reads_like_its_csv():
    book, file = openpyxl.Workbook(), BytesIO()
    for row in (["Club"], [], ["Elo", "Name"], [1650.0, "Éloïse Côté"], [0, "Léo Lebœuf"]):
        book.active.append(row)
    book.save(file)
    assert read(file.getvalue()) == MEMBERS


@pytest.mark.parametrize("written", ["101000", "101 000", "101.000", "101,000", "101000.0"])
def test_a_federation_number_survives_a_spreadsheet_s_number_formats(written):
    assert read_number(written) == "101000"


def test_every_ambiguous_row_is_named_with_its_cause():
    text = "name,rating,vip\nAna,16x0,\nBo,1,650,no\n,1500,\nCy,,maybe\nDi,1500,\nDI,1400,"
    with pytest.raises(FaultyRows) as caught:
        read(text.encode())
    faults = {f.facts["row"]: f.reason.removeprefix("roster-row-") for f in caught.value.faults}
    assert faults == {2: "rating", 3: "too-wide", 4: "name", 5: "vip", 7: "same-name"}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"Ana,1500", "no-header"),
        (b"name,score\nAna,1500", "no-rating"),
        (b"name,elo,cote\nAna,1,2", "two-columns"),
        (b"name,rating", "empty"),
        (b"PK\x03\x04 cut short", "unreadable"),
        (b"name,rating\n" * 200_000, "too-large"),
        (b"name,rating\n" * 5001, "too-many-rows"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unusable_file_is_refused_with_the_cause(content, reason):
    with refused(f"roster-{reason}"):
        read(content)


def test_a_zip_bomb_is_refused_before_it_is_unpacked():
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21 * 2**20))
    with refused("roster-unpacks-too-large"):
        read(file.getvalue())


def test_sabot_roster_prints_the_same_reading(tmp_path):
    (file := tmp_path / "club.csv").write_text(FRENCH, "cp1252")
    lines = CliRunner().invoke(app, ["roster", str(file), "--json"]).stdout.splitlines()
    assert [tuple(json.loads(line).values()) for line in lines] == MEMBERS
