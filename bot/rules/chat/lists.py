"""Reads the word lists of assets/words, whose notation docs/detection.md explains."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from sys import intern

from assets import ASSETS
from bot.rules.chat.folding import folded

LANGUAGES = ("en", "fr")

Phrase = tuple[str, ...]

_CHOICE = re.compile(r"\(([^()]*)\)")
_REFERENCE = re.compile(r"<([\w-]+)>")


@cache
def sections(topic: str, language: str) -> dict[str, list[Phrase]]:
    """Every phrase of one file, by section, with its choices spelt out."""
    found: dict[str, list[Phrase]] = {}
    named: dict[str, str] = {}
    for line in _lines(topic, language):
        if line.startswith("["):
            section = found.setdefault(line.strip("[]"), [])
        elif " = " in line:
            name, choices = line.split(" = ")
            named[name] = named.get(name, "") + "|" * (name in named) + choices
        else:
            for entry in _REFERENCE.sub(lambda name: f"({named[name[1]]})", line).split(","):
                section.extend(_spelt_out(entry))
    return found


def listed(topic: str, *wanted: str) -> Iterator[Phrase]:
    """The phrases of some sections, in both languages."""
    for language, section in product(LANGUAGES, wanted):
        yield from sections(topic, language).get(section, ())


def respellings() -> dict[str, Phrase]:
    """For each chat spelling, the words that it stands for."""
    table: dict[str, Phrase] = {}
    for language in LANGUAGES:
        for line in _lines("spellings", language):
            meant, typed = line.split(": ")
            table |= dict.fromkeys(typed.split(), tuple(meant.split()))
    return table


def _lines(topic: str, language: str) -> list[str]:
    text = (ASSETS / "words" / language / f"{topic}.txt").read_text("utf-8")
    return [folded(line) for line in text.splitlines() if line and not line.startswith("# ")]


def _spelt_out(entry: str) -> Iterator[Phrase]:
    parts = _CHOICE.split(entry.replace("'", " "))
    for chosen in product(*(part.split("|") for part in parts)):
        if phrase := tuple(map(intern, "".join(chosen).split())):  # Words recur a great deal.
            yield phrase
