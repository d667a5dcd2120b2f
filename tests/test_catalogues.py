"""French and English are equals, and the code asks for no sentence that is missing."""

import ast
import re
from collections import Counter

import pytest
from fluent.syntax import FluentParser, serialize
from fluent.syntax import ast as ftl

from assets import ASSETS

SOURCES = [path for top in ("bot", "cogs") for path in (ASSETS.parent / top).rglob("*.py")]
SPEAKERS = re.compile(r"say|plain|sentence|Refusal|Illegal\w+|Invalid\w+|Unregistered")


def entries(language):
    for path in (ASSETS / "locales" / language).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ftl.Message):
                yield entry


def placeholders(language):
    """For each key, with its attributes, the facts that it needs."""
    found = {}
    for entry in entries(language):
        parts = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
        for key, pattern in ({entry.id.name: entry.value} | parts).items():
            source = serialize(ftl.Resource([ftl.Message(entry.id, pattern)])) if pattern else ""
            found[key] = set(re.findall(r"\$(\w+)", source))
    return found


def spoken():
    """Each call with a literal key: the key, and the facts given, unless they are unpacked."""
    for path in SOURCES:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and SPEAKERS.fullmatch(
                ast.unparse(call.func).split(".")[-1]
            ):
                facts = {keyword.arg for keyword in call.keywords}
                for argument in call.args:
                    if isinstance(argument, ast.Constant):
                        yield argument.value, None if None in facts else facts


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_key_is_defined_twice(language):
    counts = Counter(entry.id.name for entry in entries(language))
    assert [key for key, count in counts.items() if count > 1] == []


def test_both_languages_have_the_same_keys():
    assert placeholders("en").keys() == placeholders("fr").keys()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_sentence_in_the_code_exists_and_is_given_its_facts(language):
    needed, calls = placeholders(language), list(spoken())
    assert [key for key, _ in calls if key not in needed] == []
    # A refusal's `cause` may be the refusal that it was raised from.
    lacking = [key for key, facts in calls if facts is not None and needed[key] - facts - {"cause"}]
    assert lacking == []
