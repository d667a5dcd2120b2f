from functools import cache

from fluent.syntax import FluentParser, ast

from assets import ASSETS


@cache
def keys_by_label() -> dict[str, str]:
    """Each fixed phrase of either language. The first call parses every catalogue."""
    parser, keys = FluentParser(with_spans=False), {}
    for path in sorted(ASSETS.glob("locales/*/*.ftl")):
        for message in parser.parse(path.read_text("utf-8")).body:
            if isinstance(message, ast.Message):
                name = message.id.name
                patterns = {f"{name}.{a.id.name}": a.value for a in message.attributes}
                for key, pattern in {**patterns, name: message.value}.items():
                    match pattern:
                        case ast.Pattern(elements=[ast.TextElement(value=label)]):
                            keys[label] = key
    return keys
