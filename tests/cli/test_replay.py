import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app, records
from tests.rules.blackjack.positions import computer_tournament

RECORD = {
    "game": "blackjack",
    "rules": {"bankroll": 10000, "min_bet": 50, "max_bet": 2500},
    "players": ["Ana", "Zoé"],
    "hands": [
        {
            "cards": "9c Jc Qh 9s 9h 6d 3s 2c Qc",
            "moves": ["timeout", "bet 72", "split", "stand", "double", "stand"],
        }
    ],
}
RESULT = {
    "stacks": [[9850, 9950]],
    "places": [2, 1],
    "finished": False,
    "deal_verified": False,
    "hash": None,
}


def text(**changes):
    return json.dumps(RECORD | changes, ensure_ascii=False)


@pytest.fixture
def replay(tmp_path):
    def run(content, *options, name="record.json"):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(app, ["replay", str(path), *options], catch_exceptions=False)

    return run


def test_a_record_with_unknown_keys_gives_one_line_of_json(replay):
    run = replay(text(venue="Namur"), "--json")
    assert (run.exit_code, json.loads(run.stdout)) == (0, RESULT)


def test_an_illegal_record_names_its_move_and_the_others_still_run(replay):
    illegal = text(hands=[{"cards": "9c Jc Qh 8s 9h", "moves": ["timeout", "timeout", "split"]}])
    run = replay(f"{illegal}\n{text()}", "--json", name="records.jsonl")
    error = "Line 1: Hand 1, move 3 (“split”): You can only split two cards of equal value."
    assert [json.loads(line) for line in run.stdout.splitlines()] == [{"error": error}, RESULT]
    assert run.exit_code == 1


def test_a_bom_crlf_and_blank_lines_change_nothing(replay):
    line = text(players=["Ana", "Line\u2028break"])
    run = replay(f"\ufeff{line}\r\n\r\n  \r\n{line}\r\n", "--json", name="RECORDS.JSONL")
    assert [json.loads(line) for line in run.stdout.splitlines()] == [RESULT, RESULT]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ("\n", "holds no record"),
        (text().encode("utf-16"), "not UTF-8"),
        ("{", "not valid JSON"),
        ('{"hands":' + "[" * 5_000, "not valid JSON"),
        (f"{text()}\n{text()}", ".jsonl"),
        ("[]", "is a JSON object"),
        ("{}", "lacks “game”"),
        (text(game="whist"), "must be one of: "),
        (text(hands=[{"cards": ""}]), "lacks “hands.1.moves”"),
        (text(players="Ana"), "“players” has the wrong form"),
        (text(rules={"bankroll": 1000, "minbet": 10, "max_bet": 100}), "lacks “rules.min_bet”"),
        (text(rules={"bankroll": 1000, "min_bet": 25, "max_bet": 100}), "even number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_its_cause(replay, content, cause):
    as_json, plain = replay(content, "--json"), replay(content)
    assert cause in json.loads(as_json.stdout)["error"]
    assert cause in plain.stderr
    assert (as_json.exit_code, plain.exit_code, plain.stdout) == (1, 1, "")


def test_a_file_over_the_limit_is_refused(replay, monkeypatch):
    monkeypatch.setattr(records, "MAX_CHARACTERS", 100)
    assert "more than 100 characters" in replay(text()).stderr


def test_the_history_tells_each_move_and_result(replay):
    history = replay(text()).stdout
    assert "Ana does not answer, and bets 50.\n  Zoé bets 50.\n  The dealer shows Qh." in history
    assert "Ana: 9c 6d (15) / 9s 3s 2c (14). Result -150, total 9,850." in history
    assert "1. Zoé: 9,950\n  2. Ana: 9,850" in history


def test_the_history_speaks_french(replay):
    assert "Ana double sur 9s 3s (12)." in replay(text(), "--language", "fr").stdout


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_history_ends_with_the_hash_to_compare(replay, language):
    record = computer_tournament(players=7)
    run = replay(record.model_dump_json(indent=1), "--language", language)
    assert run.stdout.rstrip().endswith(record.deal.hash)


def test_replay_does_not_load_discord():
    code = "import sys, bot.cli.records; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
