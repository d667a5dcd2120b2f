"""Reads a text file that a command was given."""

from pathlib import Path

from bot.rules.refusal import Refusal


def read_text(file: Path, most: int, command: str) -> str:
    """At most `most` characters, and not blank. `command` prefixes the refusals' sentences."""
    try:
        with file.open(encoding="utf-8-sig") as stream:
            text = stream.read(most + 1)
    except OSError as error:
        raise Refusal(f"{command}-unreadable", file=str(file), detail=error.strerror) from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{command}-not-text", file=str(file)) from error
    if len(text) > most:
        raise Refusal(f"{command}-too-large", file=str(file), most=most)
    if not text.strip():
        raise Refusal(f"{command}-empty", file=str(file))
    return text


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Each line that is not blank, after its number."""
    # `splitlines` would also cut at characters that a JSON string may hold.
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
