import json

import pytest
from typer.testing import CliRunner

from bot.cli import app, moderate

LINES = '{"text": "bien joué"}\n{"text": "shut up"}\n{"text": "you idiot"}\n{"text": "kys"}\n'
VERDICTS = [
    {"verdict": "ok", "kind": None, "counts": False},
    {"verdict": "refer", "kind": "insult", "counts": False},
    {"verdict": "strike", "kind": "insult", "counts": False},
    {"verdict": "strike", "kind": "threat", "counts": True},
]


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        file = tmp_path / "chat.jsonl"
        if content is not None:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(app, ["moderate", str(file), *options])

    return run


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("content", [LINES, "\ufeff" + LINES.replace("\n", "\r\n\r\n")])
def test_each_line_gets_its_verdict(run, content):
    result = run(content, "--json")
    assert (result.exit_code, printed(result)) == (0, VERDICTS)


def test_lines_are_judged_each_on_its_own(run):
    assert printed(run('{"text": "gg"}\n' * 20, "--json")) == [VERDICTS[0]] * 20


def test_without_json_it_explains(run):
    assert run(LINES).stdout.splitlines()[3].startswith("Line 4: a strike under C2, which counts")
    assert "Une insulte vise une personne." in run(LINES, "--language", "fr").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ('{"text": 3}', "no “text”"),
        ('["hello"]', "no “text”"),
        (json.dumps({"text": "a" * 4001}), "more than 4,000 characters"),
    ],
    ids=["words", "nesting", "number", "list", "long"],
)
def test_a_bad_line_is_named_and_the_others_still_run(run, line, cause):
    result = run(f"{line}\n{LINES}", "--json")
    first, *others = printed(result)
    assert (result.exit_code, others) == (1, VERDICTS)
    assert first["error"].startswith("Line 1 ")
    assert cause in first["error"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ("\n", "holds no message"),
        (LINES.encode("utf-16"), "not UTF-8"),
        (LINES * 20, "more than 1,000 characters"),
    ],
    ids=["missing", "empty", "utf-16", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(run, monkeypatch, content, cause):
    monkeypatch.setattr(moderate, "MAX_CHARACTERS", 1000)
    result = run(content, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
