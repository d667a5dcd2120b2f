"""C7: the links in a text, each as a host and a path."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from linkify_it import LinkifyIt

_MOST_GUESSES = 8
_LONGEST_GUESS = 100
_WITH_SCHEME = re.compile(r"https?://([^\s<>()\[\]\"|]+)")
_DOTTED = re.compile(r"(?<![\w@./-])[\w-]++(?:\.[\w-]++)++(?:/[^\s<>()\[\]]*)?(?!@)")
_ADDRESS = re.compile(r"(?:[a-z]+://)?(?:[^/\\?#]*@)?(?:www\.)?([^/\\?#:]*)(?::\d*)?([^?#]*)")
# "bon.je reviens" only lacks a space, although .je exists.
_SURELY_A_LINK = re.compile(r"^www\.|/\w|\.(?:com|org|fr|io|xyz|ru|biz|co\.uk)$|\w{5}\.net$")


def links(text: str) -> Iterator[str]:
    """Look-alike letters are kept, since they make another host."""
    text = text.lower()
    for address in dict.fromkeys(_WITH_SCHEME.findall(text)):
        yield bare(address)
    dotted = dict.fromkeys(_DOTTED.findall(_WITH_SCHEME.sub(" ", text)))
    for guess in list(filter(_SURELY_A_LINK.search, dotted))[:_MOST_GUESSES]:
        if _linkify().test(guess[:_LONGEST_GUESS]):
            yield bare(guess)


def bare(address: str) -> str:
    """`https://www.Example.com/a/?b` is `example.com/a`."""
    parts = _ADDRESS.match(address.strip().lower())
    assert parts is not None
    return (parts[1] + parts[2]).rstrip("/.,;!*_~")


class AllowList:
    """Hosts, with their subdomains, and the starts of paths."""

    def __init__(self, entries: Iterable[str]) -> None:
        bared = [bare(entry) for entry in entries]
        self._hosts = tuple(f".{entry}" for entry in bared if "/" not in entry)
        self._paths = tuple(f"{entry}/" for entry in bared if "/" in entry)

    def __contains__(self, link: str) -> bool:
        host = link.partition("/")[0]
        return f".{host}".endswith(self._hosts) or f"{link}/".startswith(self._paths)


@cache
def _linkify() -> LinkifyIt:
    return LinkifyIt().tlds(["io", "xyz", "app", "bet", "club", "link", "online", "site"], True)
