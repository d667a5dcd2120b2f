import re

import pytest

from assets import ASSETS
from bot.language import Language, sentence
from bot.rules.chat import Kind
from bot.rules.chat.folding import words_of
from bot.rules.chat.lists import sections
from bot.rules.chat.spelling import respelt

LISTS = [path for path in sorted(ASSETS.glob("words/*/*.txt")) if path.stem != "spellings"]
RULES = "".join(path.read_text("utf-8") for path in ASSETS.parent.glob("bot/rules/chat/*.py"))


@pytest.mark.parametrize("path", LISTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_listed_word_can_be_matched(path):
    found = sections(path.stem, path.parent.name)
    phrases = [found[name] for name in found.keys() - {"glue", "masked"}]
    words = {word for section in phrases for phrase in section for word in phrase} - {"#", "_"}
    assert words
    assert [w for w in words if list(words_of(w)) != [w] or respelt(w) != (w,)] == []


@pytest.mark.parametrize("language", Language)
def test_every_reason_and_kind_has_its_sentence(language):
    keys = [*re.findall(r'"(why-[\w-]+)"', RULES), *(f"offence-{kind}" for kind in Kind)]
    assert all(sentence(language, key) for key in keys)
