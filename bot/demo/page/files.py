"""Preview's own files, with our additions and in the club's language."""

import re
from pathlib import Path

from bot.language import Language, sentence

# The picker shows an option's `label`, as Discord does, and still sends its English `name`.
# Like Discord's, it also finds a command by its English name.
EDITS = {
    "/commands.js": {
        '"command-pill-label", option.name': '"command-pill-label", option.label',
        "[focused.name, ": "[focused.label, ",
        "({ name: option.name, value: option.name": "({ name: option.label, value: option.name",
        "(lowered.includes(needle))": '(`${lowered}/${entry.path.join(" ")}`.includes(needle))',
    }
}


def amended(route: str, source: str, language: Language) -> str:
    for old, new in EDITS.get(route, {}).items():
        source = source.replace(old, new)
    addition = Path(__file__).parent / route.lstrip("/")
    if addition.is_file():
        source += addition.read_text("utf-8")
    for english, phrase in zip(phrases(Language.ENGLISH), phrases(language), strict=True):
        source = literal(english).sub(rf"\g<1>{phrase}", source)
    return source.replace('<html lang="en">', f'<html lang="{language}">')


def phrases(language: Language) -> list[str]:
    return sentence(language, "demo-page-phrases").splitlines()


def literal(phrase: str) -> re.Pattern[str]:
    """The phrase as a whole string, an element's text, or the words between two placeholders."""
    return re.compile(rf'(["`>}}] ?){re.escape(phrase)}(?= ?["`<$\n])')
