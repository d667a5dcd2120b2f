import pytest

from bot.language import Language
from bot.spreadsheet import csv_file


@pytest.mark.parametrize("text", ["=1+1", " =A1", "+33", "-x", "@SUM(A1)", "\tx", "007", "1-2"])
def test_users_text_stays_text(text):
    assert csv_file(Language.ENGLISH, ["h"], [[text]]).decode().endswith(f"\n'{text}\r\n")


@pytest.mark.parametrize(("language", "line"), [("en", "Zoé,-3,1.5"), ("fr", "Zoé;-3;1,5")])
def test_each_language_has_its_own_separators(language, line):
    content = csv_file(Language(language), ["h"], [["Zoé", -3, 1.5]])
    assert content.decode() == f"\ufeffh\r\n{line}\r\n"
