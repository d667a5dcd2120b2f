import re
from pathlib import Path

import pytest

import bot.rules
from assets import ASSETS
from bot.language import Language

RAISED = re.compile(r'(?:Refusal|IllegalMove|Invalid\w+|__init__)\(\s*"([\w-]+)"')


@pytest.mark.parametrize("language", Language)
def test_every_refusal_of_the_rules_has_a_sentence(language):
    sources = Path(bot.rules.__file__).parent.rglob("*.py")
    reasons = {reason for path in sources for reason in RAISED.findall(path.read_text("utf-8"))}
    catalogues = [path.read_text("utf-8") for path in (ASSETS / "locales" / language).glob("*.ftl")]
    keys = set(re.findall(r"^([\w-]+) =", "\n".join(catalogues), re.MULTILINE))
    assert "hit-on-21" in reasons
    assert reasons - keys == set()
