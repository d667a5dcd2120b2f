from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from bot.language import Language, sentence
from bot.rules.refusal import Refusal


@contextmanager
def refused(reason: str, **facts: object) -> Iterator[None]:
    """Expects this refusal, with at least these facts, and enough of them for its sentences."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason
    assert facts.items() <= caught.value.facts.items()
    for language in Language:
        assert sentence(language, reason, cause="", **caught.value.facts)
