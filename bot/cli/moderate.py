"""`sabot moderate`: try the default chat rules on a file of messages."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.console import refusals_told
from bot.language import Language, sentence
from bot.rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.rules.chat import Finding

MAX_CHARACTERS = 20_000_000
LONGEST_MESSAGE = 4000

_EXAMPLE = '{"text": "good game"}'


def moderate(
    file: Annotated[
        Path, typer.Argument(help=f"Lines like {_EXAMPLE}, up to 20 million characters in all.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each verdict as a line of JSON.")
    ] = False,
    language: Annotated[
        Language, typer.Option(help="The language of reasons and errors.", case_sensitive=False)
    ] = Language.ENGLISH,
) -> None:
    """Try the default chat rules on each message of a file, with no hand in play."""
    from bot.rules.chat import Context, Message, Policy, judge

    with refusals_told(language):
        lines = _lines(file)
    failed = False
    for number, line in lines:
        try:
            finding = judge(Message(_text(line, number)), Context(), Policy())
        except Refusal as refusal:
            failed = True
            error = sentence(language, refusal.reason, **refusal.facts)
            typer.echo(json.dumps({"error": error}) if as_json else error, err=not as_json)
        else:
            typer.echo(_as_json(finding) if as_json else _in_words(finding, number, language))
    raise typer.Exit(1 if failed else 0)


def _lines(file: Path) -> list[tuple[str, str]]:
    """Each line that is not blank, after its number."""
    try:
        with file.open(encoding="utf-8-sig") as stream:
            text = stream.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise Refusal("moderate-unreadable", file=str(file), detail=error.strerror) from error
    except UnicodeDecodeError as error:
        raise Refusal("moderate-not-text", file=str(file)) from error
    if len(text) > MAX_CHARACTERS:
        raise Refusal("moderate-too-large", file=str(file), most=MAX_CHARACTERS)
    if not text.strip():
        raise Refusal("moderate-empty", file=str(file))
    return [(str(number), line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _text(line: str, number: str) -> str:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError) as error:
        detail = getattr(error, "msg", str(error))
        raise Refusal("moderate-not-json", line=number, detail=detail, example=_EXAMPLE) from error
    text = message.get("text") if isinstance(message, dict) else None
    if not isinstance(text, str):
        raise Refusal("moderate-no-text", line=number, example=_EXAMPLE)
    if len(text) > LONGEST_MESSAGE:
        raise Refusal("moderate-too-long", line=number, most=LONGEST_MESSAGE)
    return text


def _as_json(finding: "Finding") -> str:
    return json.dumps({"verdict": finding.verdict, "kind": finding.kind, "counts": finding.counts})


def _in_words(finding: "Finding", number: str, language: Language) -> str:
    key = f"moderate-{'counted' if finding.counts else finding.verdict}"
    why = sentence(language, finding.why)
    return sentence(language, key, line=number, rule=finding.rule or "", why=why)
