import json

from typer.testing import CliRunner

from bot.cli import app


def test_json_has_a_line_for_every_starting_hand_with_its_legal_moves():
    lines = map(json.loads, CliRunner().invoke(app, ["strategy", "--json"]).stdout.splitlines())
    moves = {(*line["hand"], line["dealer"]): set(line["ev"]) for line in lines}
    assert len(moves) == 54 * 10
    assert moves[8, 8, 10] == {"stand", "hit", "double", "split", "surrender"}
    assert moves[6, 10, 1] == moves[1, 5, 9] == {"stand", "hit", "double"}


def test_the_chart_is_printed_in_either_language():
    printed = CliRunner().invoke(app, ["strategy", "--language", "fr"]).stdout
    assert "16        R  R  R  R  R  T  T  A  A  T" in printed
