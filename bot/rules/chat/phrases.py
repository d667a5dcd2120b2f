"""Finds listed phrases among words, in time that does not grow with the list."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from bot.rules.chat.lists import Phrase, listed

Role = TypeVar("Role")


class Term(NamedTuple, Generic[Role]):
    start: int
    end: int
    role: Role | None
    """None for a word that is in no list."""


class Phrases(Generic[Role]):
    def __init__(self, by_role: Mapping[Role, Iterable[Phrase]]) -> None:
        """A phrase given for several roles keeps the last."""
        self.roles = {phrase: role for role, phrases in by_role.items() for phrase in phrases}
        self._openings = {phrase[:end] for phrase in self.roles for end in range(1, len(phrase))}

    def terms(self, words: Sequence[str]) -> list[Term[Role]]:
        """All the words, cut from the left into the longest phrases."""
        terms, start = [], 0
        while start < len(words):
            phrase: Phrase = (words[start],)
            end, role = start + 1, self.roles.get(phrase)
            while phrase in self._openings and start + len(phrase) < len(words):
                phrase += (words[start + len(phrase)],)
                if phrase in self.roles:
                    end, role = start + len(phrase), self.roles[phrase]
            terms.append(Term(start, end, role))
            start = end
        return terms

    def found(self, words: Sequence[str]) -> list[Term[Role]]:
        if self._first_words.isdisjoint(words):
            return []
        return [term for term in self.terms(words) if term.role is not None]

    @cached_property
    def _first_words(self) -> frozenset[str]:
        return frozenset(phrase[0] for phrase in self.roles)


def phrases_of(topic: str, *sections: str) -> Phrases[str]:
    """Some sections of a word list. A phrase's role is the name of its section."""
    return Phrases({section: listed(topic, section) for section in sections})
