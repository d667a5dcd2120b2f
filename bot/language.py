"""French and English sentences, from the Fluent catalogues in assets/locales."""

from enum import StrEnum
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

from assets import ASSETS

# Fluent guards against a hostile catalogue, at a length that a list of tied names can pass.
resolver.MAX_PART_LENGTH = 100_000


class Language(StrEnum):
    ENGLISH = "en"
    FRENCH = "fr"

    @classmethod
    def of_locale(cls, locale: str) -> "Language | None":
        """The language of a locale such as `en-GB`, if Sabot speaks it."""
        return next((language for language in cls if locale.startswith(language)), None)


def sentence(language: Language, key: str, /, **facts: object) -> str:
    """The catalogue's entry `key`, or `key.attribute`, with its placeholders filled."""
    is_common = all(type(fact) is int for fact in facts.values())  # Such as a table's labels.
    return (_remembered if is_common else _formatted)(language, key, **facts)


def _formatted(language: Language, key: str, /, **facts: object) -> str:
    name, _, attribute = key.partition(".")
    catalogue = _catalogue(language)
    message = catalogue.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(key)
    text, errors = catalogue.format_pattern(pattern, facts)
    if errors:
        raise errors[0]
    return str(text)


_remembered = lru_cache(maxsize=4096)(_formatted)


@cache
def _catalogue(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((ASSETS / "locales" / language).glob("*.ftl")):
        bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text("utf-8")))
    return bundle
